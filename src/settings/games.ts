import { worldSetting } from "./setting.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

export const GAME_CHOICES = ["rulesOfPlay", "pool", "both"] as const;
export type GameChoice = (typeof GAME_CHOICES)[number];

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

/** A module's own types have a dot in their names, and are offered whichever game is played. */
function gameOf(type: string): GameChoice {
  if (type.includes(".") || ["party", "stash"].includes(type)) return "both";
  return type.startsWith("pool") ? "pool" : "rulesOfPlay";
}

/** The types for a creation dialog. */
export function offeredTypes<Type extends string>(types: readonly Type[]): Type[] {
  return types.filter((type) => type !== "base" && offers(gameOf(type)));
}

/** A pack names its game in the manifest, under `flags.saga.game`. One that names none is always offered. */
export function offersPack({ metadata }: { metadata: object }): boolean {
  const flag = foundry.utils.getProperty(metadata, `flags.${SYSTEM_ID}.game`);
  return offers(GAME_CHOICES.find((choice) => choice === flag) ?? "both");
}

export async function chooseGame(choice: GameChoice): Promise<void> {
  await game.settings.set(SYSTEM_ID, "game", choice);
  await game.settings.set(SYSTEM_ID, "gameChosen", true);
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
