import "../../../styles/_creatures.scss";
import { numberNewcomer } from "../../actions/encounter/token-name.ts";
import { FORMAT_2 } from "../../actions/migration/format-2.ts";
import { followMount, forgetLostMounts, setMount } from "../../actions/mounts/mounts.ts";
import { AttackSheet } from "../../apps/attack/item-sheet.ts";
import { useAttack } from "../../apps/attack/creature-attacks.ts";
import { redrawRiders } from "../../apps/mounts/redraws.ts";
import { registerSheet } from "../../apps/sheets/base/register.ts";
import { offerOnHotbar } from "../../apps/sheets/hotbar.ts";
import { AttackData } from "../../data/item/attack.ts";
import { conversion } from "../../data/migration/creatures.ts";
import { registerModels } from "../../data/models.ts";
import type { Listeners } from "../listeners.ts";

function register(): void {
  FORMAT_2.conversions.push(conversion);
  registerModels("Item", AttackData);
  registerSheet("Item", AttackSheet, "attack");
  offerOnHotbar("attack", (actor, item) => useAttack(actor, item));
  const { api } = game.system as unknown as { api: { actions: Record<string, unknown> } };
  Object.assign(api.actions, { setMount });
}

export const hooks: Listeners = {
  init: [register],
  updateActor: [followMount, redrawRiders],
  deleteActor: [forgetLostMounts],
  createToken: [numberNewcomer],
  deleteToken: [forgetLostMounts],
  createCombatant: [numberNewcomer],
};
