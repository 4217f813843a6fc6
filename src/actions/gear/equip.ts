import { type Equippable, equippablesOf } from "../../data/actor/kit.ts";
import { loadoutKit } from "../../queries/gear/loadouts.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { equipped, isOtherHand, type Kit, type Slot, slotOf } from "../../rules/gear/kit.ts";
import { type Loadout, LOADOUTS } from "../../rules/gear/loadouts.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import { withFields } from "../../rules/goods/holdings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { changeGoods } from "../goods/change.ts";

/** Rearranges what a character holds and wears, in one write. */
function changeKit(actor: Actor.OfType<"character">, change: (kit: Kit) => Kit): Promise<void> {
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
export async function equip(actor: Actor.OfType<"character">, item: Equippable, slot?: Slot): Promise<void> {
  requireOwner(actor);
  const { equipment, quantity } = item.system;
  if (slot !== "stowed" && !quantity) throw new Refusal("SAGA.Refusal.noneLeft", { name: item.name });
  if (!slot || quantity < 2 || !isOtherHand(actor.system.kit, equipment, slot))
    return changeKit(actor, (kit) => equipped(kit, equipment, slot));
  // One weapon comes off the stack that is in one hand, for the other.
  const itemId = foundry.utils.randomID();
  const source = withFields(item.toObject() as Thing, { slot });
  const leaving = { itemId: equipment.id, by: -1 };
  await changeGoods(actor.uuid, itemId, { items: [leaving, { itemId, source, by: 1 }] });
  const piece = actor.itemTypes.weapon.find(({ id }) => id === itemId);
  if (piece) await equip(actor, piece, slot);
}

export function useLoadout(actor: Actor.OfType<"character">, loadout: Loadout): Promise<void> {
  return changeKit(actor, () => {
    const kit = loadoutKit(actor, requireOneOf("loadout", loadout, LOADOUTS));
    if (!kit) throw new Refusal("SAGA.Refusal.noLoadout");
    return kit;
  });
}
