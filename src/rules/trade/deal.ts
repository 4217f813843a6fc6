import type { Thing } from "../gear/stacking.ts";
import type { Reason } from "../refusal.ts";

export const DEAL_KINDS = ["transfer", "purchase", "sale", "unpaid", "purse", "undo"] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

/** So many of one item. */
export interface Lot {
  itemId: string;
  name: string;
  quantity: number;
  /** The item's data, if it comes from a compendium or is to wait for its receiver. */
  source?: Thing;
  /** In an undo: the id that it had. It goes back to that stack, or to where it was worn or held. */
  backTo?: string;
}

export interface Bundle {
  dollars: number;
  lots: Lot[];
}

export const NOTHING: Bundle = { dollars: 0, lots: [] };
export const WITHDRAWN: Reason = { key: "SAGA.Trade.withdrawn" };

/** What the asker gives to the other side, and takes from it. */
export interface Deal {
  id: string;
  /** Deals that were made by one click share a receipt and an undo. */
  batch: string;
  kind: DealKind;
  /** The id of the user who asked. */
  user: string;
  asker: string;
  /** Null for a side that never runs out and keeps no account, such as the compendia or an unlimited shop. */
  other: string | null;
  names: { asker: string; other: string };
  gives: Bundle;
  takes: Bundle;
  /** The deal that it takes back. */
  undoes?: string;
  /** Asks the other side to pay these actors, by their UUIDs. */
  shares?: [uuid: string, dollars: number][];
  /** It leaves no receipt. */
  quiet?: boolean;
}

/**
 * The lines of a deal. The asker's `offer` sets aside what it gives, the other side's `accept` both takes in and hands
 * over, and the asker's `close` brings in what it takes. Until the acceptance, either side may write a `refusal`. If
 * there is no other side, the offer brings the goods at once.
 */
export type Stage = "offer" | "refusal" | "accept" | "close";

export function lineId(dealId: string, stage: Stage): string {
  return stage === "offer" ? dealId : `${dealId}-${stage}`;
}

export function isEmpty({ dollars, lots }: Bundle): boolean {
  return !dollars && !lots.length;
}
