import { type Character, isCharacter } from "../../data/actor/character.ts";
import { isShop } from "../../data/actor/stash.ts";
import { asSold, equipmentAt, type Goods, isBetterWork, madeToOrder } from "../../queries/gear/goods.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import type { Order } from "../../rules/gear/version.ts";
import { totalsOf, type Ware } from "../../rules/gear/ware.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Lot } from "../../rules/trade/deal.ts";
import { mayBuyFromCompendia } from "../../settings/trade.ts";
import { requireOwner } from "../permission.ts";
import { requireInWorld } from "../record.ts";
import { askPrice } from "../trade/price-requests.ts";
import { buyFromShop, purchase } from "../trade/shop.ts";
import { addUnpaid } from "./belongings.ts";

/** An item, or its UUID. */
type Wanted = Item.Implementation | string;

function requireBuyer(actor: Actor.Implementation | null): Character {
  if (!isCharacter(actor)) throw new Refusal("SAGA.Equipment.notCharacter");
  requireOwner(actor);
  requireInWorld(actor);
  return actor;
}

async function found(wanted: Wanted): Promise<Item.Implementation> {
  return asSold(typeof wanted === "string" ? await equipmentAt(wanted) : wanted);
}

function lotOf({ source, ware }: Goods): Lot {
  if (!mayBuyFromCompendia()) throw new Refusal("SAGA.Trade.shopsOnly");
  if (!ware.figures.quantity) throw new Refusal("SAGA.Refusal.noneLeft", { name: ware.name });
  return { itemId: "", name: ware.name, quantity: ware.figures.quantity, source: source as Thing };
}

/** Adds equipment without payment. A player leaves a receipt for it. */
export async function give(actor: Actor.Implementation, wanted: Wanted, order?: Order): Promise<Ware> {
  const buyer = requireBuyer(actor);
  const goods = madeToOrder(await found(wanted), order);
  await addUnpaid(buyer, lotOf(goods));
  return goods.ware;
}

/** Buys from a shop's stock, or at list price. Resolves to null if the GM has been asked for a price instead. */
export async function buy(actor: Actor.Implementation, wanted: Wanted, order: Order = {}): Promise<Ware | null> {
  const buyer = requireBuyer(actor);
  const item = await found(wanted);
  if (isShop(item.actor)) {
    const { ware } = madeToOrder(item);
    await buyFromShop(buyer, item, order.quantity);
    return ware;
  }
  const goods = madeToOrder(item, order);
  const { dollars } = totalsOf(goods.ware);
  if (isBetterWork(madeToOrder(item).ware, goods.ware) && !game.user.isGM) {
    await askPrice(buyer, madeToOrder(item, { ...order, dollars: null }), order.dollars == null ? null : dollars);
    return null;
  }
  await purchase(buyer, lotOf(goods), dollars, { other: null });
  return goods.ware;
}

/** Saves a version among the world's items. */
export async function keepVersion(wanted: Wanted, order: Order): Promise<Ware> {
  const { source, ware } = madeToOrder(await found(wanted), order);
  if (!(await Item.implementation.create(source))) throw new Refusal("SAGA.Refusal.notSaved");
  return ware;
}
