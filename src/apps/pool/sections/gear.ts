import { tierNames } from "../../../actions/pool/rolls.ts";
import type { PoolCharacter } from "../../../data/actor/pool-character.ts";
import { poolFor } from "../../../rules/pool/traits.ts";
import { bySort } from "../../sheets/base/controls.ts";
import { itemActions } from "../../sheets/base/item-actions.ts";
import type { Section } from "../../sheets/base/section.ts";
import { openPoolAttack, quickPoolAttack } from "../open.ts";
import { poolView } from "./rows.ts";

/** Undefined in the row for bare hands. */
function weaponAt(actor: PoolCharacter, button: HTMLElement): Item.OfType<"poolWeapon"> | undefined {
  const id = button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  return actor.system.weapons.find((weapon) => weapon.id === id);
}

export const gear: Section<PoolCharacter> = {
  template: "pool/gear",
  tab: "poolGear",
  order: 20,
  view(actor) {
    const { traits, weapons, barePath } = actor.system;
    const attack = (path: typeof barePath): object => ({
      ...poolView(poolFor(traits, path)),
      tiers: Object.values(tierNames(actor, path)).filter(Boolean).join(" › "),
    });
    return {
      weapons: weapons.map((item) => ({ item, ...attack(item.system) })),
      bare: attack(barePath),
      suits: bySort(actor.itemTypes.poolArmor),
      things: bySort(actor.itemTypes.poolGear),
      skills: traits.skills,
    };
  },
  actions: {
    ...itemActions,
    attackWith: (actor, button) => quickPoolAttack(actor, weaponAt(actor, button)),
    aim: (actor, button) => openPoolAttack(actor, weaponAt(actor, button)),
  },
};
