import type { PoolRollData } from "../../data/message/pool-messages.ts";

export type RollMessage = ChatMessage.OfType<"poolRoll">;

export function isPoolRoll(message: ChatMessage.Implementation): message is RollMessage {
  return message.type === "poolRoll";
}

/** What a roll's card shows, and to whom, for the card that opposes it to keep. */
export function opposedRoll(id: string): PoolRollData["opposed"] {
  const message = game.messages.get(id);
  const successes = message?.rolls[0]?.total;
  if (!message || successes === undefined) return undefined;
  const { alias, whisper, blind, author } = message;
  const seenBy = whisper.length && !blind && author ? [...whisper, author.id] : whisper;
  return { name: alias, successes, seenBy: seenBy.filter((user) => user !== null) };
}
