import { damageFormula } from "../rules/attack/damage.ts";
import { SagaRoll } from "./saga-roll.ts";

/** The mDn roll of a hit: a single die, multiplied. */
export class DamageRoll extends SagaRoll {
  static forPower(power: number): DamageRoll {
    return new DamageRoll(damageFormula(power));
  }

  /** What the die showed, or null for a flat amount. */
  get face(): number | null {
    return this.dice[0]?.total ?? null;
  }
}
