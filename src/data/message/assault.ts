import type { Assault } from "../../rules/assault/assault.ts";
import type { Moment } from "../../rules/health/wounds.ts";
import { sentChainField } from "../assaults.ts";
import { text } from "../fields.ts";
import { momentField } from "../health.ts";
import { type Attack, attackField } from "./attack.ts";
import { type Participant, participantSchema } from "./participant.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

/** All that one message aims at one target. */
export interface Blow {
  target: Participant;
  attack: Attack | null;
  moment: Moment | null;
  /** Empty for a miss. */
  chain: Assault<number>[];
}

const blowSchema = () => ({
  target: new SchemaField(participantSchema()),
  attack: attackField(),
  moment: momentField(),
  chain: sentChainField(),
});

const blowField = () =>
  new SchemaField<ReturnType<typeof blowSchema>, { required: true }, Blow, Blow>(blowSchema(), { required: true });

/** Blows are never edited. Their answers live in each target's record, which is all that its owner may write. */
const schema = () => ({
  title: text(),
  /** What the target may do instead of dodging or taking. */
  demand: text(),
  /** In format 1, the id of the failed climb that caused it. */
  source: text(),
  blows: new ArrayField(blowField()),
});

export class AssaultData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static readonly type = "assault";
  static override defineSchema = schema;
}

export type AssaultMessage = ChatMessage.OfType<"assault">;

export function isAssault(message: ChatMessage.Implementation | undefined): message is AssaultMessage {
  return message?.type === "assault";
}

/** A player's own fall is a card of theirs too, and nobody can talk their way out of that. */
export function mayOfferTerms({ isAuthor, system }: AssaultMessage): boolean {
  return game.user.isGM || (isAuthor && system.blows.every(({ attack }) => attack));
}

declare module "../models.ts" {
  interface MessageModels {
    assault: typeof AssaultData;
  }
}
