import { worldSetting } from "./setting.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "saga.poolLocation": "gm" | "dice";
  }
}

/** Whether the defender's side may roll a location. It may when no GM is there, so that a hit never waits for one. */
export function diceMayPickLocation(): boolean {
  return diceAlwaysPickLocation() || !game.users.activeGM;
}

export function diceAlwaysPickLocation(): boolean {
  return game.settings.get(SYSTEM_ID, "poolLocation") === "dice";
}

export function registerPoolSettings(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "poolLocation", {
    ...worldSetting("poolLocation"),
    type: String,
    choices: { gm: "SAGA.Settings.poolLocation.gm", dice: "SAGA.Settings.poolLocation.dice" },
    default: "gm",
    onChange,
  });
}
