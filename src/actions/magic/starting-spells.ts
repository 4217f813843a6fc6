import type { Character } from "../../data/actor/character.ts";
import { isSorcery, magicOf } from "../../queries/magic/magic.ts";
import { byLevel, type SpellItem } from "../../data/item/spell.ts";
import { type SlotContent, slotToPrepare } from "../../rules/magic/magic.ts";
import { knowsSpell } from "../skills/acquire.ts";
import { fillSlots } from "./magic.ts";

/** Teaches a character who has just been built, and prepares whatever fits, the highest spell first. */
export async function giveStartingSpells(actor: Character, spells: readonly SpellItem[]): Promise<void> {
  const copies = spells
    .filter((spell) => !knowsSpell(actor, spell))
    .map((spell) => game.items.fromCompendium(spell, { clearFolder: true }));
  if (!copies.length) return;
  await actor.createEmbeddedDocuments("Item", copies);

  const magic = magicOf(actor);
  const prepared = new Map<number, SlotContent>();
  for (const spell of actor.itemTypes.spell.toSorted((a, b) => byLevel(b, a))) {
    const free = magic.slots.filter(({ index }) => !prepared.has(index));
    const slot = !isSorcery(magic, spell) && slotToPrepare(free, spell.system.level);
    if (slot) prepared.set(slot.index, { state: "prepared", spell: spell.id });
  }
  await fillSlots(actor, prepared);
}
