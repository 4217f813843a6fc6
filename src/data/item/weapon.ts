import { WOUND_KINDS } from "../../rules/health/wounds.ts";
import { dullness, proficiency, type Weapon, WEAPON_KINDS } from "../../rules/gear/gear.ts";
import { assaultsField } from "../assaults.ts";
import { choice, flag, optionalNumber, quantity, text, wholeNumber } from "../fields.ts";
import { belongingSchema, identity } from "./belonging.ts";

const schema = () => ({
  ...belongingSchema(),
  slot: choice(["stowed", "main", "off", "both"]),
  kind: choice(WEAPON_KINDS),
  power: wholeNumber(0, -100, 1000),
  bonus: wholeNumber(0, -100, 100),
  /** The to-hit adjustment of a badly balanced weapon. */
  toHit: wholeNumber(0, -100, 100),
  lengthCm: quantity(0, 0, 10_000),
  wound: choice(WOUND_KINDS),
  edged: flag(),
  /** Rounds of combat since an edge was sharpened. */
  roundsUsed: wholeNumber(0, 0, 1_000_000),
  hoursToMaster: quantity(1, 0, 100_000),
  /** Null for a weapon that its owner has mastered. */
  hoursPractised: optionalNumber(0, 100_000),
  /** Null for a weapon that is neither thrown nor shot. */
  extentM: optionalNumber(0.1, 1000),
  secondsPerShot: quantity(4, 0.1, 3600),
  minStr: optionalNumber(-100, 100, { integer: true }),
  /** The `key` of the ammunition that a launcher takes, or blank if it needs none. */
  ammunition: text(),
  shieldDefense: wholeNumber(0, 0, 100),
  /** A bow or crossbow is kept so between fights. */
  unstrung: flag(),
  /** How many have been thrown and not picked up. */
  spent: wholeNumber(0, 0, 1_000_000),
  assaults: assaultsField(),
});

export class WeaponData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly type = "weapon";
  static override defineSchema = schema;

  get equipment(): Weapon {
    const { kind, power, bonus, lengthCm, shieldDefense } = this;
    return {
      ...identity(this.parent),
      type: "weapon",
      encumbranceKg: this.encumbranceKg ?? this.massKg,
      dullness: this.edged ? dullness(this.roundsUsed) : 0,
      kind,
      power,
      bonus,
      lengthCm,
      shieldDefense,
    };
  }

  get proficiency(): number {
    const { hoursToMaster, hoursPractised } = this;
    return proficiency({ hoursToMaster, hoursPractised: hoursPractised ?? hoursToMaster });
  }
}

declare module "../models.ts" {
  interface ItemModels {
    weapon: typeof WeaponData;
  }
}
