import { accountOf } from "../../data/account.ts";
import { placeInLine, userActingOn } from "../../foundry/acting-client.ts";
import { attempt } from "../../foundry/text.ts";
import { accountHolders, holdingsOf, unapplied } from "../../queries/goods/holdings.ts";
import { batchAt, dealsOf, hasLeft, type Progress, progressOf } from "../../queries/trade/progress.ts";
import { asRefusal, Refusal } from "../../rules/refusal.ts";
import { type Deal, WITHDRAWN } from "../../rules/trade/deal.ts";
import { noteDeals } from "../diary/events.ts";
import { addLines, cancelling, type Decide, type Draft, mendAccount } from "../goods/lines.ts";
import type { Step } from "../intents.ts";
import { inTurn } from "../queue.ts";
import { requireInWorld } from "../record.ts";
import { postReceipt } from "./receipts.ts";
import { answerLines, closeLine, offerLines, refusalLine, type Terms } from "./stages.ts";

/** How long other owners leave an account to the client that is at work on it. Safety does not depend on this. */
const PATIENCE_MS = 3000;
const TURN_MS = 500;

export type Outcome = "done" | "waiting";

/** The batches whose outcome a caller in this tab will be told. */
export const awaitedBatches = new Set<string>();
/** The batches that this tab began or took up. A user's other tabs leave those alone. */
const ownBatches = new Set<string>();
/** The askers whose deals are due to be looked at. Looting makes hundreds of writes, which need one look. */
const dueAskers = new Set<string>();
let standInTimer = 0;

/** Each side of a deal that is off cancels its own lines. */
function cancelLines(actor: Actor.Implementation, { offer, accept, close, failure }: Progress): Draft[] {
  const own = [close, accept, offer].flatMap((line) => accountOf(actor).lines.get(line?.id ?? "") ?? []);
  return own.flatMap((line) => (failure && line.stands ? cancelling(line, failure) : []));
}

function answer(deal: Deal, uuid: string): Promise<void> {
  const decide: Decide = (other) => {
    const progress = progressOf(deal);
    if (!progress?.isWaiting) return progress ? cancelLines(other, progress) : [];
    return hasLeft(progress.asker, progress.offer) ? answerLines(progress, other) : [];
  };
  // An acceptance that arrives after a refusal, or after the asker's deletion or import, is too late.
  const check = (): void => {
    const progress = progressOf(deal);
    const reason = progress ? progress.accept?.stands && (progress.failure ?? progress.refusal?.reason) : WITHDRAWN;
    if (reason) throw new Refusal(reason.key, reason.details);
  };
  return addLines(uuid, decide, { check });
}

/** A batch is closed in one write, once all of it is answered. Its receipt goes first, so that a cut link loses none. */
async function conclude(uuid: string, batch: string): Promise<void> {
  const open = (): Progress[] => dealsOf({ uuid }).filter(({ deal, isOpen }) => isOpen && deal.batch === batch);
  const isReady = ({ isWaiting, failure, asker, other, accept, offer }: Progress): boolean =>
    !!failure || (!isWaiting && (other ? hasLeft(other, accept) : hasLeft(asker, offer)));
  const due = (): Progress[] => (open().every(isReady) ? open().filter(({ failure }) => !failure) : []);
  await addLines(uuid, (asker) => open().flatMap((progress) => cancelLines(asker, progress)));
  const agreed = due().map(({ deal }) => deal);
  if (!agreed.length) return;
  await postReceipt(agreed);
  await noteDeals(agreed);
  await addLines(uuid, (asker) => {
    const holdings = holdingsOf(asker);
    return due().map((progress) => closeLine(progress, holdings));
  });
}

/** Writes the next lines of an actor's open deals, on the sides that fall to this tab, or else on all that it may. */
function advance(uuid: string, isStandingIn = false): Promise<void> {
  const isOursToWrite = (actor: Actor.Implementation, { user, batch }: Deal): boolean =>
    isStandingIn
      ? actor.isOwner
      : !!userActingOn(actor, game.users.get(user))?.isSelf && (user !== game.userId || ownBatches.has(batch));
  dueAskers.add(uuid);
  return inTurn(`deals.${uuid}`, async () => {
    if (!dueAskers.delete(uuid) && !isStandingIn) return;
    const open = dealsOf({ uuid }).filter(({ isOpen }) => isOpen);
    // Refusals are ignored here. Each has cancelled the lines that it is about, and the asker learns why from those.
    for (const { deal, other } of open)
      if (other && isOursToWrite(other, deal)) await answer(deal, other.uuid).catch(asRefusal);
    for (const [batch, { asker, deal }] of new Map(open.map((progress) => [progress.deal.batch, progress])))
      if (isOursToWrite(asker, deal)) await conclude(uuid, batch).catch(asRefusal);
  });
}

/** Once all has been quiet for a while, owners try one after another to finish what has been left undone. */
export function standInLater(): void {
  const standIn = (): void => {
    for (const { uuid } of accountHolders()) void attempt(() => mendAccount(uuid).then(() => advance(uuid, true)));
  };
  clearTimeout(standInTimer);
  standInTimer = window.setTimeout(standIn, PATIENCE_MS + TURN_MS * placeInLine());
}

/** To be called when an actor or one of its items has been written. */
export async function followAccount(actor: Actor.Implementation | null): Promise<void> {
  if (!actor || actor.pack || !game.ready || !accountOf(actor).last) return;
  const askers = accountOf(actor).stored.flatMap(({ deal }) => (deal && progressOf(deal)?.isOpen ? deal.asker : []));
  if ((actor.isOwner && unapplied(actor).length) || askers.length) standInLater();
  await Promise.all([...new Set(askers)].map((asker) => advance(asker)));
}

/** What is left to do on joining, or when a user leaves. Whatever another user is at work on is left to them. */
export function owedByDeals(): Step[] {
  return accountHolders().map((actor) => async () => {
    for (const { deal, isOpen } of dealsOf(actor)) if (isOpen) ownBatches.add(deal.batch);
    const author = game.users.get(accountOf(actor).stored.at(-1)?.user ?? "");
    if (userActingOn(actor, author)?.isSelf) await mendAccount(actor.uuid);
    await followAccount(actor);
  });
}

/** Whether a connected user is about to take some deal of a batch further. */
function isUnderWay(uuid: string, batch: string): boolean {
  const open = batchAt(uuid, batch).filter(({ isOpen }) => isOpen);
  if (open.length) return !open.some(({ isWaiting, other }) => isWaiting && other && !userActingOn(other));
  return unapplied(requireInWorld({ uuid })).length > 0;
}

/**
 * Offers some deals in one write, and sees them as far as those who are connected can take them. A `batch` that the
 * asker's account has already is not made again.
 */
export async function makeDeals(
  { uuid }: { uuid: string },
  wanted: (asker: Actor.Implementation) => Terms[],
  batch = foundry.utils.randomID(),
): Promise<Outcome> {
  ownBatches.add(batch);
  awaitedBatches.add(batch);
  try {
    await addLines(uuid, (asker) => (batchAt(uuid, batch).length ? [] : offerLines(asker, wanted(asker), batch)));
    await advance(uuid);
    const deadline = performance.now() + 4 * PATIENCE_MS;
    while (isUnderWay(uuid, batch) && performance.now() < deadline)
      await new Promise((resolve) => setTimeout(resolve, 20));
  } finally {
    awaitedBatches.delete(batch);
  }
  const deals = batchAt(uuid, batch);
  const failure = deals.find((progress) => progress.failure)?.failure;
  if (failure) throw new Refusal(failure.key, failure.details);
  return deals.some(({ isOpen }) => isOpen) ? "waiting" : "done";
}

/** Takes back an offer, or else the latest, unless the other side's acceptance reaches the server first. */
export async function withdraw(asker: Actor.Implementation, dealId?: string): Promise<void> {
  const isMeant = ({ deal, isWaiting }: Progress): boolean => isWaiting && deal.id === (dealId ?? deal.id);
  const deal = dealsOf(requireInWorld(asker)).findLast(isMeant)?.deal;
  if (!deal) throw new Refusal("SAGA.Trade.closed");
  await addLines(asker.uuid, () => [refusalLine(deal, WITHDRAWN)]);
  await conclude(asker.uuid, deal.batch);
  if (!progressOf(deal)?.failure) throw new Refusal("SAGA.Trade.closed");
}
