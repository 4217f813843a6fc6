import type { Data } from "../common/loose.ts";
import { StringField } from "./data/fields.ts";
import { Hooks } from "./hooks.ts";
import { generation } from "./release.ts";

export const time = {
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
