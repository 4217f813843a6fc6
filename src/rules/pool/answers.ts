import { type Entry, historyOf } from "../record/record.ts";
import type { Dodge, HarmChange } from "./changes.ts";
import type { BodyArea } from "./location.ts";
import { byTier, type Pool, type PoolFaces } from "./pool.ts";

/** An attack is answered in two entries: the dodge, and then the place where a damaging hit lands. */
export interface Exchange {
  waitsFor: "dodge" | "location" | null;
  dodgeKey: string;
  /** It names the dodge, so that a location chosen for one dodge never serves another. */
  blowKey: string;
  dodged: Entry<HarmChange> | null;
  dodge: Dodge | null;
  blow: Entry<HarmChange> | null;
}

const dodgeIn = (change?: HarmChange): Dodge | null => (change?.kind === "dodge" ? change.dodge : null);

const blowKeyOf = (dodgeId: string): string => `at:${dodgeId}`;

/** The key names the defender, because an unlinked token starts with its base actor's record. */
export function exchangeIn(record: readonly Entry<HarmChange>[], messageId: string, defenderUuid: string): Exchange {
  const dodgeKey = `${messageId}:${defenderUuid}`;
  const dodged = historyOf(record, dodgeKey).standing;
  const blowKey = blowKeyOf(dodged?.id ?? "");
  const blow = historyOf(record, blowKey).standing;
  const dodge = dodgeIn(dodged?.change);
  const unplaced = dodge?.damage && !blow;
  return { waitsFor: dodged ? (unplaced ? "location" : null) : "dodge", dodgeKey, blowKey, dodged, dodge, blow };
}

/** Those of a pool's dice that were seen before an undo. They stand, or an undo would be a free reroll. */
export function facesSeen(record: readonly Entry<HarmChange>[], { dodgeKey }: Exchange, pool: Pool): PoolFaces {
  const dodges = record.flatMap(({ key, change }) => (key === dodgeKey && dodgeIn(change)?.faces) || []);
  return byTier((tier) =>
    dodges.reduce<number[]>((seen, faces) => [...seen, ...faces[tier].slice(seen.length)], []).slice(0, pool[tier]),
  );
}

/** Where this attack landed before its dodge was undone. A hit that the GM has just moved has no such place. */
export function areaBeforeUndo(record: readonly Entry<HarmChange>[], { dodgeKey, blowKey }: Exchange): BodyArea | null {
  const blowKeys = record.filter(({ key }) => key === dodgeKey).map(({ id }) => blowKeyOf(id));
  const latest = record.findLast(({ key, change }) => change.landed && blowKeys.includes(key));
  return (latest?.key !== blowKey && latest?.change.landed?.area) || null;
}
