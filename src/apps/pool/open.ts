import { poolAttack } from "../../actions/pool/attack.ts";
import { requireInWorld } from "../../actions/record.ts";
import type { PoolCharacter } from "../../data/actor/pool-character.ts";
import { targetedTokens } from "../../foundry/actors.ts";
import { requirePoolCharacter } from "../../queries/pool/character.ts";
import { whyAsk } from "../../queries/pool/fight.ts";
import { PoolAttackWindow } from "./attack-window.ts";
import { PoolRollWindow, type RollPurpose } from "./roll-window.ts";

export async function openPoolRoll(purpose: RollPurpose): Promise<void> {
  await new PoolRollWindow(purpose).render({ force: true });
}

export async function openPoolAttack(actor: PoolCharacter, weapon?: Item.OfType<"poolWeapon">): Promise<void> {
  requireInWorld(actor);
  await new PoolAttackWindow(actor, weapon).render({ force: true });
}

/** One click, unless there is something to ask: whom, whether that target is meant, or whether the fallen may strike. */
export function quickPoolAttack(
  attacker: Actor.Implementation | null,
  weapon?: Item.OfType<"poolWeapon">,
): Promise<unknown> {
  const actor = requirePoolCharacter(attacker);
  const targets = targetedTokens();
  const isPlain = targets.length > 0 && actor.system.canAct && !targets.some((target) => whyAsk(actor, target));
  return isPlain ? poolAttack(actor, { weapon }) : openPoolAttack(actor, weapon);
}
