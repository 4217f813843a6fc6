import { requireNumber } from "../../arguments.ts";
import type { Die } from "../../pool/pool.ts";

export const MAX_SEED = 999_999_999;

/** Dice that repeat for a seed, in any browser. The generator is Doty-Humphrey's small fast counter, sfc32. */
export function seededDice(seed: number): Die {
  requireNumber("seed", seed, { integer: true, min: 0, max: MAX_SEED });
  // A typed array keeps the words unboxed.
  const state = Int32Array.of(0, seed, 0, 1);
  const die: Die = (faces) => {
    const b = state[1] ?? 0;
    const c = state[2] ?? 0;
    const counter = state[3] ?? 0;
    const word = ((state[0] ?? 0) + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + word;
    state[3] = counter + 1;
    return 1 + (((word >>> 0) * 2 ** -32 * faces) | 0);
  };
  // The first words of neighbouring seeds are alike.
  for (let word = 0; word < 16; word++) die(1);
  return die;
}
