import { requireNumber } from "../arguments.ts";

/** The mean and the standard deviation of `count` dice added up, and then multiplied. */
export function diceSpread(count: number, faces: number, multiplier = 1): { mean: number; deviation: number } {
  requireNumber("count", count, { integer: true, min: 1 });
  requireNumber("faces", faces, { integer: true, min: 1 });
  requireNumber("multiplier", multiplier, { min: 0 });
  return {
    mean: (multiplier * count * (faces + 1)) / 2,
    deviation: multiplier * Math.sqrt((count * (faces ** 2 - 1)) / 12),
  };
}
