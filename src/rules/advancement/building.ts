import { toCents } from "../gear/ware.ts";
import type { Scores } from "./scores.ts";

/** What the builder did beside making choices, so that undoing the first level can take it back. */
export interface Building {
  /** What the attributes were made of before. */
  replaced: Record<"allocation" | "training" | "adjustment", Scores>;
  /** The disciplines, spells and goods that it gave. The price is for one. */
  items: { id: string; quantity: number; priceDollars: number }[];
  /** Less than the prices come to, if the GM allowed more than the purse could pay for. */
  paidDollars: number;
}

/** What is left of each item once building is taken back, and the refund. Nothing is paid for what has been used up. */
export function returned(
  { items, paidDollars }: Building,
  quantityOf: (id: string) => number | undefined,
): { left: { id: string; quantity: number }[]; refundDollars: number } {
  const held = items.flatMap(({ id, quantity, priceDollars }) => {
    const now = quantityOf(id);
    return now === undefined ? [] : { id, now, back: Math.min(now, quantity), priceDollars };
  });
  const worth = held.reduce((total, { back, priceDollars }) => total + back * priceDollars, 0);
  return {
    left: held.map(({ id, now, back }) => ({ id, quantity: now - back })),
    refundDollars: toCents(Math.min(paidDollars, worth)),
  };
}
