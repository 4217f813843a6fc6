import { awaitedBatches, withdraw } from "../../actions/trade/deals.ts";
import { takeMissedReceipts } from "../../actions/trade/receipts.ts";
import { accountOf, accountPath } from "../../data/account.ts";
import { isStash } from "../../data/actor/stash.ts";
import { userActingOn } from "../../foundry/acting-client.ts";
import { notify, t } from "../../foundry/text.ts";
import { dealsOf, progressOf } from "../../queries/trade/progress.ts";
import type { Line } from "../../rules/goods/account.ts";
import { type Deal, isEmpty, WITHDRAWN } from "../../rules/trade/deal.ts";
import { refreshCards } from "../chat/live-card.ts";
import type { Section } from "../sheets/base/section.ts";
import { bundleText, dealText } from "./wording.ts";

function offerText({ gives, takes, names, shares }: Deal): string {
  const sentence = shares ? "share" : isEmpty(takes) ? "give" : isEmpty(gives) ? "take" : "swap";
  return t(`SAGA.Trade.offer.${sentence}`, { ...names, gives: bundleText(gives), takes: bundleText(takes) });
}

/** One that is being answered would only flicker. */
function waitingAt(actor: Actor.Implementation): Deal[] {
  return dealsOf(actor)
    .filter(({ isWaiting }) => isWaiting)
    .flatMap(({ deal, other }) => (awaitedBatches.has(deal.batch) && other && userActingOn(other) ? [] : deal));
}

/** What an actor has offered or asked for, while nobody has answered. */
export const offersSection: Section<Actor.Implementation> = {
  template: "trade/offers",
  order: 100,
  shows: (actor) => waitingAt(actor).length > 0,
  view: (actor) => ({ offers: waitingAt(actor).map((deal) => ({ id: deal.id, text: offerText(deal) })) }),
  actions: { withdraw: (actor, { dataset }) => withdraw(actor, dataset.deal ?? "") },
};

function tell(actor: Actor.Implementation, line: Line): void {
  const progress = line.deal && progressOf(line.deal);
  if (!progress) return;
  const { deal, accept, close } = progress;
  const [isMine, isPlayers] = [deal.user === game.user.id, actor.isOwner && !game.user.isGM && !isStash(actor)];
  if (line === accept && !isMine && isPlayers && !isEmpty(deal.gives))
    notify("info", t("SAGA.Trade.received", { ...deal.names, gives: bundleText(deal.gives) }));
  if (!isMine || awaitedBatches.has(deal.batch)) return;
  if (line === close && deal.other && !deal.shares) notify("info", dealText(deal));
  if (line.cancels === deal.id && line.reason && line.reason.key !== WITHDRAWN.key)
    notify(
      "warn",
      t("SAGA.Trade.fellThrough", { offer: offerText(deal), reason: t(line.reason.key, line.reason.details) }),
    );
}

/** To be called on every update of an actor. It tells players of gifts, and of what became of offers that waited. */
export function announceDeals(actor: Actor.Implementation, changed: object): void {
  const written: unknown = foundry.utils.getProperty(changed, accountPath(actor));
  if (!written) return;
  refreshCards(actor.uuid);
  for (const line of accountOf(actor).stored) if (Object(written).lines?.[line.key]) tell(actor, line);
}

export async function announceMissedDeals(): Promise<void> {
  for (const { system } of await takeMissedReceipts()) notify("info", system.deals.map(dealText).join(" "));
}
