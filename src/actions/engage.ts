import type { Declarations } from "../documents/combatant.ts";
import { combatantOf, standingsIn } from "../documents/fight.ts";
import { isFighter } from "../data/actor/fighter.ts";
import { isCharacter } from "../data/actor/character.ts";
import { selectedTokens, targetedTokens } from "../platform/actors.ts";
import { Refusal } from "../rules/refusal.ts";
import { requireGM, requireOwner } from "./permission.ts";

export interface Declaration extends Omit<Declarations, "opponent"> {
  /** The id of a combatant, or null to fight nobody. */
  opponent?: string | null;
}

/** Says whom a combatant fights or ignores, that they pass or escape, or (the GM only) which side they are on. */
export async function declare(
  combatant: Combatant.Implementation,
  { opponent, ...others }: Declaration,
): Promise<void> {
  requireOwner(combatant);
  if (others.side && others.side !== combatant.side) requireGM();
  const { parent: combat, id } = combatant;
  if (!combat?.combatants.has(id ?? "")) throw new Refusal("SAGA.Refusal.targetGone");
  const after = standingsIn(combat).get(id ?? "")?.lastAttack?.message ?? null;
  await combatant.update({
    flags: { saga: { ...others, ...(opponent !== undefined && { opponent: { id: opponent, after } }) } },
  });
  if (game.user.isGM) await combat.reviewFirstStrike();
}

function fightsHandToHand({ actor }: Combatant.Implementation, shotLast: boolean): boolean {
  if (!isFighter(actor)) return false;
  return isCharacter(actor) ? (actor.system.kit.main?.kind ?? "melee") === "melee" : !shotLast;
}

/** Targeting an enemy engages them, for the selected tokens or else for a player's own character. */
export async function engageTarget(): Promise<void> {
  const [target, ...others] = targetedTokens();
  const enemy = target?.actor && !others.length ? combatantOf(target.actor) : null;
  if (!enemy?.parent) return;
  const selected = selectedTokens().flatMap(({ actor }) => actor ?? []);
  const actors = selected.length || game.user.isGM ? selected : [game.user.character ?? []].flat();
  const standings = standingsIn(enemy.parent);
  for (const actor of actors) {
    const standing = standings.get(combatantOf(actor)?.id ?? "");
    if (!standing || standing.opponent === enemy) continue;
    const { combatant, lastAttack } = standing;
    const closes = combatant.side !== enemy.side && fightsHandToHand(combatant, lastAttack?.choice.mode === "missile");
    if (closes && combatant.isOwner) await declare(combatant, { opponent: enemy.id });
  }
}
