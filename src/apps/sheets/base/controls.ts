import { inTurn } from "../../../actions/queue.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { type Control, readControl } from "../../base/control.ts";

export type Sheeted = Actor.Implementation | Item.Implementation;

/** The item of the `data-item-id` row that an element stands in. */
export function itemAt(actor: Actor.Implementation, element: Element): Item.Implementation {
  const item = actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  if (!item) throw new Refusal("SAGA.Refusal.itemGone");
  return item;
}

/** Where the tag of a shipped figure is kept. A group of figures, such as `hp`, shares one. */
export function evidencePath(path: string): string {
  return `system.evidence.${path.split(".")[1]}`;
}

/** Sends one field and no other, so a sheet never saves what an effect added or undoes another user's edit. */
export function saveField(document: Sheeted, path: string, value: unknown): Promise<void> {
  const { getProperty, setProperty } = foundry.utils;
  // In turn, or a box ticked and unticked on a slow link would seem unchanged the second time, and stay ticked.
  return inTurn(document, async () => {
    if (getProperty(document._source, path) === value) return;
    const changes = {};
    setProperty(changes, path, value);
    // A figure that the group has changed is no longer the book's.
    if (getProperty(document._source, evidencePath(path))) setProperty(changes, evidencePath(path), null);
    await document.update(changes);
  });
}

/** A number that is added to another. It must carry its sign, so that a loss is never taken for a gain. */
export function readChange(control: Control): number {
  const amount = Number(readControl(control));
  const field = control.ariaLabel ?? "";
  if (amount && !/^\s*[-+−–]/.test(control.value)) throw new Refusal("SAGA.Refusal.signNeeded", { field, amount });
  return amount;
}

export function bySort<Sorted extends { sort: number }>(documents: readonly Sorted[]): Sorted[] {
  return documents.toSorted((a, b) => a.sort - b.sort);
}
