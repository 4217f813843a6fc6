import { offerTool } from "../apps/base/tools.ts";
import { addEngagementLayer, redrawEngagements } from "../apps/encounter/engagement-lines.ts";
import {
  redrawCards,
  redrawFight,
  redrawForActor,
  redrawForCombatant,
  redrawForEffect,
  redrawForItem,
  redrawForMessage,
  redrawForToken,
} from "../apps/encounter/redraws.ts";
import { SagaToken } from "../apps/encounter/token.ts";
import { SagaCombatTracker } from "../apps/encounter/tracker.ts";
import { SagaCombat } from "../documents/combat.ts";
import { SagaCombatant } from "../documents/combatant.ts";
import { selectedTokens } from "../foundry/actors.ts";
import { askToEnd } from "../apps/encounter/end-dialog.ts";
import { finishDeletedAttacks } from "../actions/attack/finish-attack.ts";
import { attack } from "../actions/attack/attack.ts";
import { groupAttack } from "../actions/attack/group-attack.ts";
import { openAttack, repeatAttack } from "../apps/attack/open.ts";
import { declare, engageOnTargeting, revealCombatants } from "../actions/encounter/engage.ts";
import { registerEncounterSettings } from "../settings/encounter.ts";

export const actions = { attack, groupAttack, openAttack, repeatAttack, declare };

export function register(): void {
  registerEncounterSettings();
  CONFIG.Combat.documentClass = SagaCombat;
  CONFIG.Combatant.documentClass = SagaCombatant;
  CONFIG.Token.objectClass = SagaToken;
  CONFIG.ui.combat = SagaCombatTracker;
  SagaCombat.askToEnd = askToEnd;
  offerTool({
    id: "group",
    icon: "fa-solid fa-people-group",
    label: "SAGA.Attack.group",
    game: "rulesOfPlay",
    gmOnly: true,
    open: () => groupAttack(selectedTokens().map(({ actor }) => actor)),
  });
  Hooks.on("targetToken", engageOnTargeting);
  Hooks.on("updateToken", revealCombatants);
  Hooks.on("deleteChatMessage", finishDeletedAttacks);
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}Item`, redrawForItem);
    Hooks.on(`${change}ActiveEffect`, redrawForEffect);
    Hooks.on(`${change}ChatMessage`, redrawForMessage);
    Hooks.on(`${change}Combatant`, redrawForCombatant);
  }
  for (const hook of ["deleteActor", "deleteToken", "deleteScene", "deleteCombat"] as const)
    Hooks.on(hook, redrawCards);
  Hooks.on("deleteCombat", redrawFight);
  Hooks.on("updateActor", redrawForActor);
  Hooks.on("updateToken", redrawForToken);
  Hooks.on("updateCombat", redrawEngagements);
  Hooks.on("refreshToken", redrawEngagements);
  Hooks.on("canvasReady", addEngagementLayer);
}
