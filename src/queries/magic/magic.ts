import { slotsInPlay, type SpellSlot } from "../../rules/magic/magic.ts";
import { type DisciplineItem, disciplinesOf, levelIn } from "../../data/item/discipline.ts";
import type { SpellItem } from "../../data/item/spell.ts";

export interface Magic {
  /** The disciplines that store what is prepared and what is sustained. */
  wizard: DisciplineItem | null;
  sorcerer: DisciplineItem | null;
  slots: SpellSlot[];
}

export function spellOf(actor: Actor.Implementation, id: string | null): SpellItem | undefined {
  return actor.itemTypes.spell.find((spell) => spell.id === id);
}

export function magicOf(actor: Actor.Implementation): Magic {
  const held = disciplinesOf(actor);
  const holder = (key: string): DisciplineItem | null => held.find(({ skills }) => skills.includes(key))?.item ?? null;
  const wizard = holder("wizard");
  const levels = new Map(actor.itemTypes.spell.map(({ id, system }) => [id, system.level]));
  return {
    wizard,
    sorcerer: levelIn(actor, "sorcerer") >= 0 ? holder("sorcerer") : null,
    slots: slotsInPlay(levelIn(actor, "wizard"), wizard?.system.slots ?? [], (id) => levels.get(id)),
  };
}

/** Someone who is both a wizard and a sorcerer marks which spells are in the repertoire. */
export function isSorcery({ sorcerer, slots }: Magic, { system }: SpellItem): boolean {
  return !!sorcerer && (system.repertoire || !slots.length);
}
