import { actorAt } from "../../foundry/actors.ts";
import { type Protection, suffered, UNPROTECTED } from "../../rules/assault/answers.ts";
import { type Assault, causeOf, endOfFollowers } from "../../rules/assault/assault.ts";
import type { Change } from "../../rules/health/health.ts";
import { type Entry, historyOf, type KeyHistory } from "../../rules/record/record.ts";
import { type Fighter, isFighter } from "../../data/actor/fighter.ts";
import { type AssaultMessage, assaultMessages, type Blow } from "../../data/message/assault.ts";

/** One assault on one target, as its message and the target's record say that it stands. */
export interface Threat extends KeyHistory<Change> {
  message: AssaultMessage;
  blow: Blow;
  /** Its place in the message: the blow, then the step of that blow's chain. */
  place: string;
  key: string;
  assault: Assault<number>;
  /** Null once the target is deleted. */
  victim: Fighter | null;
  /** False for a secondary assault whose cause has not been suffered. */
  struck: boolean;
}

export function threatsOfBlow(message: AssaultMessage, index: number, record?: readonly Entry<Change>[]): Threat[] {
  const blow = message.system.blows[index];
  if (!blow) return [];
  const actor = actorAt(blow.target.actor);
  const victim = isFighter(actor) ? actor : null;
  // An unlinked token inherits its base actor's record, so the key names the target too.
  const keyOf = (step: number): string => `${message.id}.${index}.${step}.${blow.target.actor}`;
  const historyAt = (step: number): KeyHistory<Change> => historyOf(record ?? victim?.system.record ?? [], keyOf(step));

  return blow.chain.map((assault, step) => {
    const causeStep = causeOf(blow.chain, step);
    const cause = historyAt(causeStep).standing?.change;
    const damage = -(cause?.hp ?? 0);
    return {
      ...historyAt(step),
      message,
      blow,
      place: `${index}.${step}`,
      key: keyOf(step),
      assault: cause && assault.levelFromDamage ? { ...assault, level: Math.ceil(damage) } : assault,
      victim,
      struck: causeStep < 0 || (cause !== undefined && suffered(cause) && (damage > 0 || !assault.needsDamage)),
    };
  });
}

export function threatsOf(message: AssaultMessage): Threat[] {
  return message.system.blows.flatMap((_, index) => threatsOfBlow(message, index));
}

export function threatAt(
  message: AssaultMessage,
  place: string,
  record?: readonly Entry<Change>[],
): Threat | undefined {
  return threatsOfBlow(message, Number.parseInt(place), record).find((threat) => threat.place === place);
}

/** The secondary assaults that hang from one, however deep, in the order of the chain. */
export function followersOf({ message, place }: Threat): Threat[] {
  const [blow = 0, step = 0] = place.split(".").map(Number);
  const threats = threatsOfBlow(message, blow);
  return threats.slice(
    step + 1,
    endOfFollowers(
      threats.map(({ assault }) => assault),
      step,
    ),
  );
}

export function isWaiting({ struck, standing, victim }: Threat): boolean {
  return struck && !standing && victim !== null;
}

/** Whatever is waiting for an answer, oldest first, by the UUID of its victim. */
export function waitingThreats(): Map<string, Threat[]> {
  const waiting = new Map<string, Threat[]>();
  for (const threat of assaultMessages().flatMap(threatsOf).filter(isWaiting)) {
    const { actor } = threat.blow.target;
    if (!waiting.get(actor)?.push(threat)) waiting.set(actor, [threat]);
  }
  return waiting;
}

/** The victim's armor as it is when they answer. */
export function protectionAgainst({ assault, blow }: Threat, { system: { stance } }: Fighter): Protection {
  if (!assault.armorApplies) return UNPROTECTED;
  const behindShield = assault.depth === 0 && blow.attack?.choice.behindShield;
  return {
    armor: stance.armor.total,
    coverPercent: stance.coverPercent,
    shield: behindShield ? stance.shieldProtection : 0,
  };
}

export function isHelpless(actor: Actor.Implementation): boolean {
  return actor.statuses.has("helpless");
}

/** Whether this user has something to answer on a message, whoever it was whispered to. */
export function threatensUser(message: AssaultMessage): boolean {
  return threatsOf(message).some(
    ({ victim, assault, struck }) => struck && victim?.isOwner && (!assault.secret || game.user.isGM),
  );
}
