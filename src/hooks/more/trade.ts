import "../../../styles/_trade.scss";
import { markCount } from "../../actions/trade/book.ts";
import { answerCallers, followBook, undoReceipt, withdraw } from "../../actions/trade/deals.ts";
import { sell } from "../../actions/trade/shop.ts";
import { lootFallen, neutralise, shareMoney, transferItem, transferMoney } from "../../actions/trade/transfer.ts";
import { offerTools } from "../../apps/base/tools.ts";
import { registerCard } from "../../apps/chat/live-card.ts";
import { registerSheet } from "../../apps/sheets/base/register.ts";
import { priceRequestCard, receiptCard } from "../../apps/trade/cards.ts";
import { dropOnToken } from "../../apps/trade/give.ts";
import { announceMoves } from "../../apps/trade/offers.ts";
import { lootIntoNewStash, StashSheet } from "../../apps/trade/stash-sheet.ts";
import { StashData } from "../../data/actor/stash.ts";
import { PriceRequestData, ReceiptData } from "../../data/message/trade.ts";
import { registerModels } from "../../data/models.ts";
import { registerTradeSettings } from "../../settings/trade.ts";
import type { Listeners } from "../listeners.ts";

function registerTrade(): void {
  registerTradeSettings();
  registerModels("Actor", StashData);
  registerModels("ChatMessage", ReceiptData, PriceRequestData);
  Object.assign(CONFIG.Actor.trackableAttributes, { stash: { bar: [], value: [] } });
  registerSheet("Actor", StashSheet, "stash");
  registerCard("receipt", receiptCard);
  registerCard("priceRequest", priceRequestCard);
  offerTools({ game: "both", gmOnly: true }, [["loot", "fa-sack-dollar", "SAGA.Trade.lootFallen", lootIntoNewStash]]);
  const { actions } = (game.system as unknown as { api: { actions: object } }).api;
  Object.assign(actions, {
    transferItem,
    transferMoney,
    shareMoney,
    sell,
    lootFallen,
    withdrawOffer: withdraw,
    undoReceipt,
  });
}

export const hooks: Listeners = {
  init: [registerTrade],
  preCreateActor: [neutralise],
  preUpdateActor: [markCount],
  updateActor: [announceMoves, (actor, _changed, _options, userId) => followBook(actor, userId)],
  preUpdateItem: [markCount],
  createItem: [(item, _options, userId) => followBook(item.actor, userId)],
  updateItem: [(item, _changed, _options, userId) => followBook(item.actor, userId)],
  deleteItem: [(item, _options, userId) => followBook(item.actor, userId)],
  userConnected: [answerCallers],
  dropCanvasData: [(_canvas, data) => void dropOnToken(data)],
};
