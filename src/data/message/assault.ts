import type { Assault } from "../../rules/assault/assault.ts";
import type { Moment } from "../../rules/health/wounds.ts";
import type { AttackChoice } from "../../rules/attack/attack-choice.ts";
import type { ToHit } from "../../rules/attack/to-hit.ts";
import { data, text } from "../fields.ts";
import type { Participant } from "./participant.ts";

/** The rolls of one attack, and what was declared for them. */
export interface Attack {
  attacker: Participant;
  weapon: string;
  choice: AttackChoice;
  toHit: ToHit;
  die: number;
  /** Null for a miss, and for a spell. */
  damage: { formula: string; face: number | null; roll: number; factor: number } | null;
  roundsFought: number;
  /** World time, in seconds. */
  time: number;
}

/** All that one message aims at one target. */
export interface Blow {
  target: Participant;
  attack: Attack | null;
  moment: Moment | null;
  /** Empty for a miss. */
  chain: Assault<number>[];
}

/** Blows are never edited. Their answers live in each target's record, which is all that its owner may write. */
const schema = () => ({
  title: text(),
  /** What the target may do instead of dodging or taking. */
  demand: text(),
  /** The id of the message that caused it, so that one failed climb falls once. */
  source: text(),
  blows: new foundry.data.fields.ArrayField(data<Blow>()),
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

export function assaultMessages(): AssaultMessage[] {
  return game.messages.contents.flatMap((message) => (isAssault(message) ? message : []));
}

export interface PastAttack extends Attack {
  message: string;
  target: Participant;
  moment: Moment | null;
}

/** Every attack in the chat log, oldest first. Who has acted, who fights whom and who is tired are read from these. */
export function pastAttacks(): PastAttack[] {
  return assaultMessages().flatMap(({ id, system }) =>
    system.blows.flatMap(({ attack, target, moment }) =>
      attack ? { ...attack, message: id ?? "", target, moment } : [],
    ),
  );
}

declare module "../models.ts" {
  interface MessageModels {
    assault: typeof AssaultData;
  }
}
