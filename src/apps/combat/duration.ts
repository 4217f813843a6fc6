import { t } from "../../platform/text.ts";
import { DAY, HOUR, MINUTE, WEEK } from "../../rules/assault/wounds.ts";

export const TIME_UNITS = { minute: MINUTE, hour: HOUR, day: DAY, week: WEEK };

/** In the largest unit that gives at least three of it, or a whole number, rounded up. */
export function duration(seconds: number): string {
  const units = Object.entries(TIME_UNITS);
  const [unit, length] = units.findLast(
    ([, size]) => seconds >= 3 * size || (seconds >= size && seconds % size === 0),
  ) ?? ["minute", MINUTE];
  const count = Math.ceil(seconds / length);
  return t(`SAGA.Time.${unit}${count === 1 ? "" : "s"}`, { count });
}
