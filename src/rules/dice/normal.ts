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

/** How many standard deviations a percentile roll stands for. */
export function normalFactor(percentile: number): number {
  return (
    rowReached(factors.rows, "percentile", requireNumber("percentile", percentile, { min: 0, max: 100 }))?.factor ?? 0
  );
}
