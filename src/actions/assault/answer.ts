import { isCharacter } from "../../data/actor/character.ts";
import type { Fighter } from "../../data/actor/fighter.ts";
import { type AssaultMessage, isAssault } from "../../data/message/assault.ts";
import {
  followersOf,
  isHelpless,
  isWaiting,
  protectionAgainst,
  type Threat,
  threatAt,
  threatsOf,
} from "../../queries/assault/threats.ts";
import { rollDie } from "../../dice/saga-roll.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import {
  type Answer,
  ANSWERS,
  damageRange,
  dodged,
  type DodgePolicy,
  dodgeRefusal,
  type Hit,
  resisted,
  submitted,
  taken,
  wantsToDodge,
} from "../../rules/assault/answers.ts";
import { rollToResist } from "../../rules/assault/assault.ts";
import type { Change, Health, Outcome } from "../../rules/health/health.ts";
import type { ToHit } from "../../rules/attack/to-hit.ts";
import type { Entry } from "../../rules/record/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { changeHealth, rollInjury, undoEntry } from "../health/health.ts";
import { requireGM, requireOwner } from "../permission.ts";

export function answersTo({ assault, message }: Threat): Answer[] {
  if (assault.kind !== "shock") return ["resist"];
  return message.system.demand && assault.depth === 0 ? ["dodge", "take", "submit"] : ["dodge", "take"];
}

export function resistanceOf({ assault }: Threat, { system: { level, attributes } }: Fighter): ToHit {
  const { str, dex, tou, int } = attributes;
  return rollToResist(assault, {
    level,
    attributes: { str: str.value, dex: dex.value, tou: tou.value, int: int.value },
  });
}

function answerable(message: AssaultMessage, place: string): { threat: Threat; victim: Fighter } {
  const threat = game.messages.has(message.id ?? "") ? threatAt(message, place) : undefined;
  if (!threat) throw new Refusal("SAGA.Refusal.noThreat");
  if (!threat.victim) throw new Refusal("SAGA.Refusal.targetGone");
  requireOwner(threat.victim);
  if (threat.assault.secret) requireGM();
  return { threat, victim: threat.victim };
}

/** Rolls every die that an answer could need, and returns how it changes whatever health it then meets. */
async function prepare(
  id: string,
  threat: Threat,
  victim: Fighter,
  answer: Answer,
): Promise<(health: Health) => Outcome> {
  const { assault, blow } = threat;
  if (answer === "submit") return submitted;
  if (answer === "dodge") return (health) => dodged(health, assault.formidability, isHelpless(victim));

  const rollHit = async (): Promise<Hit> => {
    // Dice that have been seen stand, or an undo would be a free reroll.
    const seen = victim.system.record
      .filter(({ key, change }) => key === threat.key && change.kind === "take")
      .map(({ change }) => change);
    const protection = protectionAgainst(threat, victim);
    const coverDie = seen.find(({ die }) => die)?.die ?? (protection.coverPercent < 100 ? await rollDie(10) : 1);
    const injury = await rollInjury(
      victim,
      id,
      assault.wound,
      blow.moment,
      seen.find(({ woundDice }) => woundDice)?.woundDice,
    );
    return { power: assault.power, protection, coverDie, injury };
  };
  if (answer === "take") {
    const hit = await rollHit();
    return (health) => taken(health, hit);
  }
  const roll = { die: await rollDie(20), needed: resistanceOf(threat, victim).needed };
  const hit = assault.power > 0 ? await rollHit() : null;
  return (health) => resisted(health, roll, hit);
}

function enterAnswer(
  id: string,
  threat: Threat,
  victim: Fighter,
  outcome: (health: Health) => Outcome,
): Promise<boolean> {
  const { key, message, place, undos } = threat;
  return changeHealth(victim, {
    ...{ id, key, message: message.id, undoes: null, undosSeen: undos },
    apply({ state, record }) {
      if (!threatAt(message, place, record)?.struck) throw new Refusal("SAGA.Refusal.noThreat");
      return outcome(state);
    },
  });
}

/** Dodges, takes, submits to or rolls against an assault. Resolves to false if it had been answered already. */
export async function answer(message: AssaultMessage, choice: Answer, place = "0.0"): Promise<boolean> {
  const { threat, victim } = answerable(message, place);
  if (!answersTo(threat).includes(requireOneOf("choice", choice, ANSWERS)))
    throw new Refusal("SAGA.Refusal.wrongAnswer");
  if (threat.standing) return false;
  const id = foundry.utils.randomID();
  return enterAnswer(id, threat, victim, await prepare(id, threat, victim, choice));
}

/** Reverses an answer and all that followed from it, so that the assault waits again. */
export async function undoAnswer(message: AssaultMessage, place = "0.0"): Promise<boolean> {
  const { threat, victim } = answerable(message, place);
  if (!threat.standing) return false;
  // Whoever could take back their own roll could roll until it suited them.
  if (threat.assault.kind !== "shock") requireGM();
  const followers = followersOf(threat);
  // Nor may a player take a blow to learn that it is poisoned, and then dodge it after all.
  if (!game.user.isGM && followers.some(({ struck, assault }) => struck && !assault.secret))
    throw new Refusal("SAGA.Refusal.undoSeen");
  for (const { standing } of followers.reverse()) if (standing) await undoEntry(victim, standing);
  return undoEntry(victim, threat.standing);
}

/** Undoes any entry of a record, by the rules of its assault if it answers one. */
export async function undoChange(actor: Fighter, entry: Entry<Change>): Promise<boolean> {
  const message = game.messages.get(entry.message ?? "");
  const threat = isAssault(message) && threatsOf(message).find(({ standing }) => standing?.id === entry.id);
  return threat ? undoAnswer(threat.message, threat.place) : undoEntry(actor, entry);
}

/** Players are always asked, and so is the GM when terms are offered or an answer was undone. */
function policyFor({ victim, message, assault, undos }: Threat): DodgePolicy {
  if (!victim || undos) return "ask";
  if (assault.secret) return "always";
  const offered = message.system.demand && assault.depth === 0 && assault.kind === "shock";
  return isCharacter(victim) || victim.hasPlayerOwner || offered ? "ask" : victim.system.dodgePolicy;
}

async function answerOneByPolicy(threat: Threat): Promise<boolean> {
  const { victim, assault } = threat;
  const policy = policyFor(threat);
  if (!victim || policy === "ask") return false;
  const id = foundry.utils.randomID();
  if (assault.kind !== "shock") return enterAnswer(id, threat, victim, await prepare(id, threat, victim, "resist"));

  const [dodge, take] = [await prepare(id, threat, victim, "dodge"), await prepare(id, threat, victim, "take")];
  const { most } = damageRange(assault.power, protectionAgainst(threat, victim));
  return enterAnswer(id, threat, victim, (health) => {
    const able = !dodgeRefusal(health, assault.formidability, isHelpless(victim));
    return able && wantsToDodge(policy, most, health.hp.value) ? dodge(health) : take(health);
  });
}

/** Answers for the GM's own creatures, and rolls secret hazards and risks, down to the end of each chain. */
export async function answerByPolicy(message: AssaultMessage): Promise<void> {
  for (const { place } of threatsOf(message)) {
    const threat = threatAt(message, place);
    if (threat && isWaiting(threat)) await answerOneByPolicy(threat);
  }
}
