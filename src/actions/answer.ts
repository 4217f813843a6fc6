import { isCharacter } from "../data/actor/character.ts";
import type { Fighter } from "../data/actor/fighter.ts";
import type { AssaultMessage } from "../data/message/assault.ts";
import { isHelpless, isWaiting, protectionAgainst, type Threat, threatAt, threatsOf } from "../data/message/threats.ts";
import { rollDie } from "../dice/saga-roll.ts";
import { requireOneOf } from "../rules/arguments.ts";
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
} from "../rules/assault/answers.ts";
import { rollToResist } from "../rules/assault/assault.ts";
import type { Health, Outcome } from "../rules/assault/health.ts";
import type { ToHit } from "../rules/combat/to-hit.ts";
import { Refusal } from "../rules/refusal.ts";
import { changeHealth, rollInjury, undoEntry } from "./health.ts";
import { requireGM, requireOwner } from "./permission.ts";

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
    const protection = protectionAgainst(threat, victim);
    const coverDie = protection.coverPercent < 100 ? await rollDie(10) : 1;
    return {
      power: assault.power,
      protection,
      coverDie,
      injury: await rollInjury(victim, id, assault.wound, blow.moment),
    };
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

/** Reverses an answer, so that the assault waits again. */
export async function undoAnswer(message: AssaultMessage, place = "0.0"): Promise<boolean> {
  const { threat, victim } = answerable(message, place);
  // Whoever could take back their own roll could roll until it suited them.
  if (threat.assault.kind !== "shock") requireGM();
  return threat.standing ? undoEntry(victim, threat.standing) : false;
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
