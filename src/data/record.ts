import type { Entry } from "../rules/record/record.ts";
import { data, type DataField } from "./fields.ts";

/** An array, because Foundry replaces an array whole and would merge an object. */
export function recordField<Change>(): foundry.data.fields.ArrayField<DataField<Entry<Change>>> {
  return new foundry.data.fields.ArrayField(data<Entry<Change>>());
}

/** The message that an update of an actor has just answered, if any. */
export function answeredMessage(changed: object): ChatMessage.Implementation | undefined {
  const record: unknown = foundry.utils.getProperty(changed, "system.record");
  return Array.isArray(record) ? game.messages.get(record.at(-1)?.message ?? "") : undefined;
}
