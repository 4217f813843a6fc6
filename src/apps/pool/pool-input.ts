import { type Pool, typedPool } from "../../rules/pool/pool.ts";
import { Refusal } from "../../rules/refusal.ts";

/** A pool as it is being typed: the dice, or else what is wrong with them. */
export function previewPool(typed: string): { pool?: Pool; problem?: string } {
  try {
    return { pool: typedPool(typed) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}
