import { type Character, isCharacter } from "../../data/actor/character.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { asSold, equipmentAt, type Goods, madeToOrder } from "../../queries/gear/goods.ts";
import { purseAfter } from "../../rules/gear/money.ts";
import type { Order } from "../../rules/gear/version.ts";
import { totalsOf, type Ware } from "../../rules/gear/ware.ts";
import type { Entry } from "../../rules/record/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { defineIntent } from "../intents.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { enter, freshEntry, type Ledger, requireInWorld } from "../record.ts";
import { deliver, isDelivered, takeBack } from "./delivery.ts";

const PAYMENTS = `flags.${SYSTEM_ID}.purchases`;

/** An item, or its UUID. */
type Wanted = Item.Implementation | string;

interface Purchase {
  buyer: string;
  source: Item.CreateData;
  quantity: number;
  dollars: number;
}

function requireBuyer(actor: Actor.Implementation | null): Character {
  if (!isCharacter(actor)) throw new Refusal("SAGA.Equipment.notCharacter");
  requireOwner(actor);
  requireInWorld(actor);
  return actor;
}

const payments: Ledger<number, number> = {
  read: (actor) => ({
    state: requireBuyer(actor)._source.system.purseDollars,
    record: (foundry.utils.getProperty(actor, PAYMENTS) as Entry<number>[] | undefined) ?? [],
  }),
  update: ({ state, record }) => foundry.utils.expandObject({ "system.purseDollars": state, [PAYMENTS]: record }),
};

/** The record makes a payment again if a slower write wipes it out. If the purse is short by then, the item goes back. */
function pay({ buyer, quantity, dollars }: Purchase, id: string): Promise<unknown> {
  const apply = ({ state }: { state: number }): { state: number; change: number } | null => {
    if (!isDelivered(buyer, id)) return null;
    if (state < dollars) void takeBack(buyer, quantity, id);
    return { state: purseAfter(state, -dollars), change: dollars };
  };
  return enter({ uuid: buyer }, payments, { ...freshEntry(id), apply });
}

const purchase = defineIntent<Purchase>("purchase", {
  steps: (made, id) => [() => deliver(made.buyer, made.source, id), () => pay(made, id)],
  takeBack: ({ buyer, quantity }, id) => takeBack(buyer, quantity, id),
});

async function ordered(wanted: Wanted, order?: Order): Promise<Goods> {
  return madeToOrder(asSold(typeof wanted === "string" ? await equipmentAt(wanted) : wanted), order);
}

/** Adds equipment without payment, as dragging it to the sheet does. */
export async function give(actor: Actor.Implementation, wanted: Wanted, order?: Order): Promise<Ware> {
  const { uuid } = requireBuyer(actor);
  const { source, ware } = await ordered(wanted, order);
  await deliver(uuid, source, foundry.utils.randomID());
  return ware;
}

export async function buy(actor: Actor.Implementation, wanted: Wanted, order?: Order): Promise<Ware> {
  const buyer = requireBuyer(actor);
  const { source, ware } = await ordered(wanted, order);
  const { dollars } = totalsOf(ware);
  await inTurn(`purchases.${buyer.uuid}`, async () => {
    // Refuses what is too dear before anything is written.
    purseAfter(buyer._source.system.purseDollars, -dollars);
    await purchase.carryOut({ buyer: buyer.uuid, source, quantity: ware.figures.quantity, dollars }, buyer);
  });
  return ware;
}

/** Saves a version among the world's items. */
export async function keepVersion(wanted: Wanted, order: Order): Promise<Ware> {
  const { source, ware } = await ordered(wanted, order);
  if (!(await Item.implementation.create(source))) throw new Refusal("SAGA.Refusal.notSaved");
  return ware;
}
