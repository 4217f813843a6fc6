import { t } from "../../foundry/text.ts";

/** A world time as Foundry's calendar has it. */
export function dateAt(worldTime: number): string {
  const { calendar } = game.time;
  const { year, month, day, dayOfMonth, hour, minute } = calendar.timeToComponents(worldTime);
  const name = calendar.months?.values[month]?.name;
  const parts = { year: year + (calendar.years?.yearZero ?? 0), hour, minute: String(minute).padStart(2, "0") };
  return name
    ? t("SAGA.Time.date", { ...parts, day: dayOfMonth + 1, month: game.i18n.localize(name) })
    : t("SAGA.Time.dateWithoutMonth", { ...parts, day: day + 1 });
}
