// An actor's account lists its latest changes of money and goods. Each line is stored under a key of its own, so lines
// that two clients write at once both arrive, and their sum is the same in either order.
import type { Thing } from "../gear/stacking.ts";
import type { Reason } from "../refusal.ts";
import { roundTo } from "../rounding.ts";
import type { Deal } from "../trade/deal.ts";

/** In a count, this stands in place of an item's id. */
export const PURSE = "purse";
/** An account keeps so many writes of deals, as many of shots, and as many of everything else. */
export const KEPT_WRITES = 60;
/** A shot is in the arrows' tally one write before it is in the account, so a tally remembers a few unknown keys. */
const KEPT_UNKNOWN = 3;

/** A change to the purse, or to how many there are of one item. */
export interface Count {
  itemId: string;
  by: number;
  /** A change to the missiles that are lying about. */
  spent?: number;
  /** It leaves none of the item, which is to be deleted. */
  removes?: boolean;
  /** The item is new, and so is deleted if the line is cancelled. */
  creates?: boolean;
  /** How many uses it had lost when it arrived. */
  used?: number;
}

export interface StoredLine {
  /** It is random, but for a shot it is the same as the id. */
  key: string;
  /** Of the lines that have one id, only one counts. */
  id: string;
  /** Which write of this account it came in. Clients that write at once use the same number. */
  n: number;
  user: string;
  counts: Count[];
  /** The id of a line that is to count for nothing. */
  cancels?: string;
  reason?: Reason;
  /** The deal that it is a part of. Its first line has the `terms`. */
  deal?: Pick<Deal, "id" | "asker">;
  terms?: Deal;
}

/** A line stands unless it was cancelled, has a rival that counts, or is from before an import. */
export type Line = StoredLine & { stands: boolean; cancelledFor?: Reason };

/** A purse or a quantity. It is written with the keys of the lines it includes, so a slow write can be corrected. */
export interface Tally {
  count: number;
  spent: number;
  /** The account's latest write when it was worked out. */
  n: number;
  includes: string[];
}

/** The data of an item that an actor is yet to get or no longer has, from which any owner can create it. */
export interface Spare {
  key: string;
  itemId: string;
  source: Thing;
  tally: Tally;
}

export interface Account {
  /** Every line, oldest first. */
  stored: Line[];
  /** One line for each id. */
  lines: Map<string, Line>;
  /** For each item that a line since the last import names, its counts. */
  counts: Map<string, (Count & { line: Line })[]>;
  /** The latest for each item. */
  spares: Map<string, Spare>;
  /** Lines with a lower number are from before an import. */
  sealed: number;
  last: number;
}

export function accountFrom(given: StoredLine[], spares: Spare[] = [], sealed = 0): Account {
  const reasons = new Map(given.map(({ cancels, reason }) => [cancels, reason]));
  const [lines, counts]: [Account["lines"], Account["counts"]] = [new Map(), new Map()];
  const stored: Line[] = [];
  for (const one of given.toSorted((a, b) => a.n - b.n || (a.key < b.key ? -1 : 1))) {
    const cancelledFor = reasons.get(one.id);
    const line = { ...one, cancelledFor, stands: one.n >= sealed && !cancelledFor && !lines.has(one.id) };
    stored.push(line);
    if (!lines.has(line.id)) lines.set(line.id, line);
    for (const count of line.n >= sealed ? line.counts : [])
      counts.set(count.itemId, [...(counts.get(count.itemId) ?? []), { ...count, line }]);
  }
  const current = spares.filter(({ tally }) => tally.n >= sealed).sort((a, b) => a.tally.n - b.tally.n);
  const last = Math.max(sealed, stored.at(-1)?.n ?? 0);
  return { stored, lines, counts, spares: new Map(current.map((spare) => [spare.itemId, spare])), sealed, last };
}

/** A tally once it includes just the lines that stand. It is the same object if it does already. */
export function corrected(account: Account, itemId: string, tally: Tally): Tally {
  const counts = account.counts.get(itemId) ?? [];
  const wrong = counts.filter(({ line }) => line.stands !== tally.includes.includes(line.key));
  if (!wrong.length) return tally;
  const sum = (field: "by" | "spent"): number =>
    wrong.reduce((total, count) => total + (count[field] ?? 0) * (count.line.stands ? 1 : -1), 0);
  const unknown = tally.includes.filter((key) => !counts.some(({ line }) => line.key === key)).slice(-KEPT_UNKNOWN);
  const includes = [...unknown, ...counts.flatMap(({ line }) => (line.stands ? line.key : []))];
  return { count: roundTo(tally.count + sum("by"), 2), spent: tally.spent + sum("spent"), n: account.last, includes };
}

/** Whether an item should be deleted, given its corrected tally. A stack that is only used up stays. */
export function isGone(account: Account, itemId: string, { count, spent }: Tally): boolean {
  const counts = account.counts.get(itemId) ?? [];
  const latest = counts.findLast(({ line }) => line.stands);
  return count <= 0 && spent <= 0 && (latest ? !!latest.removes : counts.some(({ creates }) => creates));
}

/** The lines that have a part in taking a corrected tally below zero or above its limit. */
export function overdrawers(account: Account, itemId: string, { count, spent }: Tally, limit: number): Line[] {
  const isToBlame = (change: Count): boolean =>
    (count < 0 && change.by < 0) || (count > limit && change.by > 0) || (spent < 0 && (change.spent ?? 0) < 0);
  return (account.counts.get(itemId) ?? []).flatMap((one) => (one.line.stands && isToBlame(one) ? one.line : []));
}

/** Shots do not push out meals and doses, nor do those push out deals. Lines about one deal or change go together. */
export function oldLines({ stored, lines }: Account): Line[] {
  const subjectOf = ({ deal, cancels, id }: Line): string => deal?.id ?? cancels ?? id;
  const isShot = (id: string): boolean => lines.get(id)?.key === id;
  const latest = new Map(stored.map((line) => [subjectOf(line), line.n]));
  return ["deal", "shot", "other"].flatMap((kind) => {
    const alike = stored.filter((line) => (line.deal ? "deal" : isShot(subjectOf(line)) ? "shot" : "other") === kind);
    const oldest = [...new Set(alike.map(({ n }) => n))].at(-KEPT_WRITES) ?? 0;
    return alike.filter((line) => latest.get(subjectOf(line))! < oldest);
  });
}
