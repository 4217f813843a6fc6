import type { MessageMode } from "../../platform/chat.ts";
import type { FollowUp } from "../../rules/skills/follow-ups.ts";
import { LIGHTS } from "../../rules/light/light.ts";
import { type Situation, type SkillOutcome, skillOutcome } from "../../rules/skills/skill-roll.ts";
import { CONSEQUENCES } from "../../rules/skills/skills.ts";
import { choice, flag, list, optionalNumber, optionalText, text, wholeNumber } from "../fields.ts";
import { anyNumber, omissibleText } from "../record.ts";
import { participantSchema } from "./participant.ts";

const { ArrayField, ObjectField, SchemaField } = foundry.data.fields;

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

const figure = () => optionalNumber(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

const choiceField = () =>
  new SchemaField({
    feat: optionalText(),
    circumstances: new ArrayField(text()),
    light: optionalText(LIGHTS),
    hours: figure(),
    saddleHours: figure(),
    opposed: figure(),
    adjustment: anyNumber(),
    opponent: optionalText(),
    helper: optionalText(),
    patient: optionalText(),
    wound: optionalText(),
    secret: flag(),
    mode: omissibleText<MessageMode>(["public", "gm", "blind", "self"]),
  });

const rollSchema = () => ({
  actor: text(),
  skill: text(),
  name: text(),
  consequence: choice(CONSEQUENCES),
  choice: choiceField(),
  die: wholeNumber(1, 1, 20),
  needed: anyNumber(),
  parts: list({ label: text(), value: anyNumber(), details: new ObjectField({ required: false }) }),
  /** By the system's clock, in seconds. */
  time: anyNumber(),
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
}

const requestSchema = () => ({
  skill: text(),
  name: text(),
  choice: choiceField(),
  asked: list(participantSchema()),
});

export type RequestMessage = ChatMessage.OfType<"skillRequest">;

export class SkillRequestData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof requestSchema>,
  ChatMessage.Implementation
> {
  static readonly type = "skillRequest";
  static override defineSchema = requestSchema;
}

export function isSkillRoll(message: ChatMessage.Implementation | undefined): message is SkillMessage {
  return message?.type === "skillRoll";
}

/** How a roll went, if everyone may know. */
export function verdictOf(roll: { die: number; needed: number; choice: SkillChoice }): FollowUp["verdict"] {
  if (roll.choice.mode !== "public") return null;
  return skillOutcome(roll).success ? "success" : "failure";
}

declare module "../models.ts" {
  interface MessageModels {
    skillRoll: typeof SkillRollData;
    skillRequest: typeof SkillRequestData;
  }
}
