import { SYSTEM_ID } from "../../foundry/system.ts";

/** Holds the id of the player whom a GM's self-check asks to write to an actor. */
export const INVITED_FLAG = `flags.${SYSTEM_ID}.selfCheckPlayer`;

/** Only a player's own client can show what a player may write. */
export async function joinSelfCheck(actor: Actor.Implementation, changed: object, userId: string): Promise<void> {
  if (foundry.utils.getProperty(changed, INVITED_FLAG) !== game.user.id || !game.users.get(userId)?.isGM) return;
  await (await import("./player-writes.ts")).writeAsPlayer(actor, userId);
}
