import { type Fighter, requireFighter } from "../../data/actor/fighter.ts";
import { participantOf, speakerOf } from "../../data/message/participant.ts";
import {
  hasFallen,
  isSkillRoll,
  type RequestMessage,
  rollFollowing,
  type SkillChoice,
  type SkillMessage,
} from "../../data/message/skill.ts";
import type { NamedSkill } from "../../queries/skills/skills.ts";
import { SagaRoll } from "../../dice/saga-roll.ts";
import { chosenMessageMode, postMessage } from "../../platform/chat.ts";
import { isAwake } from "../../rules/health/health.ts";
import { skillToSucceed } from "../../rules/skills/skill-roll.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sendFall } from "../assault/assault.ts";
import { requireGM, requireOwner } from "../permission.ts";
import { fighterAt, planSkill, isResisted, skillOf, targetOf } from "../../queries/skills/plan-skill.ts";
import { inTurn } from "../queue.ts";
import { applyTreatment, waitsForGM, woundsToTreat } from "../health/treatment.ts";

function patientOf({ patient: uuid, wound }: SkillChoice, { consequence }: NamedSkill): Fighter | null {
  if (!uuid) return null;
  const patient = fighterAt(uuid);
  if (patient && woundsToTreat(patient, consequence).some(({ id }) => id === wound)) return patient;
  throw new Refusal("SAGA.Refusal.nothingToTreat");
}

async function roll(actor: Fighter, key: string, given: SkillChoice, follows: string | null): Promise<SkillMessage> {
  requireOwner(requireFighter(actor));
  if (!isAwake(actor.system.health)) throw new Refusal("SAGA.Refusal.notAwake");
  const skill = skillOf(actor, key);
  const mode = skill.blind ? "blind" : (given.mode ?? chosenMessageMode());
  const choice = { opponent: isResisted(skill) ? (targetOf(actor)?.uuid ?? null) : null, ...given, mode };
  const { needed, parts } = planSkill(actor, skill, choice);
  const patient = patientOf(choice, skill);
  // Someone who throws real dice would see a blind roll.
  const d20 = await new SagaRoll("1d20").evaluate({ allowInteractive: mode !== "blind" });
  const { name, consequence } = skill;
  const system = {
    ...{ actor: actor.uuid, skill: key, name, consequence, choice, needed, parts, follows },
    die: d20.total,
    time: game.time.worldTime,
    patientName: patient ? speakerOf(participantOf(patient)).alias : "",
  };
  // An element in the content keeps Foundry from drawing the die itself; the card replaces it.
  const posted = await postMessage(
    { type: "skillRoll", content: "<div></div>", speaker: speakerOf(participantOf(actor)), rolls: [d20], system },
    mode,
  );
  const message: ChatMessage.Implementation | undefined = posted;
  if (!message || !isSkillRoll(message)) throw new Refusal("SAGA.Refusal.notSaved");
  if (patient?.isOwner && !waitsForGM(message)) await applyTreatment(message);
  return message;
}

/** With no choice it is the reference case, against the user's target. Anyone may try any skill, if only untrained. */
export function rollSkill(actor: Fighter, key: string, choice: SkillChoice = {}): Promise<SkillMessage> {
  return roll(actor, key, choice, null);
}

/** Rolls what a message asks of an actor, unless that has been done. */
function follow({ id, uuid, system }: SkillMessage | RequestMessage, actorUuid: string): Promise<SkillMessage> {
  return inTurn(uuid, async () => {
    const actor = fighterAt(actorUuid);
    if (!actor) throw new Refusal("SAGA.Refusal.targetGone");
    return rollFollowing(id, actorUuid) ?? roll(actor, system.skill, system.choice, id);
  });
}

/** The GM need not wait for the clock. */
export async function retrySkill(message: SkillMessage): Promise<SkillMessage> {
  const seconds = message.isContentVisible ? message.system.secondsToRetry : null;
  if (seconds === null || (seconds && !game.user.isGM)) throw new Refusal("SAGA.Refusal.noRetry");
  return follow(message, message.system.actor);
}

/** Sends the shock of a failed climb, once, as privately as the roll was made. */
export function fallAfter(message: SkillMessage, metres: number): Promise<void> {
  return inTurn(message, async () => {
    const { actor, outcome, choice } = message.system;
    const climber = fighterAt(actor);
    if (!message.isContentVisible || outcome.result !== "fall") throw new Refusal("SAGA.Refusal.noFall");
    if (!climber) throw new Refusal("SAGA.Refusal.targetGone");
    if (hasFallen(message)) return;
    const card = { speaker: speakerOf(participantOf(climber)), source: message.id ?? "", mode: choice.mode };
    await sendFall({ ...card, metres, climbing: true, targets: [climber] });
  });
}

/** Puts a card in chat from which each actor's owner rolls. */
export async function requestRoll(actors: readonly Fighter[], key: string, given: SkillChoice = {}): Promise<void> {
  requireGM();
  const [first] = actors.map(requireFighter);
  if (!first) throw new Refusal("SAGA.Refusal.nobodyAsked");
  const skill = skillOf(first, key);
  // A request that nobody could answer is refused here, while the GM can still mend it.
  for (const actor of actors) skillToSucceed({ ...given, skill: skillOf(actor, key), level: 0 });
  const mode = chosenMessageMode();
  // The answer to a private request is private too, and the GM must see it.
  const privately: SkillChoice = mode === "public" ? {} : { mode: mode === "self" ? "gm" : mode };
  const choice: SkillChoice = { opponent: null, ...privately, ...given };
  const asked = [...new Set(actors)].map((actor) => participantOf(actor));
  await postMessage({ type: "skillRequest", system: { skill: key, name: skill.name, choice, asked } }, mode);
}

export async function answerRequest(message: RequestMessage, actorUuid: string): Promise<SkillMessage> {
  if (!message.system.asked.some(({ actor }) => actor === actorUuid)) throw new Refusal("SAGA.Refusal.notAsked");
  return follow(message, actorUuid);
}
