import { assaultsField } from "../assaults.ts";
import { text, wholeNumber } from "../fields.ts";
import { belongingSchema } from "./belonging.ts";

const schema = () => ({
  ...belongingSchema(),
  /** Matches the `ammunition` of the launchers that take it. */
  key: text("arrow"),
  bonus: wholeNumber(0, -1000, 100),
  /** How many have been shot and not recovered. */
  spent: wholeNumber(0, 0, 1_000_000),
  assaults: assaultsField(),
});

export class AmmunitionData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly type = "ammunition";
  static override defineSchema = schema;
}

declare module "../models.ts" {
  interface ItemModels {
    ammunition: typeof AmmunitionData;
  }
}
