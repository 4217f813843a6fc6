import { fighterAt, isGuarded, planSkill } from "../../queries/skills/plan-skill.ts";
import { answerRequest, fallAfter, retrySkill } from "../../actions/skills/skills.ts";
import { applyTreatment, treatmentState } from "../../actions/health/treatment.ts";
import { CLOCK, hasFallen, type RequestMessage, rollFollowing, type SkillMessage } from "../../data/message/skill.ts";
import { isUnseen } from "../../data/message/participant.ts";
import { knownSkills } from "../../queries/skills/skills.ts";
import { mayInspect } from "../../foundry/actors.ts";
import { t } from "../../foundry/text.ts";
import { MINUTE } from "../../rules/health/wounds.ts";
import { d20Chance } from "../../rules/odds/dice-odds.ts";
import { Refusal } from "../../rules/refusal.ts";
import { readNumber } from "../base/number-input.ts";
import type { LiveCard } from "../chat/live-card.ts";
import { duration } from "../time/duration.ts";

function wait(seconds: number): string {
  return seconds < MINUTE ? t("SAGA.Skill.seconds", { seconds }) : duration(seconds);
}

function retryView(message: SkillMessage, isOwner: boolean): object | null {
  const seconds = message.system.secondsToRetry;
  if (seconds === null) return null;
  if (rollFollowing(message.id, message.system.actor)) return { done: true };
  // The length of a wait is the margin, and the margin gives away the difficulty.
  const isSecret = message.system.consequence === "wait" && isGuarded(message.system.choice);
  const text = isSecret ? t("SAGA.Skill.retryLater") : t("SAGA.Skill.retryIn", { time: wait(seconds) });
  return { wait: seconds > 0 && text, offered: isOwner, early: seconds > 0 && !game.user.isGM };
}

export const skillCard: LiveCard<SkillMessage> = {
  template: "skills/roll-card",
  watches: ({ id, system }) => [CLOCK, id ?? "", system.actor, system.choice.patient ?? []].flat(),

  view(message) {
    const { name, die, needed, parts, choice, outcome, patientName } = message.system;
    const actor = fighterAt(message.system.actor);
    const treatment = treatmentState(message);
    const mayTreat = !!fighterAt(choice.patient)?.isOwner;
    if (!message.isContentVisible) {
      // A bone goes into its cast however the roll went, so offering that gives nothing away.
      const setting = message.system.consequence === "set" && (mayTreat || message.isAuthor);
      return {
        hidden: true,
        ...((message.isAuthor || setting) && { name, patientName }),
        ...(setting && { treatment, mayTreat }),
      };
    }
    const { success, margin, result } = outcome;
    const isOwner = !!actor?.isOwner;
    const open = !isGuarded(choice);
    const verdict = `SAGA.Skill.${success ? "success" : "failure"}`;
    return {
      ...{ name, patientName, die, success, treatment, mayTreat },
      verdict: open && margin ? t(`${verdict}By`, { margin: Math.abs(margin) }) : t(verdict),
      needed: open && t("SAGA.Skill.against20", { needed }),
      parts: open && (game.user.isGM || (!!actor && mayInspect(actor))) && parts,
      result: result && t(`SAGA.Skill.result.${result}`),
      retry: retryView(message, isOwner),
      mayFall: result === "fall" && isOwner && !hasFallen(message),
    };
  },

  actions: {
    retry: retrySkill,
    treat: applyTreatment,
    fall(message, button) {
      const height = button.parentElement?.querySelector("input");
      return height && fallAfter(message, readNumber(height) ?? 0);
    },
  },
};

/** Null once the skill, or a preset that was asked for, has been deleted. */
function neededOf({ system }: RequestMessage, uuid: string): number | null {
  const actor = fighterAt(uuid);
  const skill = actor && knownSkills(actor.itemTypes.discipline).get(system.skill);
  try {
    return skill ? planSkill(actor, skill, system.choice).needed : null;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export const requestCard: LiveCard<RequestMessage> = {
  template: "skills/request-card",
  watches: ({ id, system }) => [id ?? "", ...system.asked.map(({ actor }) => actor)],

  view(message) {
    const { name, choice, asked } = message.system;
    const rows = asked
      .filter((party) => !isUnseen(party))
      .map(({ actor, name }) => {
        const isOwner = !!fighterAt(actor)?.isOwner;
        const roll = rollFollowing(message.id, actor);
        const verdict = roll?.isContentVisible ? (roll.system.outcome.success ? "success" : "failure") : "rolled";
        const needed = isOwner && !roll && !isGuarded(choice) ? neededOf(message, actor) : null;
        const odds = needed === null ? null : { needed, percent: 100 * d20Chance(needed) };
        return { actor, name, isOwner, odds, state: roll ? verdict : "waiting", mayRoll: isOwner && !roll };
      });
    const presets = isGuarded(choice) ? [] : [choice.feat ?? [], choice.circumstances ?? []].flat();
    return {
      name,
      presets: presets.join(", "),
      rows: rows.filter(({ isOwner }) => isOwner || message.isContentVisible),
    };
  },

  actions: { answer: (message, button) => answerRequest(message, button.dataset.actor ?? "") },
};
