import { isFighter } from "../../data/actor/fighter.ts";
import { isSorcery, magicOf } from "../../queries/magic/magic.ts";
import { disciplinesOf } from "../../data/item/discipline.ts";
import { isSpell, type SpellItem } from "../../data/item/spell.ts";
import { isDiscipline } from "../../queries/skills/skills.ts";
import { notify, t } from "../../foundry/text.ts";
import { canLearn } from "../../rules/magic/magic.ts";
import { Refusal } from "../../rules/refusal.ts";

/** Why an actor cannot learn a spell now, or null. Intelligence limits a wizard's spells alone. */
export function learningRefusal(actor: Actor.Implementation, spell: SpellItem): Refusal | null {
  if (!isFighter(actor) || actor.type === "creature" || isSorcery(magicOf(actor), spell)) return null;
  const { name, system } = spell;
  const int = actor.system.attributes.int.value;
  if (canLearn({ spellLevel: system.level, int })) return null;
  return new Refusal("SAGA.Refusal.spellTooHard", { name, level: system.level, int });
}

export function knowsSpell(actor: Actor.Implementation, { name }: SpellItem): boolean {
  return actor.itemTypes.spell.some((known) => known.name === name);
}

export function requireNewDiscipline(actor: Actor.Implementation, key: string): void {
  const held = disciplinesOf(actor).find((other) => other.key === key);
  if (held) throw new Refusal("SAGA.Refusal.disciplineHeld", { name: held.item.name });
}

/** Refuses a second copy of a spell or discipline, and a spell that is too hard unless the GM gives it. */
export function requireAcquirable(actor: Actor.Implementation, item: Item.Implementation): void {
  if (isDiscipline(item)) requireNewDiscipline(actor, item.system.discipline.key);
  if (!isSpell(item)) return;
  if (knowsSpell(actor, item)) throw new Refusal("SAGA.Refusal.spellKnown", { name: item.name });
  const refusal = learningRefusal(actor, item);
  if (refusal && !game.user.isGM) throw refusal;
}

/** Sees to a spell or discipline that is about to be put on an actor, by whatever means. False stops it. */
export function onAcquiring(item: Item.Implementation): boolean {
  const { actor } = item;
  // Picks are recorded by key, which must then outlast a change of name.
  if (actor && isDiscipline(item)) item.updateSource({ system: { key: item.system.discipline.key } });
  if (!actor || !isSpell(item)) return true;
  const refusal = learningRefusal(actor, item);
  if (refusal && !game.user.isGM) {
    notify("warn", refusal.message);
    return false;
  }
  if (refusal) notify("info", t("SAGA.Spell.learnedAnyway", { reason: refusal.message }));
  // A sorcerer who later studies wizardry keeps the repertoire.
  item.updateSource({ system: { repertoire: isSorcery(magicOf(actor), item) } });
  return true;
}
