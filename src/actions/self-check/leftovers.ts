import { SYSTEM_ID } from "../../foundry/system.ts";

/** Holds the id of the user whose self-check made a document. */
export const SCRATCH_FLAG = `flags.${SYSTEM_ID}.selfCheck`;

interface Leftover {
  uuid: string;
  delete(): Promise<unknown>;
}

/** What a self-check has made and not yet deleted. That of another GM who is still here may be in use. */
export function leftovers(): Leftover[] {
  return [...game.combats, ...game.messages, ...game.scenes, ...game.items, ...game.actors].filter(({ _source }) => {
    const maker = foundry.utils.getProperty(_source, SCRATCH_FLAG);
    return typeof maker === "string" && (maker === game.user.id || !game.users.get(maker)?.active);
  });
}

/** One that another tab has deleted first must not keep the rest from going. */
export async function deleteLeftovers(): Promise<void> {
  for (const document of leftovers()) await document.delete().catch(console.warn);
}
