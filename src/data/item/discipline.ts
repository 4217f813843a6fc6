import { UNTRAINED } from "../../rules/character/attributes.ts";
import { quantity, text } from "../fields.ts";
import { descriptionSchema } from "./belonging.ts";

const schema = () => ({
  ...descriptionSchema(),
  /** The name by which the rules know it, such as `fighter`. */
  key: text(),
  /** Fractions are kept, and play uses the whole part. */
  level: quantity(0, UNTRAINED, 1000),
});

export class DisciplineData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly type = "discipline";
  static override defineSchema = schema;
}

/** The level at which an actor plays a discipline or skill. */
export function levelIn(actor: Actor.Implementation, key: string): number {
  const levels = actor.itemTypes.discipline
    .filter(({ system }) => system.key === key)
    .map(({ system }) => system.level);
  return Math.floor(Math.max(UNTRAINED, ...levels));
}

declare module "../models.ts" {
  interface ItemModels {
    discipline: typeof DisciplineData;
  }
}
