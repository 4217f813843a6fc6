import { attack } from "../../actions/attack/attack.ts";
import { requireOwner } from "../../actions/permission.ts";
import { requireInWorld } from "../../actions/record.ts";
import { planAttack, usualChoice, whyNotOneClick } from "../../queries/attack/plan-attack.ts";
import { requireFighter } from "../../data/actor/fighter.ts";
import { hasAttacked, isAlly, soleTarget } from "../../queries/encounter/fight.ts";
import type { AttackChoice } from "../../rules/attack/attack-choice.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type AttackRequest, AttackWindow } from "./window.ts";

function choiceOf(item?: Item.Implementation | null): Partial<AttackChoice> {
  return item === undefined ? {} : { itemId: item?.id ?? null };
}

/** With no item, the attack is with whatever is in hand. Null asks for bare hands. */
export async function openAttack(
  actor: Actor.Implementation,
  item?: Item.Implementation | null,
  request: AttackRequest = {},
): Promise<void> {
  const attacker = requireFighter(actor);
  requireInWorld(attacker);
  requireOwner(attacker);
  const target = request.target ?? soleTarget();
  const { choice } = usualChoice(attacker, target, choiceOf(item));
  await new AttackWindow(attacker, choice, { ...request, target }).render({ force: true });
}

/** One click, as last time. The dialog opens for a first attack, and whenever there is something to decide. */
export async function repeatAttack(
  actor: Actor.Implementation,
  item?: Item.Implementation | null,
  request: AttackRequest = {},
): Promise<void> {
  const attacker = requireFighter(actor);
  requireInWorld(attacker);
  const target = request.target ?? soleTarget();
  const { choice, sameFight } = usualChoice(attacker, target, choiceOf(item));
  const isClear = (): boolean => {
    try {
      const plan = planAttack(attacker, target, choice);
      // When one quiver runs out, the next may hold something too good to waste.
      return !whyNotOneClick(plan) && plan.choice.ammunitionId === choice.ammunitionId;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  // A target may be left over from binding a friend's wound.
  const isMeant = !isAlly(actor, target) || hasAttacked(actor, target.actor?.uuid);
  // A creature's attack that is picked by name needs no first look.
  if ((sameFight || item?.type === "attack") && isMeant && isClear())
    await attack(actor, { ...choice, ...request, target, once: true });
  else await openAttack(actor, item, { ...request, target });
}
