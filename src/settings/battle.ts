import type { BattleEvent } from "../rules/mass/battle.ts";
import { type Battlefield, EMPTY_FIELD } from "../rules/mass/battlefield.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

export interface BattleStep {
  id: string;
  events: BattleEvent[];
  /** What undoing it brings back. Old steps drop this. */
  before?: Battlefield;
  /** For the step that began a battle, the id of the one before. */
  previousBattle?: string;
}

/** Written whole, so whichever GM's write lands last, the field and the log agree. */
export interface Battle {
  id: string;
  field: Battlefield;
  log: BattleStep[];
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "saga.battle": Partial<Battle>;
  }
  namespace Hooks {
    interface HookConfig {
      "saga.battleChanged": () => void;
    }
  }
}

export function storedBattle(): Battle {
  return { id: "", field: EMPTY_FIELD, log: [], ...game.settings.get(SYSTEM_ID, "battle") };
}

export function registerBattle(): void {
  game.settings.register(SYSTEM_ID, "battle", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: () => Hooks.callAll("saga.battleChanged"),
  });
}
