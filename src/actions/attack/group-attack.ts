import { type Fighter, requireFighter } from "../../data/actor/fighter.ts";
import { participantOf } from "../../data/message/participant.ts";
import { combatantOf } from "../../queries/encounter/fight.ts";
import { selectedTokens, targetedTokens } from "../../foundry/actors.ts";
import { notify, t } from "../../foundry/text.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ATTACKS, type Posted, strike } from "./attack.ts";
import { usualTarget } from "../encounter/engage.ts";
import { requireGM } from "../permission.ts";
import { boutBetween, completeChoice, hasStruckThisRound, soleTarget } from "../../queries/attack/bout.ts";
import { type AttackPlan, planAttack } from "../../queries/attack/plan-attack.ts";
import { inTurn } from "../queue.ts";

/** The GM's target may be left over from something else, so it never turns a creature on its own side. */
function targetedEnemy(attacker: Fighter): TokenDocument.Implementation {
  if (!targetedTokens().length) throw new Refusal("SAGA.Refusal.noOpponent");
  const target = soleTarget();
  const side = combatantOf(attacker)?.side;
  if (side && target.actor && combatantOf(target.actor)?.side === side) throw new Refusal("SAGA.Refusal.noOpponent");
  return target;
}

function planFor(attacker: Fighter, target?: TokenDocument.Implementation, joining?: Map<string, string>): AttackPlan {
  const bout = boutBetween(attacker, target ?? usualTarget(attacker) ?? targetedEnemy(attacker), joining);
  if (hasStruckThisRound(bout)) throw new Refusal("SAGA.Refusal.struckAlready");
  const plan = planAttack(bout, completeChoice(bout).choice);
  if (plan.obstacles[0]) throw plan.obstacles[0];
  return plan;
}

/**
 * The GM's creatures attack together, on one card, each as it last did. Each strikes `target` if one is named,
 * or else its own opponent, or else the targeted token.
 */
export function groupAttack(
  actors: readonly (Actor.Implementation | null)[] = selectedTokens().map(({ actor }) => actor),
  target?: TokenDocument.Implementation,
): Posted {
  return inTurn(ATTACKS, async () => {
    requireGM();
    const able: AttackPlan[] = [];
    const unable = new Map<Fighter, Refusal>();
    for (const attacker of new Set(actors.map(requireFighter))) {
      try {
        able.push(planFor(attacker, target));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        unable.set(attacker, error);
      }
    }
    if (!able.length) throw [...unable.values()][0] ?? new Refusal("SAGA.Refusal.noAttackers");
    if (unable.size)
      notify(
        "info",
        t("SAGA.Attack.leftOut", { names: [...unable.keys()].map((actor) => participantOf(actor).name).join(", ") }),
      );

    // They are planned again, now that each knows who else is closing in.
    const closing = able.filter(({ choice, bout }) => choice.mode !== "missile" && !bout.token?.hidden);
    const joining = new Map(closing.map(({ bout }) => [bout.attacker.uuid, bout.defender.uuid]));
    return strike(able.map(({ bout }) => planFor(bout.attacker, bout.target, joining)));
  });
}
