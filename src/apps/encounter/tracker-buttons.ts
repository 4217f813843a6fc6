import { groupAttack } from "../../actions/attack/group-attack.ts";
import { declare, usualTarget } from "../../actions/encounter/engage.ts";
import { requireFighter } from "../../data/actor/fighter.ts";
import { targetedTokens } from "../../foundry/actors.ts";
import { t } from "../../foundry/text.ts";
import { type AttackRequest, openAttack, repeatAttack } from "../attack/open.ts";
import { actOnThreat } from "../assault/threat-view.ts";
import { trackerExtras } from "./tracker-extras.ts";
import { openPrompts } from "./tracker-view.ts";

/** A player's target is a fresh choice. The GM has one target for many creatures, so each keeps to its opponent. */
function aimOf({ actor }: Combatant.Implementation): AttackRequest {
  const opponent = game.user.isGM || !targetedTokens().length ? usualTarget(requireFighter(actor)) : null;
  return opponent ? { target: opponent } : {};
}

async function nextRound(combat: Combat.Implementation): Promise<void> {
  const { round } = combat;
  const count = openPrompts(combat);
  const proceed =
    !count ||
    (await foundry.applications.api.DialogV2.confirm({
      window: { title: "SAGA.Tracker.nextRound" },
      content: `<p>${t("SAGA.Tracker.stillWaiting", { count })}</p>`,
    }));
  if (proceed && combat.round === round) await combat.nextRound();
}

const COMBAT_ACTIONS: Record<string, (combat: Combat.Implementation, button: HTMLElement) => unknown> = {
  nextRound,
  previousRound: (combat) => combat.previousRound(),
  endCombat: (combat) => combat.endCombat(),
  rollInitiative: (combat) => combat.rollInitiative(),
  threat: (_combat, button) => actOnThreat(button),
  group: (combat, { dataset }) =>
    groupAttack(dataset.ids?.split(" ").map((id) => combat.combatants.get(id)?.actor ?? null)),
};

const COMBATANT_ACTIONS: Record<string, (combatant: Combatant.Implementation, button: HTMLElement) => unknown> = {
  attack: (combatant) => repeatAttack(requireFighter(combatant.actor), undefined, aimOf(combatant)),
  tactics: (combatant) => openAttack(requireFighter(combatant.actor), undefined, aimOf(combatant)),
  pass: (combatant) => {
    const round = combatant.parent?.round ?? 0;
    return declare(combatant, { passed: combatant.declared.passed === round ? null : round });
  },
  engage: async (combatant) =>
    new (await import("./engagement-window.ts")).EngagementWindow(combatant).render({ force: true }),
};

export function press(combat: Combat.Implementation, action: string, button: HTMLElement): unknown {
  if (action in COMBAT_ACTIONS) return COMBAT_ACTIONS[action]?.(combat, button);
  const combatant = combat.combatants.get(button.closest<HTMLElement>("[data-for]")?.dataset.for ?? "");
  const act = COMBATANT_ACTIONS[action] ?? trackerExtras.find(({ actions }) => action in actions)?.actions[action];
  return combatant && act?.(combatant, button);
}
