import { isGoods, purseOf, quantityOf } from "../../data/actor/stash.ts";
import { participantOf, speakerOf } from "../../data/message/participant.ts";
import { actorAt, everyActor } from "../../foundry/actors.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import {
  type Arrears,
  arrearsOf,
  type Book,
  isBeyondMending,
  type Pages,
  readBook,
  type Tally,
} from "../../rules/trade/book.ts";
import type { Deal, Moves } from "../../rules/trade/deal.ts";
import type { Holdings } from "../../rules/trade/holdings.ts";

const { getProperty, hasProperty } = foundry.utils;

export const BOOKS = `flags.${SYSTEM_ID}.books`;
/** Beside a purse or a quantity: whose book it follows, the first entry that it lacks, and a random word. */
export const MARK = `flags.${SYSTEM_ID}.booked`;
/** On an item, the ids of its latest changes by `recount`. They go out with every quantity, and so each counts once. */
export const RECOUNTS = `flags.${SYSTEM_ID}.purchases`;

/** A duplicated actor, or an unlinked token, has another's flags but not its business. */
export function bookName({ uuid }: { uuid: string }): string {
  return uuid.replaceAll(".", "-");
}

const read = new WeakMap<Actor.Implementation, { keys: string; book: Book }>();

export function bookOf(actor: Actor.Implementation): Book {
  const pages = (getProperty(actor._source, `${BOOKS}.${bookName(actor)}`) ?? {}) as Pages;
  const keys = String(Object.values(pages).map(Object.keys));
  const known = read.get(actor);
  const book = known?.keys === keys ? known.book : readBook(pages);
  read.set(actor, { keys, book });
  return book;
}

export function movesAt(uuid: string | null, dealId: string): Moves {
  const actor = actorAt(uuid ?? "");
  return (actor && bookOf(actor).deals.get(dealId)) ?? {};
}

/** The random word keeps Foundry from leaving it out of an update as unchanged. */
export function markFor(actor: Actor.Implementation, lacks: number): string {
  return `${bookName(actor)} ${lacks} ${foundry.utils.randomID(4)}`;
}

export function lackedBy(document: { _source: object }, actor: Actor.Implementation): number {
  const [name, n] = String(getProperty(document._source, MARK)).split(" ");
  return name === bookName(actor) ? Number(n) : 0;
}

const PURSE = "";

/** By actor, its purse and items as this client last saw them. */
const lastSeen = new Map<string, Map<string, Tally>>();

/** A write can be so slow that the pages which would mend it are torn out. What was seen before it then stands. */
export function arrearsOn(actor: Actor.Implementation): Arrears {
  const book = bookOf(actor);
  const seen = lastSeen.get(actor.uuid) ?? new Map<string, Tally>();
  lastSeen.set(actor.uuid, seen);
  const stored = new Map([[PURSE, { count: purseOf(actor), lacks: lackedBy(actor, actor) }]]);
  for (const item of actor.items.filter(isGoods)) {
    stored.set(item.id ?? "", { count: quantityOf(item), lacks: lackedBy(item, actor) });
  }
  const outdated = new Set(
    [...stored].flatMap(([id, tally]) => (isBeyondMending(book, tally, seen.get(id)) ? id : [])),
  );
  for (const [id, { isGone }] of seen) {
    if (!isGone && !stored.has(id)) seen.set(id, { count: 0, lacks: book.next, isGone: true });
  }
  for (const [id, tally] of stored) if (!outdated.has(id)) seen.set(id, tally);

  const arrears = arrearsOf(book, seen.get(PURSE)!, (id) => stored.get(id) && seen.get(id));
  for (const id of outdated) {
    const [{ count, isGone = false }, source] = [seen.get(id)!, actor.items.get(id)?._source as Thing];
    if (id === PURSE) arrears.dollars ??= count;
    else if (!arrears.items.has(id)) arrears.items.set(id, { quantity: count, source, isGone });
    arrears.from = 0;
  }
  return arrears;
}

/** The name that anyone may be told. */
export function tradingName(actor: Actor.Implementation): string {
  return speakerOf(participantOf(actor)).alias;
}

export function holdingsOf(actor: Actor.Implementation): Holdings {
  const arrears = arrearsOn(actor);
  const items: Holdings["items"] = new Map();
  for (const item of actor.items.filter(isGoods)) {
    items.set(item.id ?? "", { quantity: quantityOf(item), source: item._source as Thing });
  }
  for (const [id, { quantity, source, isGone }] of arrears.items) {
    if (isGone) items.delete(id);
    else items.set(id, { quantity: Math.max(0, quantity), source: items.get(id)?.source ?? source });
  }
  return { name: tradingName(actor), dollars: Math.max(0, arrears.dollars ?? purseOf(actor)), items };
}

/** The deals that began in an actor's book, each with its moves there. */
export function dealsOf(actor: Actor.Implementation): { deal: Deal; moves: Moves }[] {
  return [...bookOf(actor).deals.values()].flatMap((moves) =>
    moves.offer?.stage === "offer" ? { deal: moves.offer.terms, moves } : [],
  );
}

export function openDealsOf(actor: Actor.Implementation): Deal[] {
  return dealsOf(actor).flatMap(({ deal, moves }) => (moves.close ? [] : deal));
}

/** Only the unlinked tokens that have traded have their actors built. */
export function bookkeepers(): Actor.Implementation[] {
  return everyActor((token) => hasProperty(token._source, `delta.${BOOKS}`)).filter((actor) => bookOf(actor).next);
}

export function connectedOwners(actor: Actor.Implementation): User.Implementation[] {
  return game.users.filter((user) => user.active && actor.testUserPermission(user, "OWNER"));
}

/** Whether a batch stands, and can still be taken back, or has been. Null once the book has forgotten it. */
export function standingOf(asker: Actor.Implementation, batch: string): "stands" | "undone" | null {
  const deals = dealsOf(asker).filter(({ moves }) => !moves.close?.reason);
  if (!deals.some(({ deal }) => deal.batch === batch)) return null;
  return dealsToUndo(asker, batch).length ? "stands" : "undone";
}

export function dealsToUndo(asker: Actor.Implementation, batch: string): { deal: Deal; moves: Moves }[] {
  const deals = dealsOf(asker).filter(({ moves }) => !moves.close?.reason);
  const undone = new Set(deals.map(({ deal }) => deal.undoes));
  return deals.filter(({ deal, moves }) => deal.batch === batch && moves.close && !undone.has(deal.id));
}

/** Whether `payOnce` has been made under an id, as far back as the book goes. */
export function isPaid(uuid: string, id: string): boolean {
  const actor = actorAt(uuid);
  return !!actor && standingOf(actor, id) !== null;
}
