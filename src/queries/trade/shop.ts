import { isBelonging } from "../../data/actor/kit.ts";
import { purseOf, quantityOf, type Shop } from "../../data/actor/stash.ts";
import { toCents } from "../../rules/gear/ware.ts";
import { askingPrice, usedPrice } from "../../rules/trade/prices.ts";

/** Of one, as it was made. The dice-pool game has no prices. */
export function worthOf(item: Item.Implementation): number {
  if (!isBelonging(item)) return 0;
  return "asMade" in item.system ? item.system.asMade.price : item.system.priceDollars;
}

export function totalWorth(actor: Actor.Implementation): number {
  const items: Item.Implementation[] = actor.items.contents;
  return toCents(items.reduce((total, item) => total + worthOf(item) * quantityOf(item), purseOf(actor)));
}

export function priceAt({ system }: Shop, item: Item.Implementation, quantity: number): number {
  return askingPrice(worthOf(item) * quantity, system.shop.markupPercent);
}

export function offerAt({ system }: Shop, item: Item.Implementation, quantity: number): number {
  return usedPrice(worthOf(item) * quantity, system.shop.paysPercent);
}
