import { isGoods, mayHold, quantityOf } from "../../data/actor/stash.ts";
import { copyFor } from "../../foundry/actors.ts";
import { inLineWithList } from "../../queries/tables/copies.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import { strike } from "./deals.ts";

/** Whether the GM is to hear that this user has copied an item to an actor. */
export function leavesReceipt(actor: Actor.Implementation, item: Item.Implementation): boolean {
  return !game.user.isGM && !actor.pack && isGoods(item) && mayHold(actor, item) && quantityOf(item) > 0;
}

export async function copyUnpaid(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const source = inLineWithList(new Item.implementation(copyFor(actor, item)).toObject()) as Thing;
  const lots = [{ itemId: "", name: item.name, quantity: quantityOf(item), source }];
  await strike(actor, () => [{ kind: "unpaid", other: null, takes: { dollars: 0, lots } }]);
}
