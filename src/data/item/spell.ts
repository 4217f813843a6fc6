import { flag, text, wholeNumber } from "../fields.ts";
import { workingsSchema } from "../workings.ts";
import { descriptionSchema } from "./belonging.ts";

const schema = () => ({
  ...descriptionSchema(),
  identifier: text(),
  level: wholeNumber(1, -5, 100),
  link: text(),
  ...workingsSchema("untilEnded"),
  /** Cast as a sorcerer casts, with no slot. */
  repertoire: flag(),
});

export type SpellItem = Item.OfType<"spell">;

export function isSpell(item: Item.Implementation): item is SpellItem {
  return item.type === "spell";
}

export function byLevel(a: SpellItem, b: SpellItem): number {
  return a.system.level - b.system.level || a.name.localeCompare(b.name);
}

export class SpellData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly type = "spell";
  static override defineSchema = schema;

  /** Two spells with the same key are the same spell, whatever they are called. */
  get key(): string {
    return this.identifier || (this.parent.id ?? "");
  }

  /** The link, if it is one that is safe to follow. */
  get webLink(): string | null {
    return /^https?:\/\//i.test(this.link) ? this.link : null;
  }
}

declare module "../models.ts" {
  interface ItemModels {
    spell: typeof SpellData;
  }
}
