import type { Declarations } from "../../documents/combatant.ts";
import { combatantOf, standingsIn } from "../../queries/encounter/fight.ts";
import { isFighter } from "../../data/actor/fighter.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { SIDES } from "../../rules/encounter/initiative.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireGM, requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";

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
  if (others.side && requireOneOf("side", others.side, SIDES) !== combatant.side) requireGM();
  const { parent: combat, id } = combatant;
  if (!combat?.combatants.has(id ?? "")) throw new Refusal("SAGA.Refusal.targetGone");
  const after = standingsIn(combat).get(id ?? "")?.lastAttack?.message ?? null;
  await combatant.update({
    flags: { saga: { ...others, ...(opponent !== undefined && { opponent: { id: opponent, after } }) } },
  });
  if (game.user.isGM) await combat.reviewFirstStrike();
}

/** Targeting an enemy engages them: for a player's selected tokens or own character, or the GM's selected creatures. */
export async function engageTarget(
  [target, ...others]: readonly TokenDocument.Implementation[],
  chosen: readonly TokenDocument.Implementation[],
): Promise<void> {
  const enemy = target?.actor && !others.length ? combatantOf(target.actor) : null;
  if (!enemy?.parent) return;
  const selected = chosen.flatMap(({ actor }) => actor ?? []);
  // A GM selects a player's token merely by opening its sheet.
  const creatures = selected.filter(({ hasPlayerOwner }) => !hasPlayerOwner);
  const actors = game.user.isGM ? creatures : selected.length ? selected : [game.user.character ?? []].flat();
  const { parent: combat } = enemy;
  // A second target must see what the first has declared.
  await inTurn("engaging", async () => {
    const standings = standingsIn(combat);
    for (const actor of actors) {
      const standing = standings.get(combatantOf(actor)?.id ?? "");
      if (!standing || standing.opponent === enemy) continue;
      const { combatant, shooting } = standing;
      const closes = combatant.side !== enemy.side && isFighter(actor) && !shooting;
      if (closes && combatant.isOwner) await declare(combatant, { opponent: enemy.id });
    }
  });
}

/** An actor's opponent, or the mark that it last shot at, unless this user is not to know that they are there. */
export function usualTarget(actor: Actor.Implementation): TokenDocument.Implementation | null {
  const combatant = combatantOf(actor);
  const standing = combatant?.parent && standingsIn(combatant.parent).get(combatant.id ?? "");
  const mark =
    standing?.lastAttack?.choice.mode === "missile" ? combatantOf({ uuid: standing.lastAttack.target.actor }) : null;
  const other = standing?.opponent ?? mark;
  return other?.isFighting && (other.isOwner || !other.isConcealed) ? other.token : null;
}
