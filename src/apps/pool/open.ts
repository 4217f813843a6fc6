import { poolAttack } from "../../actions/pool/attack.ts";
import { requirePoolCharacter } from "../../actions/pool/rolls.ts";
import type { PoolCharacter } from "../../data/actor/pool-character.ts";
import { isAlly } from "../../queries/encounter/fight.ts";
import { hasEverAttacked } from "../../queries/pool/fight.ts";
import { targetedTokens } from "../../foundry/actors.ts";
import { canAct } from "../../rules/pool/harm.ts";
import { PoolRollWindow, type RollPurpose } from "./roll-window.ts";
import { PoolAttackWindow } from "./attack-window.ts";

export async function openPoolRoll(purpose: RollPurpose): Promise<void> {
  await new PoolRollWindow(purpose).render({ force: true });
}

export async function openPoolAttack(actor: PoolCharacter, weapon?: Item.OfType<"poolWeapon">): Promise<void> {
  await new PoolAttackWindow(actor, weapon).render({ force: true });
}

/** One click, unless there is something to ask: whom, whether an ally is meant, or whether the fallen may strike. */
export function quickPoolAttack(attacker: Actor.Implementation, weapon?: Item.OfType<"poolWeapon">): Promise<unknown> {
  const actor = requirePoolCharacter(attacker);
  const targets = targetedTokens();
  const isMeant = targets.every((target) => !isAlly(actor, target) || hasEverAttacked(actor, target));
  const isPlain = targets.length > 0 && isMeant && canAct(actor.system.harm, actor.system.body);
  return isPlain ? poolAttack(actor, { weapon }) : openPoolAttack(actor, weapon);
}
