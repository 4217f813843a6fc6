import { type Character, isCharacter } from "../../data/actor/character.ts";
import { type Belonging, isBelonging } from "../../data/actor/kit.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { purseAfter } from "../../rules/gear/money.ts";
import type { Order } from "../../rules/gear/version.ts";
import { totalsOf, type Ware } from "../../rules/gear/ware.ts";
import { type Entry, KEPT_ENTRIES } from "../../rules/record/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { giveItem, stackFor } from "./belongings.ts";
import { equipmentAt, madeToOrder } from "../../queries/gear/goods.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { enter, freshEntry, type Ledger } from "../record.ts";

/** On a character, the record of payments. On an item, the ids of the purchases that it holds. */
const PURCHASES = `flags.${SYSTEM_ID}.purchases`;

type Wanted = Item.Implementation | string;

function purchasesOn<T>(document: object): T[] {
  return (foundry.utils.getProperty(document, PURCHASES) as T[] | undefined) ?? [];
}

function withPurchases(purchases: readonly unknown[]): object {
  return foundry.utils.expandObject({ [PURCHASES]: purchases });
}

function requireBuyer(actor: Actor.Implementation | null): Character {
  if (!isCharacter(actor)) throw new Refusal("SAGA.Equipment.notCharacter");
  requireOwner(actor);
  return actor;
}

const payments: Ledger<number, number> = {
  read: (actor) => ({
    state: requireBuyer(actor)._source.system.purseDollars,
    record: purchasesOn<Entry<number>>(actor),
  }),
  update: ({ state, record }) => ({ system: { purseDollars: state }, ...withPurchases(record) }),
};

async function ordered(wanted: Wanted, order?: Order): Promise<{ item: Belonging; ware: Ware }> {
  const { source, ware } = madeToOrder(typeof wanted === "string" ? await equipmentAt(wanted) : wanted, order);
  const item = new Item.implementation(source);
  if (!isBelonging(item)) throw new Refusal("SAGA.Equipment.notEquipment", { name: ware.name });
  return { item, ware };
}

/** The count and the receipts go out together, so a purchase that a slower write wipes out can be added again. */
async function addToStack(buyer: Character, { id, uuid }: Belonging, added: number, receipt: string): Promise<void> {
  const add = (): Promise<unknown> =>
    inTurn(uuid, async () => {
      const stack = buyer.items.filter(isBelonging).find((each) => each.id === id);
      if (!stack?.isOwner) return null;
      const receipts = purchasesOn(stack);
      if (receipts.includes(receipt)) return stack;
      const system = { quantity: stack._source.system.quantity + added };
      return stack.update({ system, ...withPurchases([...receipts, receipt].slice(-KEPT_ENTRIES)) }, { diff: false });
    });
  if (!(await add())) throw new Refusal("SAGA.Refusal.notSaved");

  const watch = (updated: Item.Implementation): void => {
    if (updated.uuid !== uuid) return;
    const age = purchasesOn(updated).toReversed().indexOf(receipt);
    if (age < 0) void add();
    // Before long it will be pruned, which must not be taken for a loss.
    else if (age > KEPT_ENTRIES / 2) Hooks.off("updateItem", watch);
  };
  Hooks.on("updateItem", watch);
}

function deliver(buyer: Character, item: Belonging, receipt: string): Promise<void> {
  const stack = stackFor(buyer, item);
  if (stack) return addToStack(buyer, stack, item.system.quantity, receipt);
  item.updateSource(withPurchases([receipt]));
  return giveItem(buyer, item);
}

async function takeBack(buyer: Character, { system: { quantity } }: Belonging, receipt: string): Promise<void> {
  const held = buyer.items.filter(isBelonging).find((each) => purchasesOn(each).includes(receipt));
  if (!held) return;
  const left = held._source.system.quantity - quantity;
  await (left > 0 ? held.update({ system: { quantity: left } }) : held.delete());
}

/** A payment that another client overwrites is made again. Whenever it cannot be made, `unpaid` is called, once. */
async function pay(buyer: Character, dollars: number, unpaid: () => Promise<void>): Promise<void> {
  let undone: Promise<void> | undefined;
  try {
    await enter(buyer, payments, {
      ...freshEntry(),
      apply({ state: purse }) {
        try {
          return { state: purseAfter(purse, -dollars), change: dollars };
        } catch (refusal) {
          undone ??= unpaid();
          throw refusal;
        }
      },
    });
  } catch (error) {
    await (undone ??= unpaid());
    throw error;
  }
}

/** Adds equipment without payment, as dragging it to the sheet does. */
export async function give(actor: Actor.Implementation, wanted: Wanted, order?: Order): Promise<Ware> {
  const character = requireBuyer(actor);
  const { item, ware } = await ordered(wanted, order);
  await giveItem(character, item);
  return ware;
}

/** The item comes before the payment, so that no failure takes the money and leaves nothing. */
export async function buy(actor: Actor.Implementation, wanted: Wanted, order?: Order): Promise<Ware> {
  const buyer = requireBuyer(actor);
  const { item, ware } = await ordered(wanted, order);
  const { dollars } = totalsOf(ware);
  const receipt = foundry.utils.randomID();
  await inTurn(`purchases.${buyer.uuid}`, async () => {
    // Refuses what is too dear before anything is written.
    purseAfter(buyer._source.system.purseDollars, -dollars);
    await deliver(buyer, item, receipt);
    await pay(buyer, dollars, () => takeBack(buyer, item, receipt));
  });
  return ware;
}
