import { MAX_LEVEL, MAX_XP } from "../../rules/advancement/experience.ts";
import { flag, list, text, wholeNumber } from "../fields.ts";

const xp = () => wholeNumber(0, 0, MAX_XP);
const experience = () => new foundry.data.fields.SchemaField({ level: wholeNumber(1, 0, MAX_LEVEL), xp: xp() });

const schema = () => ({
  /** What each character was given, with its level and experience as they were stored before and after. */
  shares: list({ actor: text(), xp: xp(), before: experience(), after: experience() }),
  undone: flag(),
});

export type AwardMessage = ChatMessage.OfType<"award">;
export type Share = AwardData["shares"][number];

export class AwardData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static readonly type = "award";
  static override defineSchema = schema;
}

declare module "../models.ts" {
  interface MessageModels {
    award: typeof AwardData;
  }
}
