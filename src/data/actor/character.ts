import type { Health } from "../../rules/assault/health.ts";
import { type Attribute, ATTRIBUTES } from "../../rules/character/attributes.ts";
import type { Kit } from "../../rules/character/kit.ts";
import { dodgingPoints, hitPoints } from "../../rules/character/points.ts";
import { type KitStance, type Physique, stance } from "../../rules/character/stance.ts";
import { part, type Sum, sum } from "../../rules/parts.ts";
import { fieldsNamed, flag, quantity, wholeNumber } from "../fields.ts";
import { levelIn } from "../item/discipline.ts";
import { adjustmentParts, effectParts } from "./adjustments.ts";
import { dodgingPointSchema, fighterSchema, hitPointSchema, maeonWind, readHealth } from "./fighter.ts";
import { kitOf } from "./kit.ts";

const { SchemaField } = foundry.data.fields;

const attributeField = () =>
  new SchemaField({
    allocation: wholeNumber(0, -100, 100),
    training: wholeNumber(0, -100, 100),
    adjustment: wholeNumber(0, -100, 100),
  });

const schema = () => ({
  ...fighterSchema(),
  hp: new SchemaField(hitPointSchema()),
  dp: new SchemaField(dodgingPointSchema()),
  attributes: new SchemaField(fieldsNamed(ATTRIBUTES, attributeField)),
  level: wholeNumber(1, 0, 100),
  purseDollars: quantity(0, 0, 1e12),
  packDropped: flag(),
});

type Base = { attributes: Record<Attribute, { value: number }> };

export class CharacterData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  Actor.Implementation,
  Base
> {
  static readonly type = "character";
  static override defineSchema = schema;

  declare scores: Record<Attribute, Sum>;
  declare physique: Physique;
  declare kit: Kit;
  declare stance: KitStance;
  declare maxima: { hp: Sum; dp: Sum };
  declare health: Health;

  /** Effects apply after this, so one that adds to an attribute's `value` is never saved with it. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    for (const name of ATTRIBUTES) this.attributes[name].value = this.ownScore(name).total;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { parent: actor, level, mount } = this;
    const scores = ATTRIBUTES.map((name) => {
      const { total, parts } = this.ownScore(name);
      const { value } = this.attributes[name];
      return [
        name,
        { total: value, parts: [...parts, ...effectParts(actor, `system.attributes.${name}.value`, value - total)] },
      ];
    });
    this.scores = Object.fromEntries(scores);
    const { str, dex, tou } = this.scores;
    const adjustments = adjustmentParts(actor, this._source.adjustments, this.adjustments);

    this.physique = {
      str: str.total,
      dex: dex.total,
      fighterLevel: levelIn(actor, "fighter"),
      mountStr: mount.riding ? mount.str : null,
      wall: this.wall,
      adjustments,
    };
    this.kit = kitOf(actor, this.packDropped);
    this.stance = stance(this.physique, this.kit);

    const hp = sum(part("hitPoints", hitPoints(tou.total), { tou: tou.total }), ...adjustments.hp);
    const dpIn = (wind: number): Sum => {
      const points = dodgingPoints({ level, tou: tou.total, maeonWind: wind });
      return sum(part("dodgingPoints", points, { level, tou: tou.total, wind }), ...adjustments.dp);
    };
    this.maxima = { hp, dp: dpIn(maeonWind()) };
    this.health = readHealth(this._source, hp, dpIn);
    Object.assign(this.hp, this.health.hp);
    Object.assign(this.dp, this.health.dp);
  }

  get dazerLevel(): number {
    return Math.max(levelIn(this.parent, "dazer"), levelIn(this.parent, "assassin"));
  }

  private ownScore(name: Attribute): Sum {
    const { allocation, training, adjustment } = this._source.attributes[name];
    return sum(part("allocation", allocation), part("training", training), part("adjustment", adjustment));
  }
}

declare module "../models.ts" {
  interface ActorModels {
    character: typeof CharacterData;
  }
}
