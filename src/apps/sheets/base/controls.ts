import { Refusal } from "../../../rules/refusal.ts";
import { type Control, readControl } from "../../base/control.ts";

export type Sheeted = Actor.Implementation | Item.Implementation;

/** The item of the `data-item-id` row that an element stands in. */
export function itemAt(actor: Actor.Implementation, element: Element): Item.Implementation {
  const item = actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  if (!item) throw new Refusal("SAGA.Refusal.itemGone");
  return item;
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
