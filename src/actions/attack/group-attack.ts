import { isCreature } from "../../data/actor/creature.ts";
import { type Fighter, requireFighter } from "../../data/actor/fighter.ts";
import { participantOf } from "../../data/message/participant.ts";
import { selectedTokens, targetedTokens } from "../../foundry/actors.ts";
import { notify, t } from "../../foundry/text.ts";
import { attackOf } from "../../queries/attack/creature-attacks.ts";
import { reaches } from "../../queries/attack/reach.ts";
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

/** Only a map can show that a target is too far off. */
function whyNoneReaches(plan: AttackPlan): Refusal | null {
  const { attacker, choice, target } = plan;
  const isShort = isCreature(attacker) && reaches(attackOf(attacker, choice.itemId), plan) === false;
  const details = { name: participantOf(attacker, plan.token).name, target: target.name };
  return isShort ? new Refusal("SAGA.Refusal.noneReaches", details) : null;
}

function planOrRefusal(attacker: Fighter, target?: TokenDocument.Implementation): AttackPlan | Refusal {
  try {
    const plan = planAttack(attacker, target ?? usualTarget(combatantOf(attacker)) ?? targetedEnemy(attacker));
    const obstacle = whyNotOneClick(plan);
    if (obstacle && obstacle.key !== "SAGA.Refusal.outOfRange") return obstacle;
    return whyNoneReaches(plan) ?? obstacle ?? plan;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function isPlan(outcome: AttackPlan | Refusal): outcome is AttackPlan {
  return !(outcome instanceof Refusal);
}

function tellLeftOut(attackers: readonly Fighter[], outcomes: readonly (AttackPlan | Refusal)[]): void {
  const byReason = Map.groupBy(attackers, (_, index) => {
    const outcome = outcomes[index];
    if (!(outcome instanceof Refusal)) return null;
    return outcome.key === "SAGA.Refusal.noneReaches" ? "SAGA.Attack.outOfReach" : "SAGA.Attack.leftOut";
  });
  for (const [reason, unable] of byReason) {
    const names = game.i18n.getListFormatter().format(unable.map((actor) => participantOf(actor).name));
    if (reason) notify("info", t(reason, { names }));
  }
}

/** They are planned again, now that each knows who else is closing in. */
async function strikeTogether(allowed: readonly AttackPlan[]): Posted {
  const closing = allowed.filter(({ choice, token }) => choice.mode !== "missile" && !token?.hidden);
  const joining = new Map(closing.map(({ attacker, defender }) => [attacker.uuid, defender.uuid]));
  const plans = allowed.map((plan) => planAttack(plan.attacker, plan.target, {}, joining));
  return plans.length ? strike(plans) : undefined;
}

/**
 * The GM's creatures attack together, on one card, each with an attack that reaches. Each strikes `target` if one is
 * named, or else its own opponent, or else the targeted token. Second attacks go on a second card, and so on.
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
    if (!outcomes.some(isPlan)) throw outcomes[0] ?? new Refusal("SAGA.Refusal.noAttackers");
    tellLeftOut(attackers, outcomes);

    let plans = outcomes.filter(isPlan).filter(isAllowed);
    const first = await strikeTogether(plans);
    for (let made = 1; plans.length; made++) {
      const more = plans.filter(({ attacker }) => isCreature(attacker) && attacker.system.attacksPerRound > made);
      plans = more
        .map((plan) => planOrRefusal(plan.attacker, plan.target))
        .filter(isPlan)
        .filter(isAllowed);
      await strikeTogether(plans);
    }
    return first;
  });
}
