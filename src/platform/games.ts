import { worldSetting } from "./settings.ts";
import { SYSTEM_ID } from "./system.ts";

export const GAME_CHOICES = ["rulesOfPlay", "pool", "both"] as const;
export type GameChoice = (typeof GAME_CHOICES)[number];
export type SagaGame = Exclude<GameChoice, "both">;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "saga.game": GameChoice;
    "saga.gameChosen": boolean;
  }
}

export function chosenGame(): GameChoice {
  return game.settings.get(SYSTEM_ID, "game");
}

/** Whether this world plays a game. What belongs to "both" is offered in every world. */
export function offers(wanted: GameChoice): boolean {
  return wanted === "both" || [wanted, "both"].includes(chosenGame());
}

export function registerGameChoice(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "game", {
    ...worldSetting("game"),
    type: String,
    choices: {
      rulesOfPlay: "SAGA.Settings.game.rulesOfPlay",
      pool: "SAGA.Settings.game.pool",
      both: "SAGA.Settings.game.both",
    },
    default: "both",
    onChange,
  });
  game.settings.register(SYSTEM_ID, "gameChosen", { scope: "world", config: false, type: Boolean, default: false });
}
