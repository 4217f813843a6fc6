import { MAX_DICE } from "../../rules/dice/notation.ts";
import { identifierFrom } from "../../rules/identifier.ts";
import type { HarmChange } from "../../rules/pool/changes.ts";
import type { Entry } from "../../rules/record/record.ts";
import type { Conversion } from "../format.ts";
import { convertRecord } from "./health.ts";

/** Format 1 stored only what a change did. This adds its cause, so that it can be worked out again after an undo. */
function addCause(entry: Entry<HarmChange>, record: Entry<HarmChange>[]): void {
  const { key, change } = entry;
  const { kind, hurts: [hurt] = [], fainted, rolledIn } = change;
  if (hurt && kind !== "rest") Object.assign(change, { area: hurt.area }, kind !== "tend" && { by: hurt.by });
  if (kind === "consciousness") change.conscious = !fainted?.[1];
  if (kind === "blow") entry.follows = key.slice("at:".length);
  if (kind !== "willpower") return;
  const due = key.slice("will:".length, key.lastIndexOf(":"));
  change.roll = { due, round: rolledIn?.[1] ?? null, successes: fainted ? 0 : MAX_DICE };
  if (record.some(({ id }) => id === due)) entry.follows = due;
}

export const conversion: Conversion = {
  Actor(system, type) {
    const stored = system.record;
    if (type === "poolCharacter") convertRecord(system);
    const record = system.record as Entry<HarmChange>[];
    if (record !== stored) for (const entry of record) addCause(entry, record);
  },
  ChatMessage(system, type) {
    const name: unknown = foundry.utils.getProperty(system, "names.attribute");
    if (type === "poolRoll" && name) system.attribute ??= name;
  },
  namedItem({ name, type, system }) {
    if (type === "poolSkill" || type === "poolSubSkill") system.identifier ||= identifierFrom(name);
  },
};
