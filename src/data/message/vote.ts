import { VOTE_KINDS } from "../../rules/party/vote.ts";
import { choice, flag, list, text } from "../fields.ts";

export const MAX_QUESTION = 500;

const schema = () => ({
  question: text(),
  kind: choice(VOTE_KINDS),
  /** Users, with their names in case they are deleted. */
  voters: list({ id: text(), name: text() }),
  /** By user id. An object, so that ballots which two clients enter at once are merged. */
  ballots: new foundry.data.fields.TypedObjectField(flag()),
});

export class VoteData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static readonly type = "vote";
  static override defineSchema = schema;
}

export type Vote = ChatMessage.OfType<"vote">;

export function isVote(message: ChatMessage.Implementation | undefined): message is Vote {
  return message?.type === "vote";
}

declare module "../models.ts" {
  interface MessageModels {
    vote: typeof VoteData;
  }
}
