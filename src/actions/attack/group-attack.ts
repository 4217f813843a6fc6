import { type Fighter, requireFighter } from "../../data/actor/fighter.ts";
import { participantOf } from "../../data/message/participant.ts";
import { selectedTokens, targetedTokens } from "../../foundry/actors.ts";
import { notify, t } from "../../foundry/text.ts";
import { type AttackPlan, planAttack, whyNotOneClick } from "../../queries/attack/plan-attack.ts";
import { combatantIn, combatantOf, soleTarget, usualTarget } from "../../queries/encounter/fight.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireGM } from "../permission.ts";
import { requireInWorld } from "../record.ts";
import { inAttackTurn, isAllowed, type Posted, strike } from "./attack.ts";

/** The GM's target may be left over from something else, so it never turns a creature on its own side. */
function targetedEnemy(attacker: Fighter): TokenDocument.Implementation {
  if (!targetedTokens().length) throw new Refusal("SAGA.Refusal.noOpponent");
  const target = soleTarget();
  const own = combatantOf(attacker, target);
  if (own && combatantIn(own.parent, target)?.side === own.side) throw new Refusal("SAGA.Refusal.noOpponent");
  return target;
}

function planOrRefusal(attacker: Fighter, target?: TokenDocument.Implementation): AttackPlan | Refusal {
  try {
    const plan = planAttack(attacker, target ?? usualTarget(combatantOf(attacker)) ?? targetedEnemy(attacker));
    return whyNotOneClick(plan) ?? plan;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/**
 * The GM's creatures attack together, on one card, each as it last did. Each strikes `target` if one is named,
 * or else its own opponent, or else the targeted token.
 */
export function groupAttack(
  actors: readonly (Actor.Implementation | null)[] = selectedTokens().map(({ actor }) => actor),
  target?: TokenDocument.Implementation,
): Posted {
  return inAttackTurn(actors, async () => {
    requireGM();
    const attackers = [...new Set(actors.map(requireFighter))];
    for (const attacker of attackers) requireInWorld(attacker);
    const outcomes = attackers.map((attacker) => planOrRefusal(attacker, target));
    const able = outcomes.flatMap((outcome) => (outcome instanceof Refusal ? [] : outcome));
    if (!able.length) throw outcomes[0] ?? new Refusal("SAGA.Refusal.noAttackers");
    const unable = attackers.filter((_, index) => outcomes[index] instanceof Refusal);
    const names = game.i18n.getListFormatter().format(unable.map((actor) => participantOf(actor).name));
    if (unable.length) notify("info", t("SAGA.Attack.leftOut", { names }));

    // They are planned again, now that each knows who else is closing in.
    const allowed = able.filter(isAllowed);
    const closing = allowed.filter(({ choice, token }) => choice.mode !== "missile" && !token?.hidden);
    const joining = new Map(closing.map(({ attacker, defender }) => [attacker.uuid, defender.uuid]));
    const plans = allowed.map((plan) => planAttack(plan.attacker, plan.target, {}, joining));
    return plans.length ? strike(plans) : undefined;
  });
}
