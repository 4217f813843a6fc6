import { damageRange } from "../../assault/answers.ts";
import { blowFactor, blowPower, damageDice, damageRoll, hits } from "../../attack/damage.ts";
import { missileToHit, powerAtRange } from "../../attack/missiles.ts";
import { meleeToHit } from "../../attack/to-hit.ts";
import { dullness } from "../../gear/gear.ts";
import { attackCircumstances } from "../../light/conditions.ts";
import type { Light } from "../../light/light.ts";
import { facesOf } from "../dice-odds.ts";
import type { Damage, HitTable, Move } from "./arsenal.ts";
import type { Kind } from "./warrior.ts";

/** All that a blow or a shot depends on. */
export interface Occasion {
  attacker: Kind;
  move: Move;
  defender: Kind;
  attackers: number;
  roundsFought: number;
  rangeM: number;
}

function remembered<T>(known: Map<string, T>, key: string, make: () => T): T {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

function powerOn({ move: { aim, power, extentM, edgeRounds }, roundsFought, rangeM }: Occasion): number | null {
  if (power === null) return null;
  if (aim === "missile") return powerAtRange(power, rangeM, extentM);
  return edgeRounds === undefined ? power : power - dullness(edgeRounds + roundsFought) + dullness(edgeRounds);
}

/** Like tables and rows are shared, so that a whole fight's fit in the processor's cache. */
export class HitTables {
  readonly #tables = new Map<string, HitTable>();
  readonly #rows = new Map<string, Damage[]>();

  constructor(
    private readonly light: Light,
    private readonly tiring: boolean,
  ) {}

  for(occasion: Occasion): HitTable {
    const { attacker, move, defender } = occasion;
    const { formidability = 1, powerFactor = 1 } = move.aim === "missile" ? {} : attacker.figures;
    const needed = this.#needed(occasion);
    const power = powerOn(occasion);
    const { armor, coverPercent, massKg, target } = defender.figures;
    const rowFor = (factor: number): Damage[] =>
      remembered(this.#rows, [power, factor, armor, coverPercent, massKg].join(), () => {
        if (power === null) return [];
        const dice = damageDice(power);
        return facesOf(dice.faces).map((face) =>
          damageRange(blowPower(damageRoll(dice, face), factor, massKg), defender.protection),
        );
      });
    return remembered(this.#tables, [attacker.index, move.id, defender.index, power, needed].join(), () => {
      const rows = facesOf(20).map((die) =>
        hits(die, needed) ? rowFor(blowFactor({ die, needed, target }, powerFactor)) : [],
      );
      const damages = rows.flat().some(({ most }) => most > 0);
      return { rows, needed, formidability, harmful: hits(20, needed) && defender.isOpenTo(move, damages) };
    });
  }

  #needed({ attacker: { figures }, move, defender, attackers, roundsFought, rangeM }: Occasion): number {
    const { accuracy, adjustment, extentM } = move;
    const mode = move.aim === "missile" ? "missile" : "melee";
    const circumstances = attackCircumstances({
      mode,
      light: this.light,
      attacker: figures,
      defender: defender.figures,
    });
    if (mode === "missile") {
      const targetSizeM = defender.figures.sizeM;
      return missileToHit({ firingAccuracy: accuracy, rangeM, extentM, targetSizeM, adjustment, circumstances }).needed;
    }
    return meleeToHit({
      attackerAccuracy: accuracy,
      defenderAccuracy: defender.figures.accuracy,
      roundsFought: this.tiring ? roundsFought : 0,
      attackers,
      formidability: figures.formidability,
      powerFactor: figures.powerFactor,
      adjustment,
      circumstances,
    }).needed;
  }
}
