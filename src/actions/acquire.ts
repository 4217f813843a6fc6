import { isSorcery, magicOf } from "../data/actor/magic.ts";
import { isSpell } from "../data/item/spell.ts";
import { isDiscipline } from "../data/skills.ts";
import { notify, t } from "../platform/text.ts";
import { learningRefusal } from "./magic.ts";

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
