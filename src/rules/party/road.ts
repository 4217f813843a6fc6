import { DAY } from "../health/wounds.ts";
import { roundTo } from "../rounding.ts";

export const MONTH = 30 * DAY;

/** The identifier of one day's food for one. */
export const RATIONS = "rations";

export interface Meals {
  own: number;
  common: number;
  /** Days without food. */
  short: number;
}

/** Everyone eats a ration a day: their own first, and then the common stock, day by day for as long as it lasts. */
export function mealsFor(days: number, carried: readonly number[], common: number): Meals[] {
  const takenBy = (day: number): number => carried.reduce((total, own) => total + Math.max(0, day - own), 0);
  let [fed, tooMany] = [0, days + 1];
  while (tooMany - fed > 1) {
    const day = Math.floor((fed + tooMany) / 2);
    if (takenBy(day) <= common) fed = day;
    else tooMany = day;
  }
  let left = fed < days ? common - takenBy(fed) : 0;
  return carried.map((count) => {
    const own = Math.min(days, count);
    const drawn = Math.max(0, fed - own) + Number(own <= fed && left-- > 0);
    return { own, common: drawn, short: days - own - drawn };
  });
}

/** How many to take from each of some stacks, emptying them in order. */
export function drawnFrom(stacks: readonly number[], wanted: number): number[] {
  return stacks.map((count) => {
    const taken = Math.min(count, wanted);
    wanted -= taken;
    return taken;
  });
}

export function costOfDays(dollarsPerMonth: number, days: number): number {
  return roundTo((dollarsPerMonth * days * DAY) / MONTH, 2);
}
