import { Refusal } from "../refusal.ts";
import { roundTo } from "../rounding.ts";

export const DOLLARS_PER_GOLD_PIECE = 100;
export const MAX_PURSE_DOLLARS = 1e12;

export function goldPieces(dollars: number): number {
  return roundTo(dollars / DOLLARS_PER_GOLD_PIECE, 4);
}

/** A purse after a payment or a gain, to the cent. It cannot go into debt. */
export function purseAfter(dollars: number, change: number): number {
  const after = roundTo(dollars + change, 2);
  if (after < 0) throw new Refusal("SAGA.Refusal.purseShort", { price: -change, dollars });
  if (!(after <= MAX_PURSE_DOLLARS)) throw new Refusal("SAGA.Refusal.purseFull", { limit: MAX_PURSE_DOLLARS });
  return after;
}
