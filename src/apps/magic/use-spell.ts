import { requireCastable } from "../../queries/magic/magic.ts";
import { castSpell } from "../../actions/magic/spells.ts";
import { requireFighter } from "../../data/actor/fighter.ts";
import type { SpellItem } from "../../data/item/spell.ts";
import { openAttack } from "../attack/open.ts";

/** An aimed spell is a missile attack, which uses its slot only when the die is rolled. */
export async function useSpell(actor: Actor.Implementation, spell: SpellItem, slot?: number): Promise<unknown> {
  if (spell.system.extentM === null) return castSpell(actor, spell, { slot });
  requireCastable(actor, spell, slot);
  return openAttack(requireFighter(actor), spell, { slot });
}
