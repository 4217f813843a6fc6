import { refreshActors } from "./actors.ts";
import { SYSTEM_ID } from "./system.ts";

const { NumberField } = foundry.data.fields;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "saga.maeonWind": Quantity;
    "saga.gravity": Quantity;
    "saga.dayHours": Quantity;
    "saga.yearDays": Quantity;
    "saga.roundSeconds": Quantity;
    "saga.initiative": "round" | "fight";
    "saga.tiring": "encounter" | "clock" | "off";
    "saga.dulling": boolean;
  }
}

type Quantity = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  initial: number;
  min: number;
  max: number;
}>;

export const EARTH = { dayHours: 24, yearDays: 365 };

function quantity(initial: number, max: number, min = 0): { type: Quantity; default: number } {
  return { type: new NumberField({ required: true, nullable: false, initial, min, max }), default: initial };
}

/** A setting of the world's, named and explained under `SAGA.Settings.<key>`. */
export function worldSetting(key: string): { name: string; hint: string; scope: "world"; config: true } {
  return { name: `SAGA.Settings.${key}.name`, hint: `SAGA.Settings.${key}.hint`, scope: "world", config: true };
}

function useRoundLength(): void {
  CONFIG.time.roundTime = game.settings.get(SYSTEM_ID, "roundSeconds");
}

export function registerSettings(): void {
  const { settings } = game;
  settings.register(SYSTEM_ID, "maeonWind", {
    ...worldSetting("maeonWind"),
    ...quantity(1, 100),
    onChange: refreshActors,
  });
  settings.register(SYSTEM_ID, "gravity", {
    ...worldSetting("gravity"),
    ...quantity(10, 100),
    onChange: refreshActors,
  });
  settings.register(SYSTEM_ID, "dayHours", { ...worldSetting("dayHours"), ...quantity(EARTH.dayHours, 10_000, 1) });
  settings.register(SYSTEM_ID, "yearDays", { ...worldSetting("yearDays"), ...quantity(EARTH.yearDays, 100_000, 1) });
  settings.register(SYSTEM_ID, "roundSeconds", {
    ...worldSetting("roundSeconds"),
    ...quantity(4, 600),
    onChange: useRoundLength,
  });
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
  Hooks.once("setup", useRoundLength);
}
