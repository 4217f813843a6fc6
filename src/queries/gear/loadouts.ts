import { equippablesOf } from "../../data/actor/kit.ts";
import type { Kit } from "../../rules/gear/kit.ts";
import { type Loadout, withLoadout } from "../../rules/gear/loadouts.ts";

/** Null if the character lacks the pieces. A bow that is too stiff to draw is passed over. */
export function loadoutKit(actor: Actor.OfType<"character">, loadout: Loadout): Kit | null {
  const { physique, kit } = actor.system;
  const pieces = equippablesOf(actor)
    .filter(({ system }) => system.quantity > 0 && !("minStr" in system && physique.str < (system.minStr ?? -Infinity)))
    .map(({ system }) => system.equipment);
  return withLoadout(loadout, physique, kit, pieces);
}
