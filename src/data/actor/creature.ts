import { DODGE_POLICIES } from "../../rules/assault/answers.ts";
import type { Health } from "../../rules/health/health.ts";
import { WOUND_KINDS } from "../../rules/health/wounds.ts";
import { ATTRIBUTES, UNTRAINED } from "../../rules/advancement/attributes.ts";
import { inMaeonWind } from "../../rules/health/points.ts";
import { type Adjustable, type Stance, wallPart } from "../../rules/gear/stance.ts";
import { NORMAL_SHIELD_PROTECTION } from "../../rules/gear/gear.ts";
import { TARGET_CLASSES } from "../../rules/attack/damage.ts";
import { type Part, part, type Sum, sum } from "../../rules/parts.ts";
import { assaultsField } from "../assaults.ts";
import { choice, fieldsNamed, optionalNumber, quantity, text, wholeNumber } from "../fields.ts";
import { evidenceField } from "../item/belonging.ts";
import { adjustmentParts } from "./adjustments.ts";
import { dodgingPointSchema, fighterSchema, hitPointSchema, MAX_POINTS, pointsInPlay } from "./fighter.ts";

const { SchemaField } = foundry.data.fields;

/** A creature is given as finished numbers. Its stored `dp.max` is for a wind of one yardley. */
const schema = () => ({
  ...fighterSchema(),
  hp: new SchemaField({ ...hitPointSchema(), max: wholeNumber(10, 1, MAX_POINTS) }),
  dp: new SchemaField({ ...dodgingPointSchema(), max: wholeNumber(0, 0, MAX_POINTS) }),
  attributes: new SchemaField(fieldsNamed(ATTRIBUTES, () => new SchemaField({ value: wholeNumber(0, -100, 100) }))),
  level: wholeNumber(0, 0, 100),
  accuracy: wholeNumber(0, -100, 1000),
  power: wholeNumber(5, -100, 1000),
  armor: wholeNumber(0, 0, 1000),
  coverPercent: wholeNumber(100, 10, 100),
  weapon: text(),
  wound: choice(WOUND_KINDS),
  assaults: assaultsField(),
  dazerLevel: wholeNumber(UNTRAINED, UNTRAINED, 100),
  /** `defense` is counted in `accuracy` already. A shield wall multiplies it. With no `protection`, it is normal. */
  shield: new SchemaField({ defense: wholeNumber(0, 0, 100), protection: wholeNumber(0, 0, 1000) }),
  /** A creature with no `extentM` has no missiles. */
  missile: new SchemaField({
    weapon: text(),
    wound: choice(WOUND_KINDS),
    accuracy: wholeNumber(0, -100, 1000),
    power: wholeNumber(10, -100, 1000),
    extentM: optionalNumber(0.1, 1000),
    secondsPerShot: quantity(4, 0.1, 3600),
  }),
  heightM: quantity(1.8, 0.01, 1000),
  /** Its size as a target, a man being 1. */
  sizeM: quantity(1, 0.01, 1000),
  targetClass: choice(TARGET_CLASSES),
  dodgePolicy: choice(DODGE_POLICIES),
  evidence: evidenceField(),
});

export class CreatureData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static readonly type = "creature";
  static override defineSchema = schema;

  declare stance: Stance;
  declare maxima: { hp: Sum; dp: Sum };
  declare health: Health;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const adjustments = adjustmentParts(this.parent, this._source.adjustments, this.adjustments);
    const given = (name: Adjustable, value: number, ...others: Part[]): Sum =>
      sum(part("statBlock", value), ...others, ...adjustments[name]);
    this.stance = {
      accuracy: given("accuracy", this.accuracy, wallPart(this.shield.defense, this.wall)),
      firingAccuracy: given("firingAccuracy", this.missile.accuracy),
      power: given("power", this.power),
      armor: given("armor", this.armor),
      coverPercent: this.coverPercent,
      shieldProtection: this.shield.protection || (this.shield.defense ? NORMAL_SHIELD_PROTECTION : 0),
    };

    const { hp, dp } = this._source;
    const dpIn = (wind: number): Sum =>
      given("dp", dp.max, part("maeonWind", inMaeonWind(dp.max, wind) - dp.max, { wind }));
    Object.assign(this, pointsInPlay(this.parent, this._source, given("hp", hp.max), dpIn));
    Object.assign(this.hp, this.health.hp);
    Object.assign(this.dp, this.health.dp);
  }
}

declare module "../models.ts" {
  interface ActorModels {
    creature: typeof CreatureData;
  }
}
