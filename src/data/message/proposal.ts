import type { Choices } from "../../rules/advancement/level-up.ts";
import type { Plan } from "../../rules/advancement/plan.ts";
import { optionalData, optionalText, text, wholeNumber } from "../fields.ts";

/** A new character, or one level's choices, that a player cannot put into effect without the GM. */
const schema = () => ({
  name: text(),
  /** Null for a character that is yet to be created. It will take this message's id, so there can be only one. */
  actor: optionalText(),
  level: wholeNumber(1, 1, 100),
  plan: optionalData<Plan>(),
  choices: optionalData<Choices>(),
});

export class ProposalData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static readonly type = "proposal";
  static override defineSchema = schema;

  get actorUuid(): string {
    return this.actor ?? `Actor.${this.parent.id}`;
  }
}

declare module "../models.ts" {
  interface MessageModels {
    proposal: typeof ProposalData;
  }
}
