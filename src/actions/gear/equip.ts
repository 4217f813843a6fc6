import { type Equippable, equippablesOf } from "../../data/actor/kit.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { equipped, type Kit, type Slot, slotOf } from "../../rules/gear/kit.ts";
import { type Loadout, LOADOUTS, withLoadout } from "../../rules/gear/loadouts.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";

/** Rearranges what a character holds and wears, in one write. */
export function changeKit(actor: Actor.OfType<"character">, change: (kit: Kit) => Kit): Promise<void> {
  return inTurn(actor, async () => {
    requireOwner(actor);
    const kit = change(actor.system.kit);
    const updates = equippablesOf(actor)
      .map(({ id, system }) => ({ _id: id, was: system.slot, slot: slotOf(kit, system.equipment.id) }))
      .filter(({ was, slot }) => was !== slot)
      .map(({ _id, slot }) => ({ _id, system: { slot } }));
    if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
  });
}

/** With no slot named, a piece goes where it most naturally does. */
export function equip(actor: Actor.OfType<"character">, item: Equippable, slot?: Slot): Promise<void> {
  return changeKit(actor, (kit) => {
    if (slot !== "stowed" && !item.system.quantity) throw new Refusal("SAGA.Refusal.noneLeft", { name: item.name });
    return equipped(kit, item.system.equipment, slot);
  });
}

/** Null if the character lacks the pieces. A bow that is too stiff to draw is passed over. */
export function loadoutKit(actor: Actor.OfType<"character">, loadout: Loadout): Kit | null {
  const { physique, kit } = actor.system;
  const pieces = equippablesOf(actor)
    .filter(({ system }) => system.quantity > 0 && !("minStr" in system && physique.str < (system.minStr ?? -Infinity)))
    .map(({ system }) => system.equipment);
  return withLoadout(loadout, physique, kit, pieces);
}

export function useLoadout(actor: Actor.OfType<"character">, loadout: Loadout): Promise<void> {
  return changeKit(actor, () => {
    const kit = loadoutKit(actor, requireOneOf("loadout", loadout, LOADOUTS));
    if (!kit) throw new Refusal("SAGA.Refusal.noLoadout");
    return kit;
  });
}
