import { isArmy } from "../../data/actor/army.ts";
import { isFighter } from "../../data/actor/fighter.ts";

/** Goes by the open windows, since asking each token for its actor would build them all. */
export function redrawSheets(concerns: (actor: Actor.Implementation) => boolean): void {
  for (const app of foundry.applications.instances.values()) {
    const shown = "document" in app && app.document;
    if (shown instanceof Actor.implementation && concerns(shown)) void app.render();
  }
}

/** A wound's row counts down to a death, or to the end of a cast. */
export function redrawWounds(): void {
  redrawSheets((actor) => isFighter(actor) && actor.system.wounds.length > 0);
}

export function redrawArmies(): void {
  redrawSheets(isArmy);
}
