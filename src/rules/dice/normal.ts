import { requireNumber } from "../arguments.ts";
import { defineTable, rowReached, type Tagged } from "../table.ts";

/** The percentile of each tenth of a deviation, up to two. */
const TENTHS = [0, 8, 16, 24, 31, 38, 45, 52, 58, 63, 68, 73, 77, 81, 84, 87, 89, 91, 93, 94, 95];
/** Bent a little off the curve, so that a decimal die or two reaches each row. */
const TAIL = { "2.2": 97, "2.4": 98, "2.6": 99, "3.0": 99.5, "3.3": 99.9, "4.0": 99.99, "4.5": 99.999, "5.0": 99.9999 };

const factors = defineTable({
  id: "normal",
  columns: { percentile: { kind: "number", min: 0, max: 100 }, factor: { kind: "number", min: 0, max: 100 } },
  shipped: [
    ...TENTHS.map((percentile, tenths): Tagged<{ percentile: number; factor: number }> => [
      { percentile, factor: tenths / 10 },
      percentile === 31 ? "stated" : "derived",
    ]),
    ...Object.entries(TAIL).map(
      ([factor, percentile]) => [{ percentile, factor: Number(factor) }, "estimated"] as const,
    ),
  ],
});

/** A d100 and its decimal d10s as one number. The highest face of each reads 0. */
export function percentileOf([d100 = 0, ...d10s]: readonly number[]): number {
  return Number(`${d100 % 100}.${d10s.map((die) => die % 10).join("")}`);
}

/** A 99 calls for a decimal, and so does each 9 after it, for as long as a number can hold them. */
export function needsDecimal(dice: readonly number[]): boolean {
  return dice.at(-1) === (dice.length === 1 ? 99 : 9) && dice.length <= 12;
}

/** How many standard deviations a percentile roll stands for. */
export function normalFactor(percentile: number): number {
  return (
    rowReached(factors.rows, "percentile", requireNumber("percentile", percentile, { min: 0, max: 100 }))?.factor ?? 0
  );
}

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
