import { isCharacter } from "../../data/actor/character.ts";
import { isFighter } from "../../data/actor/fighter.ts";
import { type PastAttack, pastAttacks } from "../../data/message/assault.ts";
import { tokenOf } from "../../foundry/actors.ts";
import { type Contender, firstStrikers } from "../../rules/encounter/initiative.ts";

/** One combatant's place in a fight, derived from the chat log and from what was declared. */
export interface Standing {
  combatant: Combatant.Implementation;
  lastAttack: PastAttack | null;
  opponent: Combatant.Implementation | null;
  ignoring: string[];
  acted: boolean;
  fighting: boolean;
  /** They stand off with a bow or the like, and so engage nobody. */
  shooting: boolean;
}

function isShooting({ actor }: Combatant.Implementation, lastAttack: PastAttack | null): boolean {
  return isCharacter(actor)
    ? (actor.system.kit.main?.kind ?? "melee") !== "melee"
    : lastAttack?.choice.mode === "missile";
}

/** `round` is for looking ahead, to when those who are finishing this round will have dropped out. */
export function standingsIn(combat: Combat.Implementation, round = combat.round): Map<string, Standing> {
  const attacks = pastAttacks().filter(({ moment }) => moment?.combat === combat.id);
  const lastAttacks = new Map(attacks.map((attack) => [attack.attacker.actor, attack]));
  const byActor = new Map(combat.combatants.map((combatant) => [combatant.actor?.uuid, combatant]));

  return new Map(
    combat.combatants.map((combatant) => {
      const { opponent: named, ignoring = [], passed } = combatant.declared;
      const lastAttack = lastAttacks.get(combatant.actor?.uuid ?? "") ?? null;
      const struck = lastAttack && lastAttack.choice.mode !== "missile" ? byActor.get(lastAttack.target.actor) : null;
      const other = named?.after === (lastAttack?.message ?? null) ? combat.combatants.get(named.id ?? "") : struck;
      const fighting = combatant.fightsIn(round);
      const opponent = fighting && other?.fightsIn(round) ? other : null;
      const acted = combat.started && (passed === combat.round || lastAttack?.moment?.round === combat.round);
      // Nobody can fight an opponent and ignore them too.
      const standing = {
        combatant,
        lastAttack,
        opponent,
        acted,
        fighting,
        shooting: isShooting(combatant, lastAttack),
        ignoring: ignoring.filter((id) => id !== opponent?.id),
      };
      return [combatant.id ?? "", standing];
    }),
  );
}

/** Those who count for first strike and outnumbering. Counting the hidden would give them away. */
export function contendersIn(standings: Map<string, Standing>): Contender[] {
  return [...standings].flatMap(([id, { combatant, opponent, ignoring, fighting }]) => {
    const { actor, side } = combatant;
    if (!isFighter(actor) || !fighting || combatant.isConcealed) return [];
    return { id, side, accuracy: actor.system.stance.accuracy.total, opponent: opponent?.id ?? null, ignoring };
  });
}

/** A javelin stabs as well as it flies, and a throw or an aimed spell leaves the hand empty. */
function mayShootOrStrike({ combatant: { actor }, lastAttack }: Standing): boolean {
  if (!isCharacter(actor)) return false;
  const { main } = actor.system.kit;
  return main ? main.kind === "thrown" : lastAttack?.choice.mode === "missile";
}

/** Archers act with their side, however accurate their fists. So do throwers, until they are fighting hand to hand. */
export function firstStrikersIn(standings: Map<string, Standing>): string[] {
  const contenders = contendersIn(standings);
  const inMelee = new Set(contenders.flatMap(({ id, opponent }) => (opponent ? [id, opponent] : [])));
  return firstStrikers(contenders).filter((id) => {
    const standing = standings.get(id);
    return standing && (mayShootOrStrike(standing) ? inMelee.has(id) : !standing.shooting);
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

/** By their sides in an encounter, or outside one by their tokens' dispositions. */
export function isAlly(actor: Actor.Implementation, target: TokenDocument.Implementation): boolean {
  const [own, other] = [combatantOf(actor), target.actor && combatantOf(target.actor)];
  if (own && other) return own.side === other.side;
  return (tokenOf(actor) ?? actor.prototypeToken).disposition === target.disposition;
}
