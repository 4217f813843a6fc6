import { isPoolCharacter, type PoolCharacter } from "../../data/actor/pool-character.ts";
import { type Participant, participantOf } from "../../data/message/participant.ts";
import { type Exchange, exchangeIn } from "../../rules/pool/answers.ts";
import { encounterOf, isSameFight } from "../../rules/pool/exchange.ts";
import { Refusal } from "../../rules/refusal.ts";
import { now } from "../../settings/clock.ts";
import { combatantOf, hasAttacked, isAlly, whyLeftAlone } from "../encounter/fight.ts";
import { isClosed, waitingCards } from "../record.ts";

export type AttackMessage = ChatMessage.OfType<"poolAttack">;
export type Attacked = TokenDocument.Implementation | Actor.Implementation;

export function isPoolAttack(message: ChatMessage.Implementation | undefined): message is AttackMessage {
  return message?.type === "poolAttack";
}

/** Two tokens of one linked actor are one defender. */
export function poolTargets(attacked: Attacked[]): Participant[] {
  const targets = attacked.map((target) => {
    const [actor, token] = target.documentName === "Token" ? [target.actor, target] : [target, undefined];
    if (!actor) throw new Refusal("SAGA.Pool.Refusal.notPool", { name: target.name });
    const participant = participantOf(actor, token);
    if (!isPoolCharacter(actor)) throw new Refusal("SAGA.Pool.Refusal.acrossGames", { name: participant.name });
    return participant;
  });
  return [...new Map(targets.map((target) => [target.actor, target])).values()];
}

/** Why a target that may be left over from earlier is not struck with one click, if it is not. */
export function whyAsk(actor: PoolCharacter, target: TokenDocument.Implementation): Refusal | null {
  const isNewAlly = isAlly(actor, target) && !hasAttacked(actor, target.actor?.uuid ?? "");
  const ally = isNewAlly ? new Refusal("SAGA.Pool.Refusal.ally", { name: target.name }) : null;
  return whyLeftAlone(combatantOf(actor, target), target) ?? ally;
}

/** An attack without a success misses outright, and waits for nobody. */
export function exchangeOf(message: AttackMessage, defender: PoolCharacter): Exchange {
  const exchange = exchangeIn(defender.system.entries, message.id ?? "", defender.uuid);
  return message.system.successes && !isClosed(message, defender) ? exchange : { ...exchange, waitsFor: null };
}

/** Names the round that a combatant is fighting in, or null outside a fight. */
export function roundOf(combatant: Combatant.Implementation | null): string | null {
  const combat = combatant?.parent;
  return combat?.started ? `${combat.id}:${combat.round}` : null;
}

/** The attacks of the present fight that wait for a defender, oldest first. Any others wait on their cards alone. */
export function attacksOn(defender: PoolCharacter, combatant = combatantOf(defender)): AttackMessage[] {
  const present = { round: roundOf(combatant), time: now(), timestamp: Date.now() };
  return waitingCards(defender, "poolAttack").filter(({ system: { round, time = present.time }, timestamp }) => {
    // A bystander can be attacked from an encounter that they are no part of.
    const isBystander = !combatant && game.combats.has(encounterOf(round) ?? "");
    return isSameFight({ round: isBystander ? null : round, time, timestamp }, present);
  });
}
