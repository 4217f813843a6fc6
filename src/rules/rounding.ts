/** Wide enough to absorb floating-point error, far narrower than any figure in play. */
const TOLERANCE = 1e-9;

/** SAGA's "nearest integer": a half goes to the even neighbour. */
export function roundHalfEven(value: number): number {
  const below = Math.floor(value);
  const isHalf = Math.abs(value - below - 0.5) < TOLERANCE;
  return (isHalf ? below + Math.abs(below % 2) : Math.round(value)) + 0;
}

/** How many full `unit`s fit in `amount`, so that 0.3 holds three tenths. */
export function fullUnits(amount: number, unit = 1): number {
  return Math.floor(amount / unit + TOLERANCE);
}

export function roundTo(value: number, decimals: number): number {
  return roundHalfEven(value * 10 ** decimals) / 10 ** decimals;
}
