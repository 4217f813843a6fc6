import type { Vote } from "../../data/message/vote.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** A player cannot edit another's card, so a ballot waits on its voter, by the card's id, until it is entered there. */
export const BALLOTS = `flags.${SYSTEM_ID}.ballots`;

export function heldBallots(user: User.Implementation | undefined): Record<string, boolean> {
  return (user && (foundry.utils.getProperty(user, BALLOTS) as Record<string, boolean> | undefined)) ?? {};
}

export function ballotOf({ id, system }: Vote, userId: string): boolean | null {
  return system.ballots[userId] ?? heldBallots(game.users.get(userId))[id ?? ""] ?? null;
}

export function isVoter({ system }: Vote, userId: string): boolean {
  return system.voters.some(({ id }) => id === userId);
}
