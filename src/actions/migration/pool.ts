import { isPoolRoll, opposedRoll } from "../../queries/pool/rolls.ts";

/** In format 1 an opposed roll read its verdict from the other card. */
export async function convertWorld(): Promise<void> {
  for (const message of game.messages) {
    if (!isPoolRoll(message) || message.system.opposed) continue;
    const opposed = opposedRoll(message.system.opposes ?? "");
    if (opposed) await message.update({ system: { opposed } });
  }
}
