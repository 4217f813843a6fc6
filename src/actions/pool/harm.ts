import type { PoolCharacter } from "../../data/actor/pool-character.ts";
import { requirePoolCharacter } from "../../queries/pool/character.ts";
import { changeText, harmUndoRefusal } from "../../queries/pool/harm.ts";
import { requireNumber, requireOneOf } from "../../rules/arguments.ts";
import { harmBefore, type HarmCause, type HarmChange, harmOutcome, hasEffect } from "../../rules/pool/changes.ts";
import type { Harm } from "../../rules/pool/harm.ts";
import { BODY_AREAS, type BodyArea } from "../../rules/pool/location.ts";
import { type Entry, historyOf, type NewEntry } from "../../rules/record/record.ts";
import { enter, freshEntry, type Ledger, undo } from "../record.ts";

export const MAX_DAMAGE = 1_000_000;

export type Heading = Omit<NewEntry<never, never>, "apply">;

const ledger: Ledger<Harm, HarmChange> = {
  read(actor) {
    const { harm, entries, horizon } = requirePoolCharacter(actor).system;
    return { state: harm, record: entries, horizon };
  },
  update: ({ state, record, horizon }) => ({ system: { ...state, record: [...record], horizon } }),
};

/** The heading of an entry that must count only once for its key. */
export function answering(actor: PoolCharacter, key: string, message: string | null, follows?: string): Heading {
  return { ...freshEntry(), key, message, follows, undosSeen: historyOf(actor.system.entries, key).undos };
}

/** Every change to damage and consciousness goes through here. One that answers nothing is left out if it does nothing. */
export function changeHarm(actor: PoolCharacter, cause: HarmCause, heading = freshEntry()): Promise<boolean> {
  const { body } = requirePoolCharacter(actor).system;
  return enter(actor, ledger, {
    ...heading,
    apply({ state }) {
      const outcome = harmOutcome(state, body, heading.id, cause);
      return outcome && (hasEffect(outcome.change) || heading.key !== heading.id) ? outcome : null;
    },
  });
}

export async function undoHarm(actor: PoolCharacter, entry: Entry<HarmChange>): Promise<boolean> {
  const refusal = harmUndoRefusal(actor, entry);
  if (refusal) throw refusal;
  return undo(
    actor,
    {
      ...ledger,
      reverse: harmBefore,
      repeat: (harm, { id, change }) => harmOutcome(harm, actor.system.body, id, change),
      describe: ({ change }) => changeText(change),
    },
    entry,
  );
}

/** For the sheet and for macros. More damage counts as a blow would, and less is healing. */
export async function changeAreaDamage(
  actor: PoolCharacter,
  area: BodyArea,
  change: { by: number } | { to: number },
): Promise<boolean> {
  requireOneOf("area", area, BODY_AREAS);
  const amount = "by" in change ? change.by : change.to;
  requireNumber("damage", amount, { min: "by" in change ? -MAX_DAMAGE : 0, max: MAX_DAMAGE, integer: true });
  return changeHarm(actor, { kind: "damage", area, ["by" in change ? "by" : "to"]: amount });
}

export async function tendArea(actor: PoolCharacter, area: BodyArea): Promise<boolean> {
  return changeHarm(actor, { kind: "tend", area: requireOneOf("area", area, BODY_AREAS) });
}
