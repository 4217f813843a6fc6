import { EARTH } from "../../settings/world.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { DAY, HOUR, MINUTE, WEEK } from "../../rules/health/wounds.ts";

const TIME_UNITS = { minute: MINUTE, hour: HOUR, day: DAY, week: WEEK };

export type TimeUnit = keyof typeof TIME_UNITS | "localDay" | "localYear";

export function secondsIn(unit: TimeUnit): number {
  const localDay = game.settings.get(SYSTEM_ID, "dayHours") * HOUR;
  return { ...TIME_UNITS, localDay, localYear: game.settings.get(SYSTEM_ID, "yearDays") * localDay }[unit];
}

/** A planet adds its own day and year, unless both are Earth's. */
export function unitsHere(): TimeUnit[] {
  const isEarthlike = secondsIn("localDay") === DAY && secondsIn("localYear") === EARTH.yearDays * DAY;
  return ["minute", "hour", "day", "week", ...(isEarthlike ? [] : (["localDay", "localYear"] as const))];
}

/** In the largest unit that gives at least three of it, or a whole number, rounded up. */
export function duration(seconds: number): string {
  const units = Object.entries(TIME_UNITS);
  const [unit, length] = units.findLast(
    ([, size]) => seconds >= 3 * size || (seconds >= size && seconds % size === 0),
  ) ?? ["minute", MINUTE];
  const count = Math.ceil(seconds / length);
  return t(`SAGA.Time.${unit}${count === 1 ? "" : "s"}`, { count });
}
