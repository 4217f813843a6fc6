import type { Standing } from "../../rules/advancement/experience.ts";
import { data } from "../fields.ts";

/** What one character was given, as it was stored before and after. */
export interface Share {
  actor: string;
  xp: number;
  before: Standing;
  after: Standing;
}

const schema = () => ({ shares: new foundry.data.fields.ArrayField(data<Share>()) });

export class AwardData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static readonly type = "award";
  static override defineSchema = schema;
}

declare module "../models.ts" {
  interface MessageModels {
    award: typeof AwardData;
  }
}
