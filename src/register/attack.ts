import { offerTool } from "../apps/base/tools.ts";
import { followTheFight } from "../apps/encounter/redraws.ts";
import { SagaToken } from "../apps/encounter/token.ts";
import { SagaCombatTracker } from "../apps/encounter/tracker.ts";
import { SagaCombat } from "../documents/combat.ts";
import { SagaCombatant } from "../documents/combatant.ts";
import { selectedTokens, targetedTokens } from "../foundry/actors.ts";
import { attempt } from "../foundry/text.ts";
import { attack } from "../actions/attack/attack.ts";
import { groupAttack } from "../actions/attack/group-attack.ts";
import { openAttack, repeatAttack } from "../apps/attack/open.ts";
import { declare, engageTarget } from "../actions/encounter/engage.ts";
import { registerEncounterSettings } from "../settings/encounter.ts";

export const actions = { attack, groupAttack, openAttack, repeatAttack, declare };

export function register(): void {
  registerEncounterSettings();
  CONFIG.Combat.documentClass = SagaCombat;
  CONFIG.Combatant.documentClass = SagaCombatant;
  CONFIG.Token.objectClass = SagaToken;
  CONFIG.ui.combat = SagaCombatTracker;
  followTheFight();
  offerTool({
    id: "group",
    icon: "fa-solid fa-people-group",
    label: "SAGA.Attack.group",
    game: "rulesOfPlay",
    gmOnly: true,
    open: () => groupAttack(selectedTokens().map(({ actor }) => actor)),
  });
  Hooks.on("targetToken", (user, _token, targeted) => {
    // After the rest of this change of targets.
    if (targeted && user.isSelf)
      queueMicrotask(() => void attempt(() => engageTarget(targetedTokens(), selectedTokens())));
  });
}
