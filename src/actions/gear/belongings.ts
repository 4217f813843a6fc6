import { isCharacter } from "../../data/actor/character.ts";
import { isGoods, mayHold, quantityOf } from "../../data/actor/stash.ts";
import { copyFor } from "../../foundry/actors.ts";
import { inLineWithList } from "../../queries/tables/copies.ts";
import { coverOf, coverPercent, type Cover } from "../../rules/gear/gear.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Lot } from "../../rules/trade/deal.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { requireAcquirable } from "../skills/acquire.ts";
import { makeDeals } from "../trade/deals.ts";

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

/** Gives an actor a copy of an item of any type. */
export async function giveItem(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  requireOwner(actor);
  const lot = copyAsLot(actor, item);
  if (lot) return addUnpaid(actor, lot);
  return inTurn(actor, async () => {
    if (isCharacter(actor)) requireAcquirable(actor, item);
    const [added] = (await actor.createEmbeddedDocuments("Item", [copyFor(actor, item)])) ?? [];
    if (!added) throw new Refusal("SAGA.Refusal.notSaved");
  });
}

export function changeCover(suit: Item.OfType<"armor">, change: Partial<Cover>): Promise<void> {
  return inTurn(suit, async () => {
    const { system } = suit._source;
    const cover = { ...coverOf(system.coverPercent, system.coversHead), ...change };
    if (!coverPercent(cover)) throw new Refusal("SAGA.Refusal.coversNothing");
    await suit.update({ system: { coverPercent: coverPercent(cover), coversHead: cover.head } });
  });
}
