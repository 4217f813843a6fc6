import type { Data } from "../common/loose.ts";
import { StringField } from "./data/fields.ts";
import { Hooks } from "./hooks.ts";
import { generation } from "./release.ts";

const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** Foundry's usual calendar, without its leap years. */
const calendar = {
  years: { yearZero: 0 },
  months: {
    values: MONTH_DAYS.map((days, month) => ({
      days,
      name: new Date(2001, month).toLocaleString("en", { month: "long" }),
    })),
  },

  timeToComponents(seconds: number): Data {
    const year = Math.floor(seconds / (365 * 86_400));
    const rest = seconds - year * 365 * 86_400;
    const date = new Date(Date.UTC(2001, 0, 1, 0, 0, rest));
    const [month, dayOfMonth] = [date.getUTCMonth(), date.getUTCDate() - 1];
    const [hour, minute, second] = [date.getUTCHours(), date.getUTCMinutes(), date.getUTCSeconds()];
    return { year, month, day: Math.floor(rest / 86_400), dayOfMonth, hour, minute, second };
  },
};

export const time = {
  calendar,

  get worldTime(): number {
    return game.settings.get("core", "time");
  },

  advance(seconds: number, options?: Data): Promise<number> {
    return game.settings.set("core", "time", this.worldTime + seconds, options);
  },
};

export function registerCoreSettings(): void {
  const [key, initial, modes] =
    generation >= 14
      ? ["messageMode", "public", CONFIG.ChatMessage.modes]
      : ["rollMode", "publicroll", CONFIG.Dice.rollModes];
  game.settings.register("core", key, {
    scope: "client",
    type: new StringField({ required: true, initial, choices: modes }),
  });

  game.settings.register("core", "diceConfiguration", { scope: "client", type: Object, default: {} });

  let before = 0;
  const onChange = (now: number, options: Data, userId: string): void => {
    const elapsed = now - before;
    before = now;
    Hooks.callAll("updateWorldTime", now, elapsed, options, userId);
  };
  game.settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  before = time.worldTime;
}
