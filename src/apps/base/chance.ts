import { numeral } from "../../foundry/text.ts";

/** Rounding never makes a chance look certain or impossible. */
export function chanceText(chance: number, decimals = 1): string {
  const step = 10 ** -decimals;
  const percent = Number((chance * 100).toFixed(decimals));
  if (percent === 0 && chance > 0) return `<${numeral(step)}%`;
  return percent === 100 && chance < 1 ? `>${numeral(100 - step)}%` : `${numeral(percent)}%`;
}
