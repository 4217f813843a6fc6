import { worldSetting } from "./setting.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

const GOLD = { required: true, nullable: false, initial: 150, min: 0, max: 1_000_000 } as const;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "saga.startingGold": foundry.data.fields.NumberField<typeof GOLD>;
  }
}

export function registerStartingMoney(): void {
  game.settings.register(SYSTEM_ID, "startingGold", {
    ...worldSetting("startingGold"),
    type: new foundry.data.fields.NumberField({ ...GOLD }),
    default: GOLD.initial,
  });
}

export function startingDollars(): number {
  return Math.round(100 * game.settings.get(SYSTEM_ID, "startingGold"));
}
