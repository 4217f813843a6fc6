import { purseOf } from "../../data/actor/stash.ts";
import { holdingsOf } from "../../queries/goods/holdings.ts";
import { requireNumber } from "../../rules/arguments.ts";
import { purseAfter } from "../../rules/gear/money.ts";
import { toCents } from "../../rules/gear/ware.ts";
import { saveField } from "../fields.ts";
import { requireOwner } from "../permission.ts";
import { makeDeals } from "./deals.ts";
import { requirePurse } from "./holders.ts";

/** A player's edit leaves a receipt. An actor in a compendium keeps no account. */
async function editPurse(actor: Actor.Implementation, total: (dollars: number) => number): Promise<void> {
  requireOwner(actor);
  if (actor.pack) return saveField(actor, "system.purseDollars", total(purseOf(actor)));
  await makeDeals(requirePurse(actor), (holder) => {
    const { dollars } = holdingsOf(holder);
    const change = toCents(total(dollars) - dollars);
    const paid = { [change < 0 ? "gives" : "takes"]: { dollars: Math.abs(change), lots: [] } };
    return change ? [{ kind: "purse", other: null, quiet: game.user.isGM, ...paid }] : [];
  });
}

/** Adds dollars to a purse, or with a negative number pays from it. */
export async function changePurse(actor: Actor.Implementation, dollars: number): Promise<void> {
  requireNumber("dollars", dollars);
  await editPurse(actor, (held) => purseAfter(held, dollars));
}

export function setPurse(actor: Actor.Implementation, dollars: number): Promise<void> {
  return editPurse(actor, () => purseAfter(0, dollars));
}
