import { hasPurse } from "../../data/actor/stash.ts";
import { actorAt, copyFor } from "../../foundry/actors.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { placeholder, postMessage } from "../../platform/chat.ts";
import {
  arrearsOn,
  bookName,
  bookOf,
  BOOKS,
  dealsOf,
  lackedBy,
  MARK,
  markFor,
  movesAt,
  RECOUNTS,
} from "../../queries/trade/book.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Due, pageOf, spentPage } from "../../rules/trade/book.ts";
import { isEmpty, type Move } from "../../rules/trade/deal.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { requireInWorld } from "../record.ts";

const { expandObject, getProperty, randomID, setProperty } = foundry.utils;

function saved(result: unknown): void {
  if (!result) throw new Refusal("SAGA.Refusal.notSaved");
}

/** Any other write of a purse or a quantity says what it has seen of the book, so that a slow one loses no deal. */
export function markCount(document: Actor.Implementation | Item.Implementation, changes: object): void {
  const [actor, path] =
    document instanceof Actor ? [document, "system.purseDollars"] : [document.actor, "system.quantity"];
  const count = getProperty(changes, path);
  const isChanged = count !== undefined && count !== getProperty(document._source, path);
  if (!actor || !isChanged || getProperty(changes, MARK) || !bookOf(actor).next) return;
  setProperty(changes, MARK, markFor(actor, lackedBy(document, actor)));
}

async function showItem(actor: Actor.Implementation, [id, due]: [string, Due], mark: string): Promise<void> {
  const item = actor.items.get(id);
  const system = "quantity" in due.source.system ? { quantity: Math.max(0, due.quantity) } : {};
  if (item && due.isGone) return saved(await item.delete());
  if (item) {
    const flags = expandObject({ [MARK]: mark, [RECOUNTS]: getProperty(item._source, RECOUNTS) ?? [] });
    return saved(await item.update({ system, ...flags }, { diff: false }));
  }
  const copy = { ...copyFor(actor, new Item.implementation(due.source as Item.CreateData)), _id: id };
  foundry.utils.mergeObject(copy, { system, ...expandObject({ [MARK]: mark, [RECOUNTS]: [] }) });
  saved((await actor.createEmbeddedDocuments("Item", [copy], { keepId: true }))?.length);
}

/** One for each batch whose last deal has closed since the actor was last brought into line. */
async function postReceipts(actor: Actor.Implementation): Promise<void> {
  const { done } = bookOf(actor);
  const all = dealsOf(actor);
  const batches = new Set(all.flatMap(({ deal, moves }) => ((moves.close?.n ?? -1) >= done ? deal.batch : [])));
  for (const batch of batches) {
    const own = all.filter(({ deal }) => deal.batch === batch);
    const made = own.filter(({ deal, moves }) => !moves.close?.reason && !deal.quiet).map(({ deal }) => deal);
    const deals = made.filter(({ gives, takes }) => !isEmpty(gives) || !isEmpty(takes));
    const [first] = deals;
    if (!first || own.some(({ moves }) => !moves.close)) continue;
    const title = t("SAGA.Trade.receipt");
    const system = { asker: actor.uuid, batch, user: first.user, deals };
    await postMessage(
      { _id: batch, type: "receipt", speaker: { alias: title }, content: placeholder(title), system },
      "gm",
    );
  }
}

function isOpen({ asker, deal }: Move): boolean {
  const { offer, close } = movesAt(asker, deal);
  return !!offer && !close;
}

/** Makes one of the writes that an actor is behind with. Resolves to false if there is none. */
async function catchUpOnce(uuid: string): Promise<boolean> {
  const actor = actorAt(uuid);
  if (!actor?.isOwner) return false;
  const book = bookOf(actor);
  const { from, dollars, items } = arrearsOn(actor);
  const [item] = items;
  const mark = markFor(actor, book.next);
  if (item) await showItem(actor, item, mark);
  else if (from < book.next) {
    await postReceipts(actor);
    // The purse is written as it is now, which may have changed while the receipts were on their way.
    if (bookOf(actor) !== book || arrearsOn(actor).dollars !== dollars) return true;
    const purse = dollars !== null && hasPurse(actor) && { "system.purseDollars": Math.max(0, dollars) };
    const done = { [`${BOOKS}.${bookName(actor)}.${pageOf(book.next - 1)}.done${book.next}`]: book.next };
    saved(
      await actor.update(expandObject({ ...done, ...purse, ...(dollars !== null && { [MARK]: mark }) }), {
        diff: false,
      }),
    );
  } else {
    const page = spentPage(book, isOpen);
    const flagged = actor as unknown as { unsetFlag(scope: string, key: string): Promise<unknown> };
    if (page) saved(await flagged.unsetFlag(SYSTEM_ID, `books.${bookName(actor)}.${page}`));
    return !!page;
  }
  return true;
}

function workLeft(uuid: string): string {
  const actor = actorAt(uuid);
  return actor ? String([bookOf(actor).next, ...actor.items.keys(), game.messages.size]) : "";
}

/** Writes an actor's items and purse until they show all of its book. Any number of clients may do this at once. */
export function catchUp(uuid: string): Promise<void> {
  return inTurn(uuid, async () => {
    for (;;) {
      const before = workLeft(uuid);
      try {
        if (!(await catchUpOnce(uuid))) return;
      } catch (error) {
        // A write that lost a race with the same deletion or creation leaves less to do.
        if (error instanceof Refusal || workLeft(uuid) === before) throw error;
      }
    }
  });
}

/**
 * Adds one entry to an actor's book, decided on all that stands before it: if another client's entry gets there first,
 * `decide` is asked again. Resolves to false if it has no moves to make.
 */
export function append(uuid: string, decide: (actor: Actor.Implementation) => Move[]): Promise<boolean> {
  return inTurn(uuid, async () => {
    for (;;) {
      const actor = requireInWorld({ uuid });
      requireOwner(actor);
      const moves = decide(actor);
      if (!moves.length) return false;
      const [n, key] = [bookOf(actor).next, `k${randomID(10)}`];
      const entry = { [`${BOOKS}.${bookName(actor)}.${pageOf(n)}.${key}`]: JSON.stringify({ n, moves }) };
      saved(await actor.update(expandObject(entry)));
      if (bookOf(actor).entries.some((other) => other.key === key)) return true;
    }
  });
}
