import { isGoods, mayHold, quantityOf } from "../../data/actor/stash.ts";
import { inLineWithList } from "../../queries/tables/copies.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import type { Lot } from "../../rules/trade/deal.ts";
import { makeDeals } from "./deals.ts";

/** A player leaves a receipt. */
export async function addUnpaid(actor: Actor.Implementation, lot: Lot): Promise<void> {
  await makeDeals(actor, () => [
    { kind: "unpaid", other: null, takes: { dollars: 0, lots: [lot] }, quiet: game.user.isGM },
  ]);
}

/** A copy of an item with the group's figures, if it is goods that an actor's account can take. */
export function copyAsLot(actor: Actor.Implementation, item: Item.Implementation): Lot | null {
  if (actor.pack || !isGoods(item) || !mayHold(actor, item) || !quantityOf(item)) return null;
  const copy = new Item.implementation(game.items.fromCompendium(item, { clearFolder: true }));
  return { itemId: "", name: item.name, quantity: quantityOf(item), source: inLineWithList(copy.toObject()) as Thing };
}
