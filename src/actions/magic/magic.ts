import { requireFighter } from "../../data/actor/fighter.ts";
import { isSorcery, magicOf } from "../../queries/magic/magic.ts";
import type { SpellItem } from "../../data/item/spell.ts";
import { isAwake } from "../../rules/health/health.ts";
import { type SlotContent, type SpellSlot } from "../../rules/magic/magic.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";

/** A queue of its own, so that an attack can spend a spell from inside the actor's. */
export function inMagicTurn<T>(actor: Actor.Implementation, task: () => Promise<T>): Promise<T> {
  return inTurn(`${actor.uuid}.magic`, task);
}

/** The wounded can go on casting for as long as they are conscious. */
export function requireCaster(actor: Actor.Implementation, spell: SpellItem): void {
  requireOwner(actor);
  if (!actor.itemTypes.spell.includes(spell)) throw new Refusal("SAGA.Refusal.spellUnknown", { name: spell.name });
  if (!isAwake(requireFighter(actor).system.health)) throw new Refusal("SAGA.Refusal.notAwake");
}

function holds(slot: SpellSlot | undefined, { id }: SpellItem): boolean {
  return slot?.state === "prepared" && slot.spell === id;
}

/** The slot that casting would use, or null for a spell that takes none: a sorcerer's, or a creature's own power. */
export function requireCastable(actor: Actor.Implementation, spell: SpellItem, index?: number): SpellSlot | null {
  requireCaster(actor, spell);
  const magic = magicOf(actor);
  if (isSorcery(magic, spell) || (actor.type === "creature" && !magic.wizard)) return null;
  if (!magic.slots.length) throw new Refusal("SAGA.Refusal.noMagic", { name: spell.name });
  const slot = magic.slots.findLast((other) => holds(other, spell) && other.index === (index ?? other.index));
  if (!slot) throw new Refusal("SAGA.Refusal.notPrepared", { name: spell.name });
  return slot;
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

/** Records a casting, outside any queue. A sorcerer's new spell ends the last. */
export async function markCast(actor: Actor.Implementation, spell: SpellItem, slot: SpellSlot | null): Promise<void> {
  const { instant } = spell.system;
  if (slot) await fillSlots(actor, new Map([[slot.index, { state: instant ? "spent" : "active", spell: spell.id }]]));
  else await magicOf(actor).sorcerer?.update({ system: { sustained: instant ? null : spell.id } });
}

/** Pays for a spell that has been aimed. The attack dialog may have changed the spell since `slot` was clicked. */
export function spendSpell(actor: Actor.Implementation, spell: SpellItem, slot?: number): Promise<void> {
  return inMagicTurn(actor, () => {
    const index = holds(magicOf(actor).slots[slot ?? -1], spell) ? slot : undefined;
    return markCast(actor, spell, requireCastable(actor, spell, index));
  });
}
