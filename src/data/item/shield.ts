import { NORMAL_SHIELD_PROTECTION, type Shield } from "../../rules/gear/gear.ts";
import { choice, wholeNumber } from "../fields.ts";
import { belongingSchema, identity } from "./belonging.ts";

const schema = () => ({
  ...belongingSchema(),
  slot: choice(["stowed", "off"]),
  defense: wholeNumber(0, 0, 100),
  /** Against a missile that must pass through it. */
  protection: wholeNumber(NORMAL_SHIELD_PROTECTION, 0, 1000),
});

export class ShieldData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly type = "shield";
  static override defineSchema = schema;

  get equipment(): Shield {
    const { defense, protection } = this;
    return {
      ...identity(this.parent),
      type: "shield",
      encumbranceKg: this.encumbranceKg ?? this.massKg,
      defense,
      protection,
    };
  }
}

declare module "../models.ts" {
  interface ItemModels {
    shield: typeof ShieldData;
  }
}
