import { roundTo } from "../rounding.ts";
import type { Thing } from "../gear/stacking.ts";
import type { Move, Moves } from "./deal.ts";

export const PAGE_LENGTH = 20;
/** Behind the open page. */
const KEPT_PAGES = 3;

/**
 * A book as it is stored: pages of entries, each as JSON under a key of its own, so that rival writes merge and none
 * is lost. A number in place of an entry marks how far the actor has been brought into line with the book.
 */
export type Pages = Record<string, Record<string, string | number>>;

export interface Entry {
  key: string;
  n: number;
  moves: Move[];
}

export interface Book {
  entries: Entry[];
  /** The number of the next entry. */
  next: number;
  /** Every entry before this one has had its items made and its receipt posted. */
  done: number;
  deals: Map<string, Moves>;
  /** Pages that a slow write has brought back after they were torn out. */
  strays: string[];
}

export function pageOf(n: number): string {
  return `p${Math.floor(n / PAGE_LENGTH)}`;
}

/** Of rivals for one number, the first to reach the server counts. The others' authors see that, and think again. */
export function readBook(pages: Pages): Book {
  const firsts = new Map<number, Entry>();
  let [next, done] = [0, 0];
  for (const [key, stored] of Object.values(pages).flatMap((page) => Object.entries(page))) {
    if (typeof stored === "number") done = Math.max(done, stored);
    else {
      const entry = { key, ...JSON.parse(stored) } as Entry;
      if (!firsts.has(entry.n)) firsts.set(entry.n, entry);
      next = Math.max(next, entry.n + 1);
    }
  }
  let start = next;
  while (firsts.has(start - 1)) start--;
  start = Math.ceil(start / PAGE_LENGTH) * PAGE_LENGTH;
  const entries = Array.from({ length: Math.max(0, next - start) }, (_, at) => firsts.get(start + at)!);

  const deals = new Map<string, Moves>();
  for (const { n, moves } of entries) {
    for (const move of moves) deals.set(move.deal, { ...deals.get(move.deal), [move.stage]: { ...move, n } });
  }
  const kept = new Set(entries.map(({ n }) => pageOf(n)));
  return { entries, next, done, deals, strays: Object.keys(pages).filter((page) => !kept.has(page)) };
}

/** A page to tear out, if there is one. The oldest goes first, and never while a deal on it is open. */
export function spentPage({ entries, next, strays }: Book, isOpen: (move: Move) => boolean): string | undefined {
  const [first] = entries;
  if (strays.length || !first || next - first.n <= (KEPT_PAGES + 1) * PAGE_LENGTH) return strays[0];
  return entries.slice(0, PAGE_LENGTH).some(({ moves }) => moves.some(isOpen)) ? undefined : pageOf(first.n);
}

/** A purse or an item's quantity. It is always written together with the number of the first entry that it lacks. */
export interface Tally {
  count: number;
  lacks: number;
  /** The item had been deleted by then. */
  isGone?: boolean;
}

/** Whether a tally has gone back to before the book's first page. If the book went back too, an export was restored. */
export function isBeyondMending({ entries, next }: Book, stored: Tally, before?: Tally): boolean {
  const start = entries[0]?.n ?? 0;
  return !!before && before.lacks <= (before.isGone ? start : next) && stored.lacks < Math.min(before.lacks, start);
}

/** An item as it should be. */
export interface Due {
  quantity: number;
  source: Thing;
  isGone: boolean;
}

export interface Arrears {
  /** The first entry that the actor does not yet show, or `next` if there is none. */
  from: number;
  /** Null if the purse is right. */
  dollars: number | null;
  items: Map<string, Due>;
}

/** What must be written for an actor to show all of its book. A slow write only makes this longer again. */
export function arrearsOf(book: Book, purse: Tally, tallyOf: (itemId: string) => Tally | undefined): Arrears {
  const arrears: Arrears = { from: Math.min(book.done, book.next), dollars: null, items: new Map() };
  const firsts = new Map<string, number>();
  for (const { n, moves } of book.entries) {
    for (const { dollars, counts } of moves.flatMap(({ change }) => change ?? [])) {
      if (dollars && n >= purse.lacks) {
        arrears.dollars = roundTo((arrears.dollars ?? purse.count) + dollars, 2);
        arrears.from = Math.min(arrears.from, n);
      }
      for (const { itemId, by, source, removes = false } of counts) {
        const { count, lacks } = tallyOf(itemId) ?? { count: 0, lacks: book.done };
        if (n < lacks) continue;
        const quantity = (arrears.items.get(itemId)?.quantity ?? count) + by;
        arrears.items.set(itemId, { quantity, source, isGone: removes && quantity <= 0 });
        firsts.set(itemId, firsts.get(itemId) ?? n);
      }
    }
  }
  for (const [itemId, { quantity }] of arrears.items) {
    if (quantity <= 0 && !tallyOf(itemId)) arrears.items.delete(itemId);
    else arrears.from = Math.min(arrears.from, firsts.get(itemId) ?? book.next);
  }
  return arrears;
}
