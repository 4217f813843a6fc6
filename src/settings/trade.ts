import { SYSTEM_ID } from "../foundry/system.ts";
import { worldSetting } from "./setting.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "saga.listPriceBuying": boolean;
  }
}

export function registerTradeSettings(): void {
  game.settings.register(SYSTEM_ID, "listPriceBuying", {
    ...worldSetting("listPriceBuying"),
    type: Boolean,
    default: true,
    onChange: () => void Hooks.callAll("saga.rulesChanged"),
  });
}

export function mayBuyFromCompendia(): boolean {
  return game.user.isGM || game.settings.get(SYSTEM_ID, "listPriceBuying");
}
