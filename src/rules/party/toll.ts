import type { Training } from "../advancement/variation.ts";
import type { Rest } from "../pool/harm.ts";

/** What some days do to the party, besides healing by the Rules of Play. Each `uuid` is an actor's. */
export interface Toll {
  /** `source` is the stack as JSON, for an undo after it has been thrown away. */
  eaten: { uuid: string; itemId: string; quantity: number; source: string }[];
  paid: { uuid: string; dollars: number }[];
  trained: { uuid: string; before: Training; after: Training }[];
  rested: { uuid: string; rest: Rest }[];
}

export const NO_TOLL: Toll = { eaten: [], paid: [], trained: [], rested: [] };
