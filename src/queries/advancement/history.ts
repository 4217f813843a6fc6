import { type Character, isCharacter } from "../../data/actor/character.ts";
import type { Share } from "../../data/message/award.ts";
import { isProposal, type ProposalMessage, type ProposalState } from "../../data/message/proposal.ts";
import { actorAt } from "../../foundry/actors.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

export function characterAt(uuid = ""): Character | null {
  const actor = actorAt(uuid);
  return isCharacter(actor) ? actor : null;
}

/** Whether a character's level and experience are as they were on one side of an award. */
export function isAsItWas({ system: { _source: now } }: Character, { level, xp }: Share["after"]): boolean {
  return now.level === level && now.xp === xp;
}

/** One that waits is done once its level has been chosen, in whatever way. */
export function stateOf({ system: { state, actorUuid, level } }: ProposalMessage): ProposalState {
  return state === "waiting" && (characterAt(actorUuid)?.system.chosenLevel ?? 0) >= level ? "done" : state;
}

/** The user's flag that holds the id of their latest proposal for an actor, or for a new character. */
export function proposalFlag(actorUuid: string | null): string {
  return `flags.${SYSTEM_ID}.proposals.${actorUuid?.replaceAll(".", "-") ?? "new"}`;
}

export function waitingProposal(actorUuid: string | null): ProposalMessage | undefined {
  const message = game.messages.get(String(foundry.utils.getProperty(game.user, proposalFlag(actorUuid))));
  return isProposal(message) && stateOf(message) === "waiting" ? message : undefined;
}
