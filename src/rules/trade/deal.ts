import type { Thing } from "../gear/stacking.ts";
import type { Details } from "../refusal.ts";

export const DEAL_KINDS = ["transfer", "purchase", "sale", "unpaid", "purse", "undo"] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

/** So many of one item. */
export interface Lot {
  itemId: string;
  name: string;
  quantity: number;
  /** The item's data, if it comes from outside the world's actors, as from a compendium. */
  source?: Thing;
}

export interface Bundle {
  dollars: number;
  lots: Lot[];
}

export const NOTHING: Bundle = { dollars: 0, lots: [] };

/** What the asker, in whose book it begins, gives to the other side and takes from it. */
export interface Deal {
  id: string;
  /** Deals that were made by one click share a receipt and an undo. */
  batch: string;
  kind: DealKind;
  /** The id of the user who asked. */
  user: string;
  asker: string;
  /** Null for a side that never runs out and keeps no book: the compendia, an unlimited shop, or a purse's owner. */
  other: string | null;
  names: { asker: string; other: string };
  gives: Bundle;
  takes: Bundle;
  /** The deal that it takes back. */
  undoes?: string;
  /** Asks the other side to share its coin among these actors. */
  sharers?: string[];
  /** It leaves no receipt. */
  quiet?: boolean;
}

/** A change to how many there are of one item. */
export interface Count {
  itemId: string;
  by: number;
  source: Thing;
  /** It takes the last, and so the item itself. */
  removes?: boolean;
}

/** What one move does to the actor in whose book it stands. */
export interface Change {
  dollars: number;
  counts: Count[];
}

export interface Reason {
  key: string;
  details: Details;
}

/**
 * The asker's book has the `offer`, any `recall` and the `close`. The other side's has a `claim`, and then `accept` or
 * `refuse`. What is offered leaves the asker at once, and comes back with a close that has a reason.
 */
export type Move = { deal: string; asker: string; change?: Change; reason?: Reason } & (
  { stage: "offer"; terms: Deal } | { stage: "recall" | "claim" | "accept" | "refuse" | "close" }
);

export type Stage = Move["stage"];

/** A deal's moves in one book. */
export type Moves = Partial<Record<Stage, Move & { n: number }>>;

export function isEmpty({ dollars, lots }: Bundle): boolean {
  return !dollars && !lots.length;
}

/**
 * What a deal waits for. Every client sees writes in the server's order, so whoever sees a recall and no claim knows
 * that the recall came first, and the other way about. Only one of the two can be seen, so only one side goes ahead.
 */
export function nextStage(asker: Moves, other: Moves): Exclude<Stage, "offer" | "recall"> | null {
  if (!asker.offer || asker.close) return null;
  if (other.accept || other.refuse) return "close";
  if (other.claim) return asker.recall ? "refuse" : "accept";
  return asker.recall ? "close" : "claim";
}
