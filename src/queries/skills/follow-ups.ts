import type { Fighter } from "../../data/actor/fighter.ts";
import type { SkillMessage } from "../../data/message/skill.ts";
import type { FollowUp, FollowUps } from "../../rules/skills/follow-ups.ts";
import { secondsLeft } from "../../rules/skills/skill-roll.ts";
import { now } from "../../settings/clock.ts";
import { sentAt } from "../record.ts";

export function followUpsOf({ system: { followUps }, uuid }: Fighter): FollowUps {
  return followUps.actor === uuid ? followUps : { latest: [], closedUpTo: 0 };
}

/** What an actor has done about a card. It is "closed" if the card is too old to tell, and null while it is open. */
export function followUpOf(message: ChatMessage.Implementation, actor: Fighter): FollowUp | "closed" | null {
  const { latest, closedUpTo } = followUpsOf(actor);
  return latest.find(({ card }) => card === message.id) ?? (sentAt(message) <= closedUpTo ? "closed" : null);
}

/** The time left until a failure may be tried again, or null if it never may. */
export function secondsToRetry({ system: { outcome, time } }: SkillMessage): number | null {
  return outcome.retrySeconds === null ? null : secondsLeft(outcome.retrySeconds, time, now());
}
