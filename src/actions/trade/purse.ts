import { purseOf } from "../../data/actor/stash.ts";
import { holdingsOf } from "../../queries/trade/book.ts";
import type { Terms } from "../../queries/trade/moves.ts";
import { requireNumber } from "../../rules/arguments.ts";
import { purseAfter } from "../../rules/gear/money.ts";
import { toCents } from "../../rules/gear/ware.ts";
import { saveField } from "../fields.ts";
import { requireOwner } from "../permission.ts";
import { strike } from "./deals.ts";
import { requirePurse } from "./transfer.ts";

function bringingTo(actor: Actor.Implementation, total: (dollars: number) => number, quiet: boolean): Terms[] {
  const { dollars } = holdingsOf(actor);
  const change = toCents(total(dollars) - dollars);
  const bundle = { dollars: Math.abs(change), lots: [] };
  return change ? [{ kind: "purse", other: null, quiet, ...(change < 0 ? { gives: bundle } : { takes: bundle }) }] : [];
}

/** A player's edit leaves a receipt. An actor in a compendium keeps no book. */
async function editPurse(actor: Actor.Implementation, total: (dollars: number) => number): Promise<void> {
  requireOwner(actor);
  if (actor.pack) return saveField(actor, "system.purseDollars", total(purseOf(actor)));
  await strike(requirePurse(actor), (holder) => bringingTo(holder, total, game.user.isGM));
}

/** Adds dollars to a purse, or with a negative number pays from it. */
export async function changePurse(actor: Actor.Implementation, dollars: number): Promise<void> {
  requireNumber("dollars", dollars);
  await editPurse(actor, (held) => purseAfter(held, dollars));
}

export function setPurse(actor: Actor.Implementation, dollars: number): Promise<void> {
  return editPurse(actor, () => purseAfter(0, dollars));
}

/** A step of an intent: pays from a purse once for each id, with no receipt. A negative sum is paid in. */
export async function payOnce(uuid: string, dollars: number, id: string): Promise<void> {
  await strike({ uuid }, (actor) => bringingTo(actor, (held) => purseAfter(held, -dollars), true), id);
}
