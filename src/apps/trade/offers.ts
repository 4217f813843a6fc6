import { isAwaited, withdraw } from "../../actions/trade/deals.ts";
import { isStash } from "../../data/actor/stash.ts";
import { actorAt } from "../../foundry/actors.ts";
import { notify, t } from "../../foundry/text.ts";
import { bookName, bookOf, BOOKS, connectedOwners, movesAt, openDealsOf } from "../../queries/trade/book.ts";
import type { Pages } from "../../rules/trade/book.ts";
import { type Deal, isEmpty, type Move } from "../../rules/trade/deal.ts";
import { refreshCards } from "../chat/live-card.ts";
import type { Section } from "../sheets/base/section.ts";
import { bundleText } from "./wording.ts";

function offerText({ gives, takes, names, sharers }: Deal): string {
  const sentence = sharers ? "share" : isEmpty(takes) ? "give" : isEmpty(gives) ? "take" : "swap";
  return t(`SAGA.Trade.offer.${sentence}`, { ...names, gives: bundleText(gives), takes: bundleText(takes) });
}

/** One that is being answered would only flicker. */
function waitingAt(actor: Actor.Implementation): Deal[] {
  return openDealsOf(actor).filter(({ other, batch }) => {
    const side = actorAt(other ?? "");
    return !isAwaited(batch) || !side || !connectedOwners(side).length;
  });
}

/** What an actor has offered or asked for, while nobody has answered. */
export const offersSection: Section<Actor.Implementation> = {
  template: "trade/offers",
  order: 100,
  shows: (actor) => waitingAt(actor).length > 0,
  view: (actor) => ({
    offers: waitingAt(actor).map((deal) => ({
      id: deal.id,
      text: offerText(deal),
      isRecalled: !!movesAt(deal.asker, deal.id).recall,
    })),
  }),
  actions: { withdraw: (actor, { dataset }) => withdraw(actor, dataset.deal ?? "") },
};

function tell(actor: Actor.Implementation, { deal: id, asker, stage, reason }: Move): void {
  const { offer, recall } = movesAt(asker, id);
  if (offer?.stage !== "offer") return;
  const { terms } = offer;
  const isMine = terms.user === game.user.id;
  if (stage === "close" && reason && isMine && !recall && !isAwaited(terms.batch)) {
    notify("warn", t("SAGA.Trade.fellThrough", { offer: offerText(terms), reason: t(reason.key, reason.details) }));
  }
  if (stage === "accept" && !isMine && actor.isOwner && !game.user.isGM && !isStash(actor) && !isEmpty(terms.gives)) {
    notify("info", t("SAGA.Trade.received", { ...terms.names, gives: bundleText(terms.gives) }));
  }
}

/** To be called on every update of an actor. It tells players of gifts, and of offers that came to nothing. */
export function announceMoves(actor: Actor.Implementation, changed: object): void {
  const pages = foundry.utils.getProperty(changed, `${BOOKS}.${bookName(actor)}`) as Pages | undefined;
  if (!pages) return;
  refreshCards(actor.uuid);
  const latest = bookOf(actor).entries.at(-1);
  const isNew = latest && Object.values(pages).some((page) => latest.key in Object(page));
  for (const move of isNew ? latest.moves : []) tell(actor, move);
}
