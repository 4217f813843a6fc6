import type { PriceRequest } from "../../data/message/trade.ts";
import { t } from "../../foundry/text.ts";
import { placeholder, postMessage } from "../../platform/chat.ts";
import type { Goods } from "../../queries/gear/goods.ts";
import { tradingName } from "../../queries/goods/holdings.ts";
import { batchFor, standingOf } from "../../queries/trade/progress.ts";
import { requireNumber } from "../../rules/arguments.ts";
import { MAX_PURSE_DOLLARS } from "../../rules/gear/money.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import { toCents, totalsOf } from "../../rules/gear/ware.ts";
import { withFields } from "../../rules/goods/holdings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireGM } from "../permission.ts";
import { requireInWorld } from "../record.ts";

/** `goods` are at the price of plain work. */
export async function askPrice(buyer: Actor.Implementation, goods: Goods, offerDollars: number | null): Promise<void> {
  const system = {
    buyer: buyer.uuid,
    buyerName: tradingName(buyer),
    source: goods.source as Thing,
    quantity: goods.ware.figures.quantity,
    plainDollars: totalsOf(goods.ware).dollars,
    offeredDollars: offerDollars,
  };
  const card = await postMessage({ type: "priceRequest", content: placeholder(t("SAGA.Trade.request")), system }, "gm");
  if (!card) throw new Refusal("SAGA.Refusal.notSaved");
}

/** A request is bought once, whoever clicks. */
function batchOf({ id, system }: PriceRequest): string {
  return batchFor({ uuid: system.buyer }, `request ${id}`);
}

/** If its buyer could not mark the card, the account or the receipt, which has the batch's id, shows the purchase. */
export function stateOf(request: PriceRequest): PriceRequest["system"]["state"] {
  const [{ buyer, state }, batch] = [request.system, batchOf(request)];
  return standingOf({ uuid: buyer }, batch) || game.messages.has(batch) ? "bought" : state;
}

function requireState(request: PriceRequest, ...states: string[]): void {
  if (!game.messages.has(request.id ?? "") || !states.includes(stateOf(request)))
    throw new Refusal("SAGA.Trade.closed");
}

/** Null declines. */
export async function namePrice(request: PriceRequest, dollars: number | null): Promise<void> {
  requireGM();
  requireState(request, "asked", "priced");
  if (dollars === null) return void (await request.update({ system: { state: "declined" } }));
  requireNumber("dollars", dollars, { min: 0, max: MAX_PURSE_DOLLARS });
  await request.update({ system: { state: "priced", dollars: toCents(dollars) } });
}

/** It is then worth what was paid. A suit's stored price is that of the normal, full one. */
function priced({ system: { source, quantity, dollars, plainDollars } }: PriceRequest): Thing {
  const { priceDollars = 0, evidence } = source.system as { priceDollars?: number; evidence?: object };
  const price = plainDollars ? (priceDollars * dollars) / plainDollars : dollars / quantity;
  return withFields(source, { priceDollars: price, evidence: { ...evidence, priceDollars: null } });
}

export async function buyAtNamedPrice(request: PriceRequest): Promise<void> {
  requireState(request, "priced");
  const { buyer, source, quantity, dollars } = request.system;
  const lot = { itemId: "", name: source.name, quantity, source: priced(request) };
  const { purchase } = await import("./shop.ts");
  await purchase(requireInWorld({ uuid: buyer }), lot, dollars, { other: null }, batchOf(request));
  if (request.canUserModify(game.user, "update")) await request.update({ system: { state: "bought" } });
}
