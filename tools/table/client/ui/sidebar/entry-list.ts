import type { Loose } from "../../../common/loose.ts";
import { DragDrop, getDragEventData, setDragData } from "../../applications/ux/drag-drop.ts";

export function entryId(target: HTMLElement): string {
  return target.closest<HTMLElement>("[data-entry-id]")!.dataset.entryId!;
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name);
}

/** Makes a list of documents searchable, its entries draggable, and the list a place to drop others of their kind. */
export function activateEntryList(root: HTMLElement, type: string, onDrop: (dropped: Loose) => unknown): void {
  const search = root.querySelector<HTMLInputElement>("input[type=search]")!;
  search.oninput = () => {
    for (const row of root.querySelectorAll<HTMLElement>("[data-entry-id]")) {
      row.hidden = !row.textContent.toLowerCase().includes(search.value.trim().toLowerCase());
    }
  };
  search.dispatchEvent(new Event("input"));
  new DragDrop({
    dragSelector: "[data-entry-id]",
    dropSelector: ".directory-list",
    callbacks: {
      dragstart: (event: DragEvent) =>
        setDragData(event, { type, uuid: (event.currentTarget as HTMLElement).dataset.uuid }),
      async drop(event: DragEvent) {
        const data = getDragEventData(event);
        if (data.type === type) await onDrop(await CONFIG[type].documentClass.fromDropData(data));
      },
    },
  }).bind(root);
}
