import { type Character, isCharacter } from "../data/actor/character.ts";
import { type Belonging, isBelonging, isEquippable } from "../data/actor/kit.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { hasRoomFor, slotsFor } from "../rules/character/kit.ts";
import { purseAfter } from "../rules/character/money.ts";
import type { Order } from "../rules/equipment/version.ts";
import { totalsOf, type Ware } from "../rules/equipment/ware.ts";
import { type Entry, KEPT_ENTRIES } from "../rules/record/record.ts";
import { Refusal } from "../rules/refusal.ts";
import { giveItem, stackFor } from "./belongings.ts";
import { equipmentAt, madeToOrder } from "./goods.ts";
import { requireOwner } from "./permission.ts";
import { enter, freshEntry, type Ledger } from "./record.ts";

/** On a character, the record of payments. On an item, the ids of the purchases that it holds. */
const PURCHASES = `flags.${SYSTEM_ID}.purchases`;

type Wanted = Item.Implementation | string;

function purchasesOn<T>(document: object): T[] {
  return (foundry.utils.getProperty(document, PURCHASES) as T[] | undefined) ?? [];
}

function requireBuyer(actor: Actor.Implementation): Character {
  if (!isCharacter(actor)) throw new Refusal("SAGA.Equipment.notCharacter");
  requireOwner(actor);
  return actor;
}

async function ordered(wanted: Wanted, order?: Order): Promise<{ item: Belonging; ware: Ware }> {
  const { source, ware } = madeToOrder(typeof wanted === "string" ? await equipmentAt(wanted) : wanted, order);
  const item = new Item.implementation(source);
  if (!isBelonging(item)) throw new Refusal("SAGA.Equipment.notEquipment", { name: ware.name });
  return { item, ware };
}

/** What an actor's update must hold under `items` to add this one: to a stack of its like, or as a new item. */
function delivery(buyer: Character, item: Belonging, id: string): object {
  const stack = stackFor(buyer, item);
  const receipts = { [PURCHASES]: [...(stack ? purchasesOn(stack) : []), id].slice(-KEPT_ENTRIES) };
  if (stack) {
    const quantity = stack.system.quantity + item.system.quantity;
    return foundry.utils.expandObject({ _id: stack.id, system: { quantity }, ...receipts });
  }
  const piece = isEquippable(item) && item.system.equipment;
  const system = piece ? { slot: hasRoomFor(buyer.system.kit, piece) ? slotsFor(piece)[0] : "stowed" } : {};
  // An owned item has no ownership of its own, and a player may not write any.
  const { ownership: _, ...source } = item.toObject();
  return foundry.utils.mergeObject(source, { _id: id, system, ...receipts });
}

function giveBack(held: Belonging, { system: { quantity } }: Belonging): Promise<unknown> {
  const left = held.system.quantity - quantity;
  return left > 0 ? held.update({ system: { quantity: left } }) : held.delete();
}

/** Adds equipment without payment, as dragging it to the sheet does. */
export async function give(actor: Actor.Implementation, wanted: Wanted, order?: Order): Promise<Ware> {
  const character = requireBuyer(actor);
  const { item, ware } = await ordered(wanted, order);
  await giveItem(character, item);
  return ware;
}

/**
 * The item, the purse and the record of payments go out in one update, so neither lands without the other. If
 * another client's purchase overwrites the purse, the record shows it: this one is paid again, or else given back.
 */
export async function buy(actor: Actor.Implementation, wanted: Wanted, order?: Order): Promise<Ware> {
  const buyer = requireBuyer(actor);
  // Foundry has been known to take such an update of a token's own actor for the whole of its items.
  if (buyer.isToken) throw new Refusal("SAGA.Equipment.unlinked");
  const { item, ware } = await ordered(wanted, order);
  const { dollars } = totalsOf(ware);
  const heading = freshEntry();
  const held = (): Belonging | undefined =>
    buyer.items.filter(isBelonging).find((each) => purchasesOn(each).includes(heading.id));

  const ledger: Ledger<number, number> = {
    read: () => ({ state: buyer._source.system.purseDollars, record: purchasesOn<Entry<number>>(buyer) }),
    update: ({ state, record }) => ({
      system: { purseDollars: state },
      ...foundry.utils.expandObject({
        [PURCHASES]: record,
        ...(!held() && { items: [delivery(buyer, item, heading.id)] }),
      }),
    }),
  };
  await enter(buyer, ledger, {
    ...heading,
    apply({ state: purse }) {
      try {
        return { state: purseAfter(purse, -dollars), change: dollars };
      } catch (refusal) {
        const unpaid = held();
        if (unpaid) void giveBack(unpaid, item);
        throw refusal;
      }
    },
  });
  return ware;
}
