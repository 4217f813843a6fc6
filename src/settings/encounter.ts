import { SYSTEM_ID } from "../foundry/system.ts";
import { worldSetting } from "./setting.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "saga.initiative": "round" | "fight";
    "saga.tiring": "encounter" | "clock" | "off";
    "saga.dulling": boolean;
  }
}

export function registerEncounterSettings(): void {
  const { settings } = game;
  settings.register(SYSTEM_ID, "initiative", {
    ...worldSetting("initiative"),
    type: String,
    choices: { round: "SAGA.Settings.initiative.round", fight: "SAGA.Settings.initiative.fight" },
    default: "round",
  });
  settings.register(SYSTEM_ID, "tiring", {
    ...worldSetting("tiring"),
    type: String,
    choices: {
      encounter: "SAGA.Settings.tiring.encounter",
      clock: "SAGA.Settings.tiring.clock",
      off: "SAGA.Settings.tiring.off",
    },
    default: "encounter",
  });
  settings.register(SYSTEM_ID, "dulling", { ...worldSetting("dulling"), type: Boolean, default: true });
}
