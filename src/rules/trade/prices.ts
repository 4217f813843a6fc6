import { toCents } from "../gear/ware.ts";

/** Even shares that add up to the whole. The first get the odd cents. */
export function sharesOf(dollars: number, sharers: number): number[] {
  const cents = Math.round(dollars * 100);
  return Array.from({ length: sharers }, (_, at) => (Math.floor(cents / sharers) + Number(at < cents % sharers)) / 100);
}

/** Rounded up, as an offer is rounded down, so that no splitting of a deal makes a cent out of nothing. */
export function askingPrice(worthDollars: number, markupPercent: number): number {
  return toCents(Math.ceil(worthDollars * (100 + markupPercent) - 1e-6) / 100) + 0;
}

export function usedPrice(worthDollars: number, paysPercent: number): number {
  return toCents(Math.floor(worthDollars * paysPercent + 1e-6) / 100);
}
