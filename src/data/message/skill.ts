import type { MessageMode } from "../../platform/chat.ts";
import { type Situation, type SkillOutcome, skillOutcome } from "../../rules/skills/skill-roll.ts";
import { CONSEQUENCES } from "../../rules/skills/skills.ts";
import type { Part } from "../../rules/parts.ts";
import { choice, data, optionalText, quantity, text, wholeNumber } from "../fields.ts";
import type { Participant } from "./participant.ts";

const { ArrayField } = foundry.data.fields;

/** Watched as an actor is, by the cards that count down. */
export const CLOCK = "clock";

/** All that is chosen before a roll. Actors go by UUID. */
export interface SkillChoice extends Situation {
  /** The other party, whose own figure is used unless `opposed` is given. */
  opponent?: string | null;
  helper?: string | null;
  patient?: string | null;
  wound?: string | null;
  /** Only the GM is shown the difficulty. */
  secret?: boolean;
  mode?: MessageMode;
}

const rollSchema = () => ({
  actor: text(),
  skill: text(),
  name: text(),
  consequence: choice(CONSEQUENCES),
  choice: data<SkillChoice>(),
  die: wholeNumber(1, 1, 20),
  needed: quantity(11, -1e6, 1e6),
  parts: new ArrayField(data<Part>()),
  /** World time, in seconds. */
  time: quantity(0, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  patientName: text(),
  /** The id of the request that it answers, or of the failure that it tries again. */
  follows: optionalText(),
});

export type SkillMessage = ChatMessage.OfType<"skillRoll">;

export class SkillRollData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof rollSchema>,
  ChatMessage.Implementation
> {
  static readonly type = "skillRoll";
  static override defineSchema = rollSchema;

  get outcome(): SkillOutcome {
    return skillOutcome(this);
  }

  /** The world time left until a failure may be tried again, or null if it never may. */
  get secondsToRetry(): number | null {
    const { retrySeconds } = this.outcome;
    return retrySeconds === null ? null : Math.max(0, this.time + retrySeconds - game.time.worldTime);
  }
}

const requestSchema = () => ({
  skill: text(),
  name: text(),
  choice: data<SkillChoice>(),
  asked: new ArrayField(data<Participant>()),
});

export type RequestMessage = ChatMessage.OfType<"skillRequest">;

export class SkillRequestData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof requestSchema>,
  ChatMessage.Implementation
> {
  static readonly type = "skillRequest";
  static override defineSchema = requestSchema;
}

export function isSkillRoll(message: ChatMessage.Implementation): message is SkillMessage {
  return message.type === "skillRoll";
}

/** An actor's first roll in answer to a message. Nothing else records it, so deleting that roll asks again. */
export function rollFollowing(messageId: string | null, actorUuid: string): SkillMessage | undefined {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  return messages.filter(isSkillRoll).find(({ system }) => system.follows === messageId && system.actor === actorUuid);
}

export function isAssault(message: ChatMessage.Implementation): message is ChatMessage.OfType<"assault"> {
  return message.type === "assault";
}

/** Whether the shock of a failed climb has been sent. */
export function hasFallen({ id }: SkillMessage): boolean {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  return messages.some((message) => isAssault(message) && message.system.source === id);
}

declare module "../models.ts" {
  interface MessageModels {
    skillRoll: typeof SkillRollData;
    skillRequest: typeof SkillRequestData;
  }
}
