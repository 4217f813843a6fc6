import { DAY, HOUR, MINUTE, WEEK } from "../health/wounds.ts";

export const TIME_UNITS = { minute: MINUTE, hour: HOUR, day: DAY, week: WEEK };

type Unit = keyof typeof TIME_UNITS;

/** A length of time in one unit or two. It is rounded up to the minute, and from three days on to the hour. */
export function durationParts(seconds: number): [Unit, number][] {
  if (seconds < 3 * HOUR && (!seconds || seconds % HOUR)) return [["minute", Math.ceil(seconds / MINUTE)]];
  const [large, small]: [Unit, Unit] = seconds < 3 * DAY && seconds % DAY ? ["hour", "minute"] : ["day", "hour"];
  const total = Math.ceil(seconds / TIME_UNITS[small]) * TIME_UNITS[small];
  if (total % WEEK === 0) return [["week", total / WEEK]];
  const whole: [Unit, number] = [large, Math.floor(total / TIME_UNITS[large])];
  const rest = (total % TIME_UNITS[large]) / TIME_UNITS[small];
  return rest ? [whole, [small, rest]] : [whole];
}
