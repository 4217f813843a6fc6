import { type Entry, historyOf } from "../record/record.ts";
import type { HarmChange } from "./changes.ts";

/** An attack is answered in two entries: the dodge, and then the place where a damaging hit lands. */
export interface Exchange {
  waitsFor: "dodge" | "location" | null;
  dodgeKey: string;
  /** It names the dodge, so that a location chosen for one dodge never serves another. */
  blowKey: string;
  dodged: Entry<HarmChange> | null;
  blow: Entry<HarmChange> | null;
}

/** The key names the defender, because an unlinked token starts with its base actor's record. */
export function exchangeIn(record: readonly Entry<HarmChange>[], messageId: string, defenderUuid: string): Exchange {
  const dodgeKey = `${messageId}:${defenderUuid}`;
  const dodged = historyOf(record, dodgeKey).standing;
  const blowKey = `at:${dodged?.id ?? ""}`;
  const blow = historyOf(record, blowKey).standing;
  const unplaced = dodged?.change.dodge?.damage && !blow;
  return { waitsFor: dodged ? (unplaced ? "location" : null) : "dodge", dodgeKey, blowKey, dodged, blow };
}
