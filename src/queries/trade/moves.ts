import { isCharacter } from "../../data/actor/character.ts";
import { isEquippable } from "../../data/actor/kit.ts";
import { hasPurse, isShop, isStash } from "../../data/actor/stash.ts";
import { actorAt } from "../../foundry/actors.ts";
import { hasRoomFor, slotsFor } from "../../rules/gear/kit.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Change, type Deal, isEmpty, type Move, nextStage, NOTHING, type Reason } from "../../rules/trade/deal.ts";
import {
  type Arrival,
  handOver,
  type Holdings,
  putAway,
  supplied,
  takeIn,
  together,
} from "../../rules/trade/holdings.ts";
import { sharesOf } from "../../rules/trade/prices.ts";
import { arrearsOn, holdingsOf, movesAt, tradingName } from "./book.ts";

/** A deal as one click asks for it. */
export type Terms = Pick<Deal, "kind"> &
  Partial<Pick<Deal, "id" | "gives" | "takes" | "undoes" | "sharers" | "quiet">> & {
    other: Actor.Implementation | null;
    /** For a side that keeps no book. */
    otherName?: string;
  };

const ARMS = ["weapon", "shield", "armor"];
const UNCHANGED: Change = { dollars: 0, counts: [] };

/** What is bought, or comes back to where it was in use, is worn or taken in hand if there is room. */
function placed(actor: Actor.Implementation, thing: Thing, isReturned: boolean, isBought: boolean): Thing {
  const resting = putAway(thing);
  const { slot, worn } = thing.system as { slot?: string; worn?: boolean };
  if ((isReturned || isBought) && worn) return thing;
  if (!isCharacter(actor) || !slot || !(isBought || (isReturned && slot !== "stowed"))) return resting;
  const item = new Item.implementation(thing as Item.CreateData);
  if (!isEquippable(item) || !hasRoomFor(actor.system.kit, item.system.equipment)) return resting;
  const isFree = isReturned && (slot === "body" || !actor.system.kit.off);
  return { ...resting, system: { ...resting.system, slot: isFree ? slot : slotsFor(item.system.equipment)[0] } };
}

/** Arms stack only in a stash or on coming back, since each hand needs a piece of its own. */
function arrivalAt(actor: Actor.Implementation, { kind }: Deal, isRefund = false): Arrival {
  const isReturned = isRefund || kind === "undo";
  return {
    stacks: ({ type }) => isReturned || isStash(actor) || !ARMS.includes(type),
    placed: (thing) => placed(actor, thing, isReturned, kind === "purchase" || kind === "unpaid"),
    newId: () => foundry.utils.randomID(),
  };
}

/** The part of a change that went out. */
function outgoing(change: Change | undefined, dollars: number): Change {
  return { dollars: -dollars, counts: change?.counts.filter(({ by }) => by < 0) ?? [] };
}

/** Whether a user may have a deal take from an actor. Anyone who can see a stash may, but a shop wants payment. */
export function mayTakeFrom(actor: Actor.Implementation, user: User.Implementation, isTrade = false): boolean {
  if (actor.testUserPermission(user, "OWNER")) return true;
  return isStash(actor) && actor.testUserPermission(user, "OBSERVER") && isShop(actor) === isTrade;
}

function acceptance(deal: Deal, other: Actor.Implementation, holdings: Holdings): Move[] {
  const { id, asker, kind, gives, takes, sharers } = deal;
  const user = game.users.get(deal.user);
  if ((sharers || !isEmpty(takes)) && !(user && mayTakeFrom(other, user, kind === "purchase" || kind === "sale"))) {
    throw new Refusal("SAGA.Trade.notYours");
  }
  const offered = outgoing(movesAt(asker, id).offer?.change, gives.dollars);
  const change = together(handOver(holdings, takes), takeIn(holdings, offered, arrivalAt(other, deal)));
  const shares = sharers ? opening(other, sharing(other, holdings, sharers), id, deal.user, holdings) : [];
  return [{ deal: id, asker, stage: "accept", change }, ...shares];
}

/** The moves that begin some deals, or a `Refusal` if either side is already seen to be unable to keep them. */
export function opening(
  asker: Actor.Implementation,
  wanted: Terms[],
  batch: string,
  user = game.user.id,
  holdings = holdingsOf(asker),
): Move[] {
  return wanted.flatMap(({ other, otherName = "", ...terms }): Move[] => {
    const deal: Deal = {
      id: foundry.utils.randomID(),
      gives: NOTHING,
      takes: NOTHING,
      ...terms,
      batch,
      user,
      asker: asker.uuid,
      other: other?.uuid ?? null,
      names: { asker: holdings.name, other: other ? tradingName(other) : otherName },
    };
    const about = { deal: deal.id, asker: deal.asker };
    const offer: Move = { ...about, stage: "offer", terms: deal, change: handOver(holdings, deal.gives) };
    if (!other) {
      return [
        offer,
        { ...about, stage: "close", change: takeIn(holdings, supplied(deal.takes), arrivalAt(asker, deal)) },
      ];
    }
    handOver(holdingsOf(other), deal.takes);
    takeIn({ ...holdings }, { dollars: -deal.takes.dollars, counts: [] }, arrivalAt(asker, deal));
    return [offer];
  });
}

/** A sharer who holds the coin keeps a share of it. */
export function sharing(from: Actor.Implementation, { name: holder, dollars }: Holdings, uuids: string[]): Terms[] {
  const sharers = uuids.flatMap((uuid) => actorAt(uuid) ?? []).filter(hasPurse);
  if (!dollars) throw new Refusal("SAGA.Trade.noCoin", { holder });
  return sharesOf(dollars, sharers.length).flatMap((share, at) => {
    const other = sharers[at] ?? from;
    return share && other !== from ? { kind: "transfer", other, gives: { dollars: share, lots: [] } } : [];
  });
}

/** Nothing arrives on one side until the other shows that it has gone. */
function shows(actor: Actor.Implementation, move: { n: number } | undefined): boolean {
  return !!move && arrearsOn(actor).from > move.n;
}

/** The other side's next moves in a deal. None if it is not its turn. */
export function answerTo(deal: Deal, other: Actor.Implementation): Move[] {
  const asker = actorAt(deal.asker);
  const moves = movesAt(deal.asker, deal.id);
  const stage = nextStage(moves, movesAt(deal.other, deal.id));
  const about = { deal: deal.id, asker: deal.asker };
  if (!asker || !stage || stage === "close" || !shows(asker, moves.offer)) return [];
  if (stage === "claim") return [{ ...about, stage }];
  try {
    if (stage === "refuse") throw new Refusal("SAGA.Trade.withdrawn");
    return acceptance(deal, other, holdingsOf(other));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [{ ...about, stage: "refuse", reason: { key: error.key, details: error.details } }];
  }
}

/** The asker's last move in each of its deals that has been answered, recalled or left with no other side. */
export function closing(asker: Actor.Implementation, deals: Deal[]): Move[] {
  let holdings: Holdings | undefined;
  return deals.flatMap((deal): Move[] => {
    const other = actorAt(deal.other ?? "");
    const [own, { accept, refuse, ...rest }] = [movesAt(deal.asker, deal.id), movesAt(deal.other, deal.id)];
    const stage = nextStage(own, { accept, refuse, ...rest });
    if (!stage || (other && (stage !== "close" || (accept && !shows(other, accept))))) return [];
    const lapsed: Reason = { key: other ? "SAGA.Trade.withdrawn" : "SAGA.Refusal.targetGone", details: {} };
    const due = accept ? outgoing(accept.change, deal.takes.dollars) : (own.offer?.change ?? UNCHANGED);
    const change = takeIn((holdings ??= holdingsOf(asker)), due, arrivalAt(asker, deal, !accept));
    const reason = accept ? undefined : (refuse?.reason ?? lapsed);
    return [{ deal: deal.id, asker: deal.asker, stage: "close", change, reason }];
  });
}
