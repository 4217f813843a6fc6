import type { Training } from "../advancement/variation.ts";
import type { Rest } from "../pool/harm.ts";

/** A field of an actor, or of one of its items, that goes from one value to another. */
export interface Edit {
  uuid: string;
  itemId?: string;
  path: string;
  before: unknown;
  after: unknown;
}

/** The time up to which a hireling is paid, before and after. The money itself is in `Toll.paid`. */
export interface WagesPaid extends Record<"party" | "actor", string>, Record<"before" | "after", number> {}

/** `sealed` is the account's, and so tells whether the actor has been imported since. */
interface Spending {
  uuid: string;
  sealed?: number;
}

/** What some days do to the party, besides healing by the Rules of Play. Each `uuid` is an actor's. */
export interface Toll {
  /** `source` is the stack as JSON, for an undo after it has been thrown away. */
  eaten: (Spending & { itemId: string; quantity: number; source: string })[];
  /** A negative sum is paid in. */
  paid: (Spending & { dollars: number })[];
  trained: { uuid: string; before: Training; after: Training }[];
  rested: { uuid: string; rest: Rest }[];
  /** Ages and hours of practice. */
  edits?: Edit[];
  wages?: WagesPaid[];
}

export const NO_TOLL: Toll = { eaten: [], paid: [], trained: [], rested: [] };
