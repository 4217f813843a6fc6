import { poolAttack } from "../../actions/pool/attack.ts";
import { requirePoolCharacter } from "../../actions/pool/rolls.ts";
import type { PoolCharacter } from "../../data/actor/pool-character.ts";
import { targetedTokens } from "../../platform/actors.ts";
import { canAct } from "../../rules/pool/harm.ts";
import type { RollPurpose } from "./roll-window.ts";

export async function openPoolRoll(purpose: RollPurpose): Promise<void> {
  const { PoolRollWindow } = await import("./roll-window.ts");
  await new PoolRollWindow(purpose).render({ force: true });
}

export async function openPoolAttack(actor: PoolCharacter, weapon?: Item.OfType<"poolWeapon">): Promise<void> {
  const { PoolAttackWindow } = await import("./attack-window.ts");
  await new PoolAttackWindow(actor, weapon).render({ force: true });
}

/** One click, unless there is something to ask: whom to attack, or whether the fallen should strike at all. */
export function quickPoolAttack(attacker: Actor.Implementation, weapon?: Item.OfType<"poolWeapon">): Promise<unknown> {
  const actor = requirePoolCharacter(attacker);
  const isPlain = targetedTokens().length > 0 && canAct(actor.system.harm, actor.system.body);
  return isPlain ? poolAttack(actor, { weapon }) : openPoolAttack(actor, weapon);
}
