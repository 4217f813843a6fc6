import { isFighter } from "../data/actor/fighter.ts";
import { type PastAttack, pastAttacks } from "../data/message/assault.ts";
import type { Contender } from "../rules/combat/initiative.ts";

/** One combatant's place in a fight, derived from the chat log and from what was declared. */
export interface Standing {
  combatant: Combatant.Implementation;
  lastAttack: PastAttack | null;
  opponent: Combatant.Implementation | null;
  ignoring: string[];
  acted: boolean;
}

export function standingsIn(combat: Combat.Implementation): Map<string, Standing> {
  const attacks = pastAttacks().filter(({ moment }) => moment?.combat === combat.id);
  const lastAttacks = new Map(attacks.map((attack) => [attack.attacker.actor, attack]));
  const byActor = new Map(combat.combatants.map((combatant) => [combatant.actor?.uuid, combatant]));

  return new Map(
    combat.combatants.map((combatant) => {
      const { opponent: named, ignoring = [], passed } = combatant.declared;
      const lastAttack = lastAttacks.get(combatant.actor?.uuid ?? "") ?? null;
      const struck = lastAttack && lastAttack.choice.mode !== "missile" ? byActor.get(lastAttack.target.actor) : null;
      const other = named?.after === (lastAttack?.message ?? null) ? combat.combatants.get(named.id ?? "") : struck;
      const opponent = other?.isFighting && combatant.isFighting ? other : null;
      const acted = combat.started && (passed === combat.round || lastAttack?.moment?.round === combat.round);
      // Nobody can fight an opponent and ignore them too.
      const standing = {
        combatant,
        lastAttack,
        opponent,
        acted,
        ignoring: ignoring.filter((id) => id !== opponent?.id),
      };
      return [combatant.id ?? "", standing];
    }),
  );
}

/** Those who count for first strike and outnumbering. Counting the hidden would give them away. */
export function contendersIn(standings: Map<string, Standing>): Contender[] {
  return [...standings].flatMap(([id, { combatant, opponent, ignoring }]) => {
    const { actor, side } = combatant;
    if (!isFighter(actor) || !combatant.isFighting || combatant.isConcealed) return [];
    return { id, side, accuracy: actor.system.stance.accuracy.total, opponent: opponent?.id ?? null, ignoring };
  });
}

/** An actor's combatant, in the encounter on view if it is in that one. */
export function combatantOf({ uuid }: { uuid: string }): Combatant.Implementation | null {
  for (const combat of [game.combat, ...game.combats.filter(({ started }) => started)]) {
    const combatant = combat?.combatants.find(({ actor }) => actor?.uuid === uuid);
    if (combatant) return combatant;
  }
  return null;
}
