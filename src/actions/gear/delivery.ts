import { isCharacter } from "../../data/actor/character.ts";
import { type Belonging, isBelonging, isEquippable } from "../../data/actor/kit.ts";
import { MAX_QUANTITY } from "../../data/item/belonging.ts";
import { actorAt, copyFor } from "../../foundry/actors.ts";
import { inLineWithList } from "../../queries/tables/copies.ts";
import { requireNumber } from "../../rules/arguments.ts";
import { hasRoomFor, slotsFor } from "../../rules/gear/kit.ts";
import { isSameThing } from "../../rules/gear/stacking.ts";
import { Refusal } from "../../rules/refusal.ts";
import { inTurn } from "../queue.ts";
import { isStash } from "../../data/actor/stash.ts";
import { lackedBy, MARK, markFor, RECOUNTS } from "../../queries/trade/book.ts";

const KEPT_RECEIPTS = 50;

export interface Counts {
  quantity: number;
  spent?: number;
}

/** This client's recent recounts by receipt, to be made again if a slower write wipes them out. */
const watched = new Map<string, { holder: string; itemId: string; by: Counts }>();

/** The id of one of several documents that an intent makes. Whoever finishes it makes the same, so none is doubled. */
export function idWithin(intentId: string, index: number): string {
  return intentId.slice(0, 11) + index.toString(36).padStart(5, "0");
}

function receiptsOn(item: object): string[] {
  return (foundry.utils.getProperty(item, RECOUNTS) as string[] | undefined) ?? [];
}

function belongingsOf(holder: string): Belonging[] {
  return actorAt(holder)?.items.filter(isBelonging) ?? [];
}

function holding(holder: string, receipt: string): Belonging | undefined {
  return belongingsOf(holder).find((item) => receiptsOn(item).includes(receipt));
}

/** False once the actor has been restored from an earlier export. */
export function isDelivered(holder: string, receipt: string): boolean {
  return watched.has(receipt) || holding(holder, receipt) !== undefined;
}

async function addToCounts(holder: string, itemId: string, by: Counts, receipt: string): Promise<void> {
  const item = belongingsOf(holder).find(({ id }) => id === itemId);
  if (!item?.actor?.isOwner || receiptsOn(item).includes(receipt)) return;
  const { quantity, spent = 0 }: Counts = item._source.system;
  const system = {
    quantity: Math.max(0, quantity + by.quantity),
    ...(by.spent && { spent: Math.max(0, spent + by.spent) }),
  };
  requireNumber("quantity", system.quantity, { max: MAX_QUANTITY });
  const receipts = [...receiptsOn(item), receipt].slice(-KEPT_RECEIPTS);
  const flags = foundry.utils.expandObject({
    [RECOUNTS]: receipts,
    [MARK]: markFor(item.actor, lackedBy(item, item.actor)),
  });
  const saved = await item.update({ system, ...flags }, { diff: false });
  if (!saved) throw new Refusal("SAGA.Refusal.notSaved");
  watched.set(receipt, { holder, itemId, by });
}

/** Adds to an item's counts, once for each receipt. */
export function recount(holder: string, itemId: string, by: Counts, receipt: string): Promise<void> {
  return inTurn(holder, () => addToCounts(holder, itemId, by, receipt));
}

/**
 * Gives an actor a belonging, once for each receipt. It joins a stack of the same thing, or is worn or taken in hand
 * if there is room. Arms stack only in a stash, since each hand needs a piece of its own.
 */
export function deliver(holder: string, source: Item.CreateData, receipt: string): Promise<void> {
  return inTurn(holder, async () => {
    const actor = actorAt(holder);
    if (!actor) throw new Refusal("SAGA.Refusal.targetGone");
    if (actor.items.has(receipt) || holding(holder, receipt)) return;
    const item = new Item.implementation(inLineWithList(new Item.implementation(source).toObject())) as Belonging;
    const stack =
      (isStash(actor) || !isEquippable(item)) &&
      belongingsOf(holder).find(({ _source }) => isSameThing(_source, item._source));
    if (stack) return addToCounts(holder, stack.id ?? "", { quantity: item.system.quantity }, receipt);

    const copy = { ...copyFor(actor, item), _id: receipt };
    foundry.utils.setProperty(copy, RECOUNTS, [receipt]);
    if (isEquippable(item)) {
      const { equipment, quantity } = item.system;
      const slot =
        quantity && isCharacter(actor) && hasRoomFor(actor.system.kit, equipment) ? slotsFor(equipment)[0] : "stowed";
      foundry.utils.setProperty(copy, "system.slot", slot);
    }
    const [added] = (await actor.createEmbeddedDocuments("Item", [copy], { keepId: true })) ?? [];
    if (!added) throw new Refusal("SAGA.Refusal.notSaved");
  });
}

/** To be called on every update of an item: the last write wins, and it may not have known of ours. */
export async function restoreCounts(item: Item.Implementation): Promise<void> {
  for (const [receipt, { holder, itemId, by }] of [...watched]) {
    if (itemId !== item.id || holder !== item.actor?.uuid) continue;
    const age = receiptsOn(item).toReversed().indexOf(receipt);
    // Before long it will be pruned, which must not be taken for a loss.
    if (age > KEPT_RECEIPTS / 2) watched.delete(receipt);
    else if (age < 0) await recount(holder, itemId, by, receipt);
  }
}

/** An actor that is restored from an export has lost its later receipts on purpose. */
export function forgetCounts({ uuid, isToken }: Actor.Implementation, changed: object): void {
  if (isToken || !("items" in changed)) return;
  for (const [receipt, { holder }] of watched) if (holder === uuid) watched.delete(receipt);
}
