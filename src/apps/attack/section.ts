import { recoverMissiles, sharpen } from "../../actions/gear/upkeep.ts";
import { openAttack, repeatAttack } from "./open.ts";
import { itemAt, type Sheeted } from "../sheets/base/controls.ts";

/** A button outside any item's row attacks with bare hands, or with a creature's own weapon. */
function weaponAt(actor: Actor.Implementation, button: HTMLElement): Item.Implementation | null {
  return button.closest("[data-item-id]") && itemAt(actor, button);
}

/** The same button may stand on an item's own sheet or in its row on the owner's. */
function subjectOf(document: Sheeted, button: HTMLElement): Item.Implementation {
  return document instanceof Actor ? itemAt(document, button) : document;
}

export const attackActions = {
  attack: (actor: Actor.Implementation, button: HTMLElement): unknown => openAttack(actor, weaponAt(actor, button)),
  repeatAttack: (actor: Actor.Implementation, button: HTMLElement): unknown =>
    repeatAttack(actor, weaponAt(actor, button)),
};

export const upkeepActions = {
  sharpen: (document: Sheeted, button: HTMLElement): unknown =>
    sharpen(subjectOf(document, button) as Item.OfType<"weapon">),
  recover: (document: Sheeted, button: HTMLElement): unknown =>
    recoverMissiles(subjectOf(document, button) as Item.OfType<"weapon" | "ammunition">, {
      undamaged: "undamaged" in button.dataset,
    }),
};
