import { userActingOn } from "../../foundry/acting-client.ts";
import { actorAt } from "../../foundry/actors.ts";
import { idFrom } from "../../foundry/ids.ts";
import { balanceOf, holdingsOf, tradingName } from "../../queries/goods/holdings.ts";
import { mayTakeFrom } from "../../queries/trade/partners.ts";
import type { Progress } from "../../queries/trade/progress.ts";
import { purseAfter } from "../../rules/gear/money.ts";
import { toCents } from "../../rules/gear/ware.ts";
import type { Line } from "../../rules/goods/account.ts";
import { type Holdings, PUT_AWAY, READY, UNOPENED, withFields } from "../../rules/goods/holdings.ts";
import { asRefusal, type Reason } from "../../rules/refusal.ts";
import { type Bundle, type Deal, isEmpty, lineId, NOTHING, type Stage } from "../../rules/trade/deal.ts";
import { cancelling, type Draft, draftOf } from "../goods/lines.ts";

/** A deal as one click asks for it. `otherName` is for a side that keeps no account. */
export type Terms = Pick<Deal, "kind"> &
  Partial<Pick<Deal, "gives" | "takes" | "undoes" | "shares" | "quiet">> & {
    other: Actor.Implementation | null;
    otherName?: string;
  };

/** A bundle with the data of the items that a line has taken from an actor. */
export function handedOver({ dollars, lots }: Bundle, from: Actor.Implementation | null, line?: Line): Bundle {
  const found = lots.map((lot, at) => {
    const source = lot.source ?? (from ? balanceOf(from, lot.itemId)?.source : undefined);
    return { ...lot, source: source && withFields(source, line?.counts[at]?.removes ? {} : UNOPENED) };
  });
  return { dollars, lots: found };
}

/** A gift arrives put away. What is bought is used at once, and what an undo returns goes back where it was. */
function stageLine({ id, asker, kind }: Deal, stage: Stage, holdings: Holdings, gives: Bundle, gets: Bundle): Draft {
  const isBought = kind === "purchase" || kind === "unpaid";
  const leaving = gives.lots.map(({ itemId, name, quantity }) => ({ itemId, name, by: -quantity, removes: true }));
  const arriving = gets.lots.map(({ quantity, source, backTo }) => {
    const { slot, worn } = { ...PUT_AWAY, ...holdings.spares.get(backTo ?? "")?.source.system };
    return { itemId: backTo, by: quantity, source: source && withFields(source, isBought ? READY : { slot, worn }) };
  });
  const change = { dollars: toCents(gets.dollars - gives.dollars), items: [...leaving, ...arriving] };
  return { ...draftOf(holdings, lineId(id, stage), change), deal: { id, asker } };
}

/** The first line of each deal, or a `Refusal` if either side can already be seen to be unable to keep it. */
export function offerLines(asker: Actor.Implementation, wanted: Terms[], batch: string, user = game.user.id): Draft[] {
  const holdings = holdingsOf(asker);
  return wanted.map(({ other, otherName = "", gives: given = NOTHING, takes = NOTHING, ...rest }, place): Draft => {
    // An offer that has to wait keeps a copy of each item, since the rest of the stack may be edited meanwhile.
    const copied = given.lots.map((lot) => ({ ...lot, source: holdings.items.get(lot.itemId)?.source }));
    const gives = other && !userActingOn(other) ? { ...given, lots: copied } : given;
    const names = { asker: holdings.name, other: other ? tradingName(other) : otherName };
    const sides = { asker: asker.uuid, other: other?.uuid ?? null, names };
    const lots = takes.lots.map(({ source: _, ...lot }) => lot);
    // Two tabs that offer the same batch make the same deals, which count once.
    const terms = { id: idFrom(`${batch} ${place}`), ...rest, batch, user, ...sides, gives, takes: { ...takes, lots } };
    // These two only throw, if the other side has too little or the purse would overflow.
    if (other) stageLine(terms, "accept", holdingsOf(other), takes, NOTHING);
    if (other) purseAfter(holdings.dollars, takes.dollars);
    return { ...stageLine(terms, "offer", holdings, gives, other ? NOTHING : takes), terms };
  });
}

export function shareTerms(shares: NonNullable<Deal["shares"]>): Terms[] {
  return shares.flatMap(([uuid, dollars]) => {
    const other = actorAt(uuid);
    return other ? { kind: "transfer", other, gives: { dollars, lots: [] } } : [];
  });
}

export function refusalLine({ id, asker }: Deal, { key, details }: Reason): Draft {
  return { id: lineId(id, "refusal"), counts: [], deal: { id, asker }, reason: { key, details } };
}

/** The other side's acceptance, with an offer for each share that it is asked to pay, or else its refusal. */
export function answerLines({ deal, asker, offer }: Progress, other: Actor.Implementation): Draft[] {
  const { id, kind, gives, takes, shares } = deal;
  const user = game.users.get(deal.user);
  if ((shares || !isEmpty(takes)) && !(user && mayTakeFrom(other, user, kind === "purchase" || kind === "sale")))
    return [refusalLine(deal, { key: "SAGA.Trade.notYours" })];
  try {
    const accept = stageLine(deal, "accept", holdingsOf(other), takes, handedOver(gives, asker, offer));
    return [accept, ...offerLines(other, shareTerms(shares ?? []), id, deal.user)];
  } catch (error) {
    return [refusalLine(deal, asRefusal(error))];
  }
}

/** The asker's last line of a deal that is agreed. If it cannot take what is due, the deal is off. */
export function closeLine({ deal, other, offer, accept }: Progress, holdings: Holdings): Draft {
  try {
    return stageLine(deal, "close", holdings, NOTHING, deal.other ? handedOver(deal.takes, other, accept) : NOTHING);
  } catch (error) {
    return cancelling(offer, asRefusal(error));
  }
}
