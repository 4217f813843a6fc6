import { assaultsField } from "../assaults.ts";
import { optionalNumber, text, wholeNumber } from "../fields.ts";
import { descriptionSchema } from "./belonging.ts";

const schema = () => ({
  ...descriptionSchema(),
  level: wholeNumber(1, -5, 100),
  link: text(),
  /** Null for a spell that is not aimed. */
  extentM: optionalNumber(0.1, 1000),
  assaults: assaultsField(),
});

export class SpellData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly type = "spell";
  static override defineSchema = schema;
}

declare module "../models.ts" {
  interface ItemModels {
    spell: typeof SpellData;
  }
}
