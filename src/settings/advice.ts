import { worldSetting } from "./setting.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "saga.advice": boolean;
  }
}

export function registerAdvice(): void {
  game.settings.register(SYSTEM_ID, "advice", {
    ...worldSetting("advice"),
    type: Boolean,
    default: true,
    onChange: () => Hooks.callAll("saga.rulesChanged"),
  });
}

export function offersAdvice(): boolean {
  return game.settings.get(SYSTEM_ID, "advice");
}
