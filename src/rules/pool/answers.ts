import { type Entry, historyOf } from "../record/record.ts";
import type { HarmChange } from "./changes.ts";
import type { BodyArea } from "./location.ts";
import { byTier, type PoolFaces } from "./pool.ts";

/** An attack is answered in two entries: the dodge, and then the place where a damaging hit lands. */
export interface Exchange {
  waitsFor: "dodge" | "location" | null;
  dodgeKey: string;
  /** It names the dodge, so that a location chosen for one dodge never serves another. */
  blowKey: string;
  dodged: Entry<HarmChange> | null;
  blow: Entry<HarmChange> | null;
}

const blowKeyOf = (dodgeId: string): string => `at:${dodgeId}`;

/** The key names the defender, because an unlinked token starts with its base actor's record. */
export function exchangeIn(record: readonly Entry<HarmChange>[], messageId: string, defenderUuid: string): Exchange {
  const dodgeKey = `${messageId}:${defenderUuid}`;
  const dodged = historyOf(record, dodgeKey).standing;
  const blowKey = blowKeyOf(dodged?.id ?? "");
  const blow = historyOf(record, blowKey).standing;
  const unplaced = dodged?.change.dodge?.damage && !blow;
  return { waitsFor: dodged ? (unplaced ? "location" : null) : "dodge", dodgeKey, blowKey, dodged, blow };
}

/** Dice that were seen before an undo stand in for those of a new dodge, or an undo would be a free reroll. */
export function keepingSeen(record: readonly Entry<HarmChange>[], { dodgeKey }: Exchange, fresh: PoolFaces): PoolFaces {
  const seen = record.flatMap(({ key, change }) => (key === dodgeKey && change.dodge?.faces) || []);
  return byTier((tier) => fresh[tier].map((face, index) => seen.map((old) => old[tier][index]).find(Boolean) ?? face));
}

/** Where this attack landed before its dodge was undone. A hit that the GM has just moved has no such place. */
export function areaBeforeUndo(record: readonly Entry<HarmChange>[], { dodgeKey, blowKey }: Exchange): BodyArea | null {
  const blowKeys = record.filter(({ key }) => key === dodgeKey).map(({ id }) => blowKeyOf(id));
  const latest = record.findLast(({ key, change }) => change.landed && blowKeys.includes(key));
  return (latest?.key !== blowKey && latest?.change.landed?.area) || null;
}
