import { accountOf, TALLY, type TallyFlag } from "../../data/account.ts";
import { isCharacter } from "../../data/actor/character.ts";
import { isEquippable } from "../../data/actor/kit.ts";
import { actorAt, copyFor } from "../../foundry/actors.ts";
import { type Balance, unapplied } from "../../queries/goods/holdings.ts";
import { hasRoomFor, slotsFor } from "../../rules/gear/kit.ts";
import { PURSE } from "../../rules/goods/account.ts";
import { withFields } from "../../rules/goods/holdings.ts";
import { Refusal } from "../../rules/refusal.ts";

const { deepClone, expandObject, mergeObject } = foundry.utils;

/** An option that tells the deletion of an emptied item from a user's throwing one away. */
export const EMPTIED = "sagaEmptied";

/** The update that writes a tally to a purse or an item. Send it with `diff` off, or a part could go out alone. */
export function tallyUpdate(actor: { uuid: string }, balance: Pick<Balance, "itemId" | "source" | "tally">): object {
  const { itemId, source, tally } = balance;
  const fields = { purseDollars: tally.count, quantity: tally.count, spent: tally.spent };
  const system = Object.fromEntries(Object.entries(fields).filter(([key]) => key in source.system));
  const uuid = itemId === PURSE ? actor.uuid : `${actor.uuid}.Item.${itemId}`;
  const flag: TallyFlag = { uuid, n: tally.n, includes: tally.includes };
  return expandObject({ ...(itemId !== PURSE && { _id: itemId }), system, [TALLY]: JSON.stringify(flag) });
}

/** The data of an item that an actor is owed. It is worn or held only if nothing has to make way. */
export function newItem(actor: Actor.Implementation, balance: Balance): Item.CreateData {
  const item = new Item.implementation(deepClone(withFields(balance.source, { slot: "stowed" })) as Item.CreateData);
  const data = mergeObject(copyFor(actor, item), tallyUpdate(actor, balance)) as Item.CreateData;
  if (!isEquippable(item) || !isCharacter(actor)) return data;
  const [{ equipment }, wanted] = [item.system, foundry.utils.getProperty(balance.source, "system.slot")];
  const slot = slotsFor(equipment).find((one) => one === wanted) ?? slotsFor(equipment)[0];
  return hasRoomFor(actor.system.kit, equipment, slot) ? mergeObject(data, { system: { slot } }) : data;
}

type Written = Promise<Item.Implementation[] | undefined>;

/** Writes the first of some balances, together with those that need the same. */
async function write(actor: Actor.Implementation, first: Balance, all: Balance[]): Promise<unknown[] | undefined> {
  if (first.itemId === PURSE) return [await actor.update(tallyUpdate(actor, first), { diff: false })];
  const due = all.filter(({ needs }) => needs === first.needs);
  const updates = (): object[] => due.map((balance) => tallyUpdate(actor, balance));
  if (first.needs === "update") return actor.updateEmbeddedDocuments("Item", updates(), { diff: false });
  const [ids, { sealed }] = [due.map(({ itemId }) => itemId), accountOf(actor)];
  const create = (items: Item.CreateData[]): Written => actor.createEmbeddedDocuments("Item", items, { keepId: true });
  const remove = (): Written => actor.deleteEmbeddedDocuments("Item", ids, { [EMPTIED]: true } as object);
  const written = await (first.needs === "create" ? create(due.map((balance) => newItem(actor, balance))) : remove());
  if (accountOf(actor).sealed === sealed) return written;
  // An import reached the server first, so this write has changed what the file says, and is taken back.
  return first.needs === "create" ? remove() : create((written ?? []).map((item) => item.toObject()));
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
      const written = await write(actor, due[0], due);
      if (!written?.some(Boolean) && actorAt(uuid)) throw new Refusal("SAGA.Refusal.notSaved");
    } catch (error) {
      // A write that loses a race with a deletion, or with the same creation, leaves something else to be done.
      const tried = due.map(({ needs, itemId }) => `${needs} ${itemId}`).join();
      if (error instanceof Refusal || tried === failed) throw error;
      failed = tried;
    }
  }
}
