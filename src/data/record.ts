import type { Entry } from "../rules/record/record.ts";
import { data, type DataField } from "./fields.ts";

/** An array, because Foundry replaces an array whole and would merge an object. */
export function recordField<Change>(): foundry.data.fields.ArrayField<DataField<Entry<Change>>> {
  return new foundry.data.fields.ArrayField(data<Entry<Change>>());
}
