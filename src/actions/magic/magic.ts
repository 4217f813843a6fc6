import type { SpellItem } from "../../data/item/spell.ts";
import { magicOf } from "../../queries/magic/magic.ts";
import { holdsPrepared, type SlotContent } from "../../rules/magic/magic.ts";
import { inTurn } from "../queue.ts";

/** A queue of its own, so that an attack can spend a spell from inside the actor's. */
export function inMagicTurn<T>(actor: Actor.Implementation, task: () => Promise<T>): Promise<T> {
  return inTurn(`${actor.uuid}.magic`, task);
}

/** Changes some slots in one write. Those that a lost level has closed keep what they hold. */
export async function fillSlots(actor: Actor.Implementation, changes: ReadonlyMap<number, SlotContent>): Promise<void> {
  const { wizard, slots: open } = magicOf(actor);
  if (!wizard || !changes.size) return;
  const stored = wizard.system.toObject().slots;
  const slots = Array.from(
    { length: Math.max(open.length, stored.length) },
    (_, index) => changes.get(index) ?? stored[index] ?? { state: "empty" as const, spell: null },
  );
  await wizard.update({ system: { slots } });
}

/**
 * Spends a prepared slot, and leaves alone one that is spent already. With no slot, a sorcerer's new spell ends the
 * last. To be called within `inMagicTurn`.
 */
export async function markCast(actor: Actor.Implementation, spell: SpellItem, slot: number | null): Promise<void> {
  const { sorcerer, slots } = magicOf(actor);
  const instant = spell.system.duration.unit === "instant";
  if (slot === null) await sorcerer?.update({ system: { sustained: instant ? null : spell.id } });
  else if (holdsPrepared(slots[slot], spell.id))
    await fillSlots(actor, new Map([[slot, { state: instant ? "spent" : "active", spell: spell.id }]]));
}
