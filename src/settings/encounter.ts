import { SYSTEM_ID } from "../foundry/system.ts";
import type { Tiring } from "../rules/attack/past-attacks.ts";
import { worldSetting } from "./setting.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "saga.initiative": "round" | "fight";
    "saga.tiring": Tiring;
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
      clock: "SAGA.Settings.tiring.clock",
      encounter: "SAGA.Settings.tiring.encounter",
      off: "SAGA.Settings.tiring.off",
    },
    default: "clock",
  });
  settings.register(SYSTEM_ID, "dulling", { ...worldSetting("dulling"), type: Boolean, default: true });
}
