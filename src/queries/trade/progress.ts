import { accountAt, accountOf } from "../../data/account.ts";
import { actorAt } from "../../foundry/actors.ts";
import { idFrom } from "../../foundry/ids.ts";
import type { Line } from "../../rules/goods/account.ts";
import type { Reason } from "../../rules/refusal.ts";
import { type Deal, lineId, type Stage } from "../../rules/trade/deal.ts";
import { balanceOf } from "../goods/holdings.ts";

/** How far a deal has come, by the accounts of both sides. */
export interface Progress extends Partial<Record<Stage, Line>> {
  deal: Deal;
  offer: Line;
  asker: Actor.Implementation;
  other: Actor.Implementation | null;
  /** Why it has come to nothing, if it has. A deal is off once any of its lines is cancelled. */
  failure?: Reason;
  /** The other side has yet to accept or refuse. */
  isWaiting: boolean;
  /** Either side has something left to write. If the deal is off, that is the cancelling of its own lines. */
  isOpen: boolean;
}

/** Null for a deal that its asker has forgotten, or asked for before an import. */
export function progressOf({ id, asker: uuid }: Pick<Deal, "id" | "asker">): Progress | null {
  const asker = actorAt(uuid);
  const offer = asker && accountOf(asker).lines.get(id);
  if (!asker || !offer?.terms || offer.n < accountOf(asker).sealed) return null;
  const [deal, other] = [offer.terms, actorAt(offer.terms.other ?? "")];
  const lineAt = (actor: Actor.Implementation | null, stage: Stage): Line | undefined =>
    actor ? accountOf(actor).lines.get(lineId(id, stage)) : undefined;
  const [accept, close] = [lineAt(other, "accept"), lineAt(asker, "close")];
  const refusal = lineAt(asker, "refusal") ?? lineAt(other, "refusal");
  const isAgreed = !deal.other || !!accept || !!close;
  const unanswered = other ? refusal?.reason : { key: "SAGA.Refusal.targetGone" };
  const failure =
    offer.cancelledFor ?? close?.cancelledFor ?? accept?.cancelledFor ?? (isAgreed ? undefined : unanswered);
  const isOpen = failure ? [offer, accept, close].some((line) => line?.stands) : !close;
  return { deal, asker, other, offer, accept, refusal, close, failure, isWaiting: !isAgreed && !failure, isOpen };
}

/** The deals that an actor has asked for, as far back as its account goes. */
export function dealsOf({ uuid }: { uuid: string }): Progress[] {
  return [...(accountAt(uuid)?.lines.values() ?? [])].flatMap(({ terms }) => (terms && progressOf(terms)) ?? []);
}

/** The deals of one click. A share that was asked of a stash goes on in the stash's account. */
export function batchAt(uuid: string, batch: string): Progress[] {
  const own = dealsOf({ uuid }).filter(({ deal }) => deal.batch === batch);
  return [...own, ...own.flatMap(({ deal }) => (deal.shares && deal.other ? batchAt(deal.other, deal.id) : []))];
}

/** A batch that every client names alike, for something to be done once. Each try that has failed gives a new one. */
export function batchFor({ uuid }: { uuid: string }, purpose: string, tries = 0): string {
  const batch = idFrom(`${purpose} ${tries}`);
  return batchAt(uuid, batch).some(({ failure }) => failure) ? batchFor({ uuid }, purpose, tries + 1) : batch;
}

/** Whether all that a line takes has left the actor's sheet. Nothing arrives on the other side before that. */
export function hasLeft(actor: Actor.Implementation, line: Line | undefined): boolean {
  return !line?.counts.some(({ itemId, by }) => by < 0 && balanceOf(actor, itemId)?.needs);
}

/** The deals of a batch that were made, and that no undo has taken back or begun to. */
export function dealsToUndo(asker: { uuid: string }, batch: string): Progress[] {
  const deals = dealsOf(asker).filter(({ failure }) => !failure);
  const undone = new Set(deals.map(({ deal }) => deal.undoes));
  return deals.filter(({ deal, close }) => deal.batch === batch && close && !undone.has(deal.id));
}

/** Whether a batch can still be taken back, or has been. Null until it is made, and once either side forgets it. */
export function standingOf(asker: { uuid: string }, batch: string): "stands" | "undone" | null {
  if (!batchAt(asker.uuid, batch).some(({ close, failure }) => close ?? failure)) return null;
  const deals = dealsToUndo(asker, batch);
  if (deals.some(({ deal, accept }) => deal.other && !accept?.stands)) return null;
  return deals.length ? "stands" : "undone";
}
