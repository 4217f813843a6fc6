import type { PoolCharacter } from "../../data/actor/pool-character.ts";
import { type Exchange, exchangeIn } from "../../rules/pool/answers.ts";
import type { HarmChange } from "../../rules/pool/changes.ts";
import { willpowerDue } from "../../rules/pool/harm.ts";
import { type Entry, historyOf } from "../../rules/record/record.ts";
import { combatantOf } from "../encounter/fight.ts";

export type AttackMessage = ChatMessage.OfType<"poolAttack">;

export function isPoolAttack(message: ChatMessage.Implementation | undefined): message is AttackMessage {
  return message?.type === "poolAttack";
}

function poolAttacks(): AttackMessage[] {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  return messages.filter(isPoolAttack);
}

/** An attack without a success misses outright, and waits for nobody. */
export function exchangeOf({ id, system }: AttackMessage, defender: PoolCharacter): Exchange {
  const exchange = exchangeIn(defender.system.record, id ?? "", defender.uuid);
  return system.successes ? exchange : { ...exchange, waitsFor: null };
}

export function openAttacksOn(defender: PoolCharacter): AttackMessage[] {
  return poolAttacks().filter(
    (message) =>
      message.system.targets.some(({ actor }) => actor === defender.uuid) && exchangeOf(message, defender).waitsFor,
  );
}

function roundName(combat: Combat.Implementation | null | undefined): string | null {
  return combat?.started ? `${combat.id}:${combat.round}` : null;
}

/** Names the round that an actor is fighting in, or null outside a fight. */
export function roundOf(actor: Actor.Implementation): string | null {
  return roundName(combatantOf(actor)?.parent);
}

export function hasEverAttacked({ uuid }: PoolCharacter, target: TokenDocument.Implementation): boolean {
  return poolAttacks().some(
    ({ system }) => system.attacker === uuid && system.targets.some(({ actor }) => actor === target.actor?.uuid),
  );
}

export function hasAttacked({ actor, parent }: Combatant.Implementation): boolean {
  const round = roundName(parent);
  return (
    round !== null &&
    actor?.type === "poolCharacter" &&
    poolAttacks().some(({ system }) => system.attacker === actor.uuid && system.round === round)
  );
}

const willpowerKey = (actor: PoolCharacter, due: string): string => `will:${due}:${actor.uuid}`;

/** `due` is the blow or round that called for the roll. */
export function willpowerRollFor(actor: PoolCharacter, due: string): Entry<HarmChange> | null {
  return historyOf(actor.system.record, willpowerKey(actor, due)).standing;
}

/** A player who undid one of these could roll Willpower a second time, or see the dice of a blind dodge. */
export function mayUndoHarm(actor: PoolCharacter, { id, change }: Entry<HarmChange>): boolean {
  const isFinal = change.kind === "willpower" || change.dodge?.seenBy === "gm" || willpowerRollFor(actor, id);
  return !isFinal || game.user.isGM;
}

/** The Willpower roll that someone owes now. A round that the GM has stepped back into is not rolled for twice. */
export function owedWillpower(actor: PoolCharacter): { due: string; key: string } | null {
  const { harm, body } = actor.system;
  const due = willpowerDue(harm, body, roundOf(actor));
  return due === null || willpowerRollFor(actor, due) ? null : { due, key: willpowerKey(actor, due) };
}
