import { DOLLARS_PER_GOLD_PIECE } from "../gear/money.ts";

/** Each quantity's units: a size, and the ways in which people write it. */
const QUANTITIES: [size: number, spellings: string][][] = [
  [
    [1, "kg|kgs|kilo|kilos|kilogram|kilograms"],
    [0.001, "g|gram|grams"],
    [0.45359237, "lb|lbs|pound|pounds"],
    [0.028349523125, "oz|ounce|ounces"],
  ],
  [
    [DOLLARS_PER_GOLD_PIECE, "gp|gold|gold piece|gold pieces|guinea|guineas"],
    [1, "$|dollar|dollars|ursian dollars|usd"],
  ],
  [
    [1, "m|metre|metres|meter|meters"],
    [0.01, "cm|centimetres|centimeters"],
    [0.001, "mm"],
    [0.3048, "ft|foot|feet"],
    [0.0254, "in|inch|inches"],
    [0.9144, "yd|yard|yards"],
  ],
  [
    [1, "s|sec|secs|second|seconds"],
    [60, "min|mins|minute|minutes"],
    [3600, "h|hr|hrs|hour|hours"],
  ],
  [[1, "%|percent"]],
];

const UNITS = new Map(
  QUANTITIES.flatMap((units, quantity) =>
    units.flatMap(([size, spellings]) => spellings.split("|").map((name) => [name, { quantity, size }] as const)),
  ),
);

const spelling = (unit: string): string => unit.trim().toLowerCase().replace(/\.$/, "");

export function isUnit(text: string): boolean {
  return UNITS.has(spelling(text));
}

/** How many `wanted` make one `written`, or null if they do not measure the same thing. */
export function unitFactor(written: string, wanted = ""): number | null {
  if (spelling(written) === spelling(wanted)) return 1;
  const [from, to] = [UNITS.get(spelling(written)), UNITS.get(spelling(wanted))];
  return from && from.quantity === to?.quantity ? from.size / to.size : null;
}

/** Drops the noise of binary fractions, so that 900 g is 0.9 kg exactly. */
export function scaled(value: number, factor: number): number {
  return Number((value * factor).toPrecision(12)) + 0;
}
