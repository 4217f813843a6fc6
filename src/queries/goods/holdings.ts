import { accountAt, accountOf, ACCOUNTS, storedTally } from "../../data/account.ts";
import { isGoods, isStash } from "../../data/actor/stash.ts";
import { participantOf, speakerOf } from "../../data/message/participant.ts";
import { everyActor } from "../../foundry/actors.ts";
import { MAX_PURSE_DOLLARS } from "../../rules/gear/money.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import type { Account, Line, Tally } from "../../rules/goods/account.ts";
import { corrected, isGone, KEPT_WRITES, overdrawers, PURSE } from "../../rules/goods/account.ts";
import { type Holdings, MAX_STACK } from "../../rules/goods/holdings.ts";

/** A purse or an item as its actor's account says that it should be. The sheet may be a write or two behind. */
export interface Balance {
  itemId: string;
  /** The item's data, or for the purse the actor's. */
  source: Thing;
  tally: Tally;
  /** The lines that together spend more than there was. */
  overdrawing: Line[];
  /** What has to be done before the sheet agrees with the account. */
  needs: "cancel" | "delete" | "create" | "update" | null;
}

const lastRead = new WeakMap<object, { tally: Tally; sealed: number; last: number }>();

/**
 * A slow write may put back a count from before an import, or one so old that the lines which would correct it have
 * been dropped. The count that it overwrote is then used.
 */
function usableTally(document: object, stored: Tally, { sealed, last }: Account): Tally {
  const before = lastRead.get(document);
  const isKnown = before?.sealed === sealed;
  if (isKnown && stored.n !== before.tally.n && stored.n < before.last - KEPT_WRITES)
    return { ...before.tally, n: last };
  // Someone has removed or damaged the flag, but the count still includes what it did.
  const isFlagLost = isKnown && stored.n === Infinity && stored.includes.length + before.tally.includes.length > 0;
  if (isFlagLost) return { ...stored, includes: before.tally.includes, n: last };
  lastRead.set(document, { tally: stored, sealed, last });
  return stored;
}

/** Null for an item that the actor does not have, and of which its account has no spare. */
export function balanceOf(actor: Actor.Implementation, itemId: string, account = accountOf(actor)): Balance | null {
  const document = itemId === PURSE ? actor : actor.items.get(itemId);
  const shown = document
    ? { source: document._source as Thing, tally: storedTally(actor, document) }
    : account.spares.get(itemId);
  if (!shown) return null;
  const tally = corrected(account, itemId, document ? usableTally(document, shown.tally, account) : shown.tally);
  const overdrawing = overdrawers(account, itemId, tally, itemId === PURSE ? MAX_PURSE_DOLLARS : MAX_STACK);
  let needs: Balance["needs"] = null;
  if (overdrawing.length) needs = "cancel";
  else if (!document) needs = tally.count > 0 ? "create" : null;
  else if (isGone(account, itemId, tally)) needs = "delete";
  else if (tally !== shown.tally) needs = "update";
  return { itemId, source: shown.source, tally, overdrawing, needs };
}

/** The balances that the actor's sheet does not show yet. */
export function unapplied(actor: Actor.Implementation, account = accountOf(actor)): Balance[] {
  const itemIds = new Set([PURSE, ...actor.items.keys(), ...account.spares.keys()]);
  return [...itemIds].flatMap((itemId) => balanceOf(actor, itemId, account) ?? []).filter(({ needs }) => needs);
}

/** The name that anyone may be told. */
export function tradingName(actor: Actor.Implementation): string {
  return speakerOf(participantOf(actor)).alias;
}

export function holdingsOf(actor: Actor.Implementation): Holdings {
  const items: Holdings["items"] = new Map();
  const { spares } = accountOf(actor);
  for (const itemId of [...actor.items.filter(isGoods).map(({ id }) => id ?? ""), ...spares.keys()]) {
    const { source, tally, needs } = balanceOf(actor, itemId)!;
    if (actor.items.has(itemId) ? needs !== "delete" : needs === "create")
      items.set(itemId, { quantity: Math.max(0, tally.count), source });
  }
  const dollars = Math.max(0, balanceOf(actor, PURSE)?.tally.count ?? 0);
  return { name: tradingName(actor), stacksArms: isStash(actor), dollars, items, spares };
}

/** Whether `changeGoods` has made a change under this id, as far back as the account goes. */
export function lineStands(uuid: string, id: string): boolean {
  return !!accountAt(uuid)?.lines.get(id)?.stands;
}

/** Only the unlinked tokens that have an account have their actors built. */
export function accountHolders(): Actor.Implementation[] {
  const hasAccount = (token: object): boolean => foundry.utils.hasProperty(token, `_source.delta.${ACCOUNTS}`);
  return everyActor(hasAccount).filter((actor) => accountOf(actor).last);
}
