import { isGoods, isShop, purseOf, quantityOf } from "../../data/actor/stash.ts";
import { mayTakeFrom } from "../../queries/trade/partners.ts";
import { totalWorth, worthOf } from "../../queries/trade/shop.ts";
import { toCents } from "../../rules/gear/ware.ts";
import { offers } from "../../settings/games.ts";
import { priceTexts } from "../gear/ware-view.ts";
import { bySort } from "../sheets/base/controls.ts";
import { itemActions } from "../sheets/base/item-actions.ts";
import type { Section } from "../sheets/base/section.ts";
import { giveActions } from "./give.ts";
import { purseInputs, purseView } from "./purse.ts";

/** The goods and coin of a hoard, a shop or a party. */
export const goodsSection: Section<Actor.Implementation> = {
  template: "trade/stash",
  tab: "stash",
  order: 51,
  view: (stash) => ({
    ...purseView(stash),
    hasMoney: offers("rulesOfPlay") || purseOf(stash) > 0,
    coin: priceTexts(purseOf(stash)),
    worth: priceTexts(totalWorth(stash)),
    mayTake: !stash.pack && mayTakeFrom(stash, game.user),
    isHoard: !stash.pack && !isShop(stash),
    rows: bySort<Item.Implementation>(stash.items.filter(isGoods)).map((item) => ({
      item,
      quantity: quantityOf(item),
      isCounted: "quantity" in item.system,
      worth: worthOf(item) > 0 && priceTexts(toCents(worthOf(item) * quantityOf(item))),
    })),
  }),
  inputs: purseInputs,
  actions: {
    ...itemActions,
    ...giveActions,
    share: async (stash) => new (await import("./share-window.ts")).ShareWindow(stash).render({ force: true }),
    loot: async (stash) => (await import("../../actions/trade/transfer.ts")).lootFallen(stash),
  },
};
