/** A d100 and its decimal d10s as one number. The highest face of each reads 0. */
export function percentileOf([d100 = 0, ...d10s]: readonly number[]): number {
  return Number(`${d100 % 100}.${d10s.map((die) => die % 10).join("")}`);
}

/** A 99 calls for a decimal, and so does each 9 after it, for as long as a number can hold them. */
export function needsDecimal(dice: readonly number[]): boolean {
  return dice.at(-1) === (dice.length === 1 ? 99 : 9) && dice.length <= 12;
}
