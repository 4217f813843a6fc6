import { requireNumber } from "../arguments.ts";
import { hits } from "../attack/damage.ts";

export function facesOf(faces: number): number[] {
  return Array.from({ length: faces }, (_, index) => index + 1);
}

/** The mean of something over every face of a die, which for a yes or a no is its chance. */
export function overDie(faces: number, value: (die: number) => number | boolean): number {
  let total = 0;
  for (let die = 1; die <= faces; die++) total += Number(value(die));
  return total / faces;
}

/** The chance that a d20 shows what is needed. */
export function d20Chance(needed: number): number {
  requireNumber("needed", needed);
  return overDie(20, (die) => hits(die, needed));
}
