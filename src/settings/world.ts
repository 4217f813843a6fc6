import { refreshActors } from "../foundry/actors.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { registerClock } from "./clock.ts";
import { worldSetting } from "./setting.ts";

const { NumberField } = foundry.data.fields;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "saga.maeonWind": Quantity;
    "saga.gravity": Quantity;
    "saga.dayHours": Quantity;
    "saga.yearDays": Quantity;
    "saga.roundSeconds": Quantity;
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

export function useRoundLength(): void {
  CONFIG.time.roundTime = game.settings.get(SYSTEM_ID, "roundSeconds");
}

export function registerWorldSettings(): void {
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
  registerClock();
}
