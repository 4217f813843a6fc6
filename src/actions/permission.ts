import { Refusal } from "../rules/refusal.ts";

/** The refusal names nobody, since the user may not know who this is. */
export function requireOwner(document: { isOwner: boolean }): void {
  if (!document.isOwner) throw new Refusal("SAGA.Refusal.notOwner");
}

export function requireGM(): void {
  if (!game.user.isGM) throw new Refusal("SAGA.Refusal.notGM");
}
