import { DOLLARS_PER_GOLD_PIECE } from "../gear/money.ts";

const GOLD_PIECES_PER_KG = 100;

/** A purse is taken to be all in gold pieces, of ten grams each. */
export function coinKg(dollars: number): number {
  return dollars / DOLLARS_PER_GOLD_PIECE / GOLD_PIECES_PER_KG;
}
