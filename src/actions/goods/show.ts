import { accountOf, TALLY, type TallyFlag } from "../../data/account.ts";
import { isCharacter } from "../../data/actor/character.ts";
import { isEquippable } from "../../data/actor/kit.ts";
import { actorAt, copyFor } from "../../foundry/actors.ts";
import { type Balance, unshown } from "../../queries/goods/holdings.ts";
import { hasRoomFor, slotsFor } from "../../rules/gear/kit.ts";
import { PURSE } from "../../rules/goods/account.ts";
import { Refusal } from "../../rules/refusal.ts";

const { expandObject, mergeObject } = foundry.utils;

/** In the options of an item's creation or deletion that only follows the account: the account's latest write. */
export interface Following {
  sagaFollows?: number;
}

/** The update that makes a purse or an item show a tally. With `diff` on, a part of it could go out alone. */
export function showing(actor: { uuid: string }, balance: Pick<Balance, "itemId" | "source" | "tally">): object {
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
  return mergeObject(copy, showing(actor, balance)) as Item.CreateData;
}

function write(actor: Actor.Implementation, due: Balance[]): Promise<unknown[] | undefined> {
  const options: object = { sagaFollows: accountOf(actor).last, keepId: true, diff: false };
  const [{ needs, itemId }] = due as [Balance];
  if (itemId === PURSE) return Promise.all([actor.update(showing(actor, due[0]!), options)]);
  const each = <T>(data: (actor: Actor.Implementation, balance: Balance) => T): T[] =>
    due.filter((other) => other.needs === needs).map((balance) => data(actor, balance));
  if (needs === "create") return actor.createEmbeddedDocuments("Item", each(newItem), options);
  if (needs === "update") return actor.updateEmbeddedDocuments("Item", each(showing), options);
  const ids = each((_, balance) => balance.itemId);
  return actor.deleteEmbeddedDocuments("Item", ids, options);
}

/**
 * Writes an actor's purse and items until they agree with its account. Any number of clients may do this at once, but
 * Foundry shows an error if two create or delete one item, so this client does that only where `isMine` says so.
 */
export async function showAccount(uuid: string, isMine: (itemId: string) => boolean): Promise<void> {
  let failed = "";
  for (let actor = actorAt(uuid); actor?.isOwner; actor = actorAt(uuid)) {
    const due = unshown(actor).filter(
      ({ needs, itemId }) => needs === "update" || (needs !== "cancel" && isMine(itemId)),
    );
    if (!due.length) return;
    try {
      if (!(await write(actor, due))?.some(Boolean) && actorAt(uuid)) throw new Refusal("SAGA.Refusal.notSaved");
    } catch (error) {
      // A write that loses a race with a deletion, or with the same creation, leaves something else to be done.
      const tried = due.map(({ needs, itemId }) => `${needs} ${itemId}`).join();
      if (error instanceof Refusal || tried === failed) throw error;
      failed = tried;
    }
  }
}
