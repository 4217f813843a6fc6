import { accountOf, TALLY, type TallyFlag } from "../../data/account.ts";
import { isCharacter } from "../../data/actor/character.ts";
import { isEquippable } from "../../data/actor/kit.ts";
import { actorAt, copyFor } from "../../foundry/actors.ts";
import { type Balance, unapplied } from "../../queries/goods/holdings.ts";
import { hasRoomFor, slotsFor } from "../../rules/gear/kit.ts";
import { PURSE } from "../../rules/goods/account.ts";
import { Refusal } from "../../rules/refusal.ts";

const { expandObject, mergeObject } = foundry.utils;

/** Tells the deletion of an emptied item from a user's throwing one away. */
export const EMPTIED = "sagaEmptied";

/** The update that makes a purse or an item show a tally. With `diff` on, a part of it could go out alone. */
export function tallyUpdate(actor: { uuid: string }, balance: Pick<Balance, "itemId" | "source" | "tally">): object {
  const { itemId, source, tally } = balance;
  const fields = { purseDollars: tally.count, quantity: tally.count, spent: tally.spent };
  const system = Object.fromEntries(Object.entries(fields).filter(([key]) => key in source.system));
  const uuid = itemId === PURSE ? actor.uuid : `${actor.uuid}.Item.${itemId}`;
  const flag: TallyFlag = { uuid, n: tally.n, includes: tally.includes };
  return expandObject({ ...(itemId !== PURSE && { _id: itemId }), system, [TALLY]: JSON.stringify(flag) });
}

/** A new item that was in use is worn or held, if nothing has to make way. */
function slotFor(actor: Actor.Implementation, item: Item.Implementation): object {
  if (!isEquippable(item)) return {};
  const { equipment, slot: was } = item.system;
  const slot = slotsFor(equipment).includes(was) ? was : slotsFor(equipment)[0];
  return { slot: isCharacter(actor) && hasRoomFor(actor.system.kit, equipment, slot) ? slot : "stowed" };
}

/** The data of an item that an actor is owed. */
export function newItem(actor: Actor.Implementation, balance: Balance): Item.CreateData {
  const item = new Item.implementation(foundry.utils.deepClone(balance.source) as Item.CreateData);
  const copy = mergeObject(copyFor(actor, item), { system: slotFor(actor, item) });
  return mergeObject(copy, tallyUpdate(actor, balance)) as Item.CreateData;
}

function create(actor: Actor.Implementation, items: object[]): Promise<Item.Implementation[] | undefined> {
  return actor.createEmbeddedDocuments("Item", items as Item.CreateData[], { keepId: true });
}

function remove(actor: Actor.Implementation, ids: string[]): Promise<Item.Implementation[] | undefined> {
  return actor.deleteEmbeddedDocuments("Item", ids, { [EMPTIED]: true } as object);
}

/** Writes the first of some balances, together with those that need the same. */
async function write(actor: Actor.Implementation, first: Balance, all: Balance[]): Promise<unknown[] | undefined> {
  if (first.itemId === PURSE) return [await actor.update(tallyUpdate(actor, first), { diff: false })];
  const [{ needs }, { sealed }] = [first, accountOf(actor)];
  const due = all.filter((one) => one.needs === needs);
  const ids = due.map(({ itemId }) => itemId);
  const data = due.map((one) => (needs === "create" ? newItem(actor, one) : tallyUpdate(actor, one)));
  if (needs === "update") return actor.updateEmbeddedDocuments("Item", data, { diff: false });
  const written = await (needs === "create" ? create(actor, data) : remove(actor, ids));
  if (accountOf(actor).sealed === sealed) return written;
  // An import reached the server first, so this write has changed what the file says, and is taken back.
  const deleted = (written ?? []).map((item) => item.toObject());
  return needs === "create" ? remove(actor, ids) : create(actor, deleted);
}

/**
 * Writes an actor's purse and items until they agree with its account. Any number of clients may do this at once, but
 * Foundry shows an error if two create or delete one item, so this client does that only where `isMine` says so.
 */
export async function applyAccount(uuid: string, isMine: (itemId: string) => boolean): Promise<void> {
  const isDue = ({ needs, itemId }: Balance): boolean => needs === "update" || (needs !== "cancel" && isMine(itemId));
  let failed = "";
  for (let actor = actorAt(uuid); actor?.isOwner; actor = actorAt(uuid)) {
    const due = unapplied(actor).filter(isDue);
    if (!due[0]) return;
    try {
      if (!(await write(actor, due[0], due))?.some(Boolean) && actorAt(uuid))
        throw new Refusal("SAGA.Refusal.notSaved");
    } catch (error) {
      // A write that loses a race with a deletion, or with the same creation, leaves something else to be done.
      const tried = due.map(({ needs, itemId }) => `${needs} ${itemId}`).join();
      if (error instanceof Refusal || tried === failed) throw error;
      failed = tried;
    }
  }
}
