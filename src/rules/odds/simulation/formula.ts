import type { Die } from "../../pool/pool.ts";
import { roundHalfEven } from "../../rounding.ts";

/** `dice` dice, added up and multiplied. A plain number is a factor with no dice. */
interface Term {
  factor: number;
  dice: number;
  faces: number;
}

export type Formula = readonly Term[];

const TERM = /^([+-]?)(?:(\d*)([dD])([1-9]\d*)|(\d+(?:\.\d+)?))$/;

/** Reads a sum of numbers and dice, such as `2d6 + 3D10 - 1`. Null for anything that only Foundry could roll. */
export function parseFormula(typed: string): Formula | null {
  const terms: Term[] = [];
  for (const text of (typed.replace(/\[[^\]]*\]|\s/g, "") || "0").split(/(?=[+-])/)) {
    const [read, minus, count, letter, faces, flat] = TERM.exec(text) ?? [];
    if (!read) return null;
    const [sign, times] = [minus === "-" ? -1 : 1, Number(count || 1)];
    if (flat) terms.push({ factor: sign * Number(flat), dice: 0, faces: 1 });
    else if (letter === "D") terms.push({ factor: sign * times, dice: 1, faces: Number(faces) });
    else if (times) terms.push({ factor: sign, dice: times, faces: Number(faces) });
  }
  return terms;
}

export function rollPower(formula: Formula, die: Die): number {
  let total = 0;
  for (const { factor, dice, faces } of formula) {
    if (!dice) total += factor;
    for (let rolled = 0; rolled < dice; rolled++) total += factor * die(faces);
  }
  return Math.max(0, roundHalfEven(total));
}

export function greatestPower(formula: Formula): number {
  const most = ({ factor, dice, faces }: Term): number => factor * (dice || 1) * (factor > 0 ? faces : 1);
  return Math.max(0, roundHalfEven(formula.reduce((total, term) => total + most(term), 0)));
}
