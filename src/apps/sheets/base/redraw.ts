import morphdom from "morphdom";
import { openEditor } from "./editors.ts";

const drawnNotes = new WeakMap<Element, string>();

/** Foundry's editor builds its own insides, so it is replaced whole, and never while someone writes in it. */
function redrawNotes(from: HTMLElement, to: HTMLElement): void {
  if (openEditor(from) || drawnNotes.get(from) === to.innerHTML) return;
  drawnNotes.set(from, to.innerHTML);
  from.replaceChildren(...to.childNodes);
}

function isBeingTyped(element: HTMLElement): boolean {
  const input = element as HTMLInputElement;
  return element.matches("input[type=text]:focus, textarea:focus") && input.value !== input.defaultValue;
}

/** Changes only what differs, so focus, scrolling, open details and unsaved text all survive a render. */
export function redraw(shown: HTMLElement, fresh: HTMLElement): void {
  morphdom(shown, fresh, {
    onBeforeElUpdated(from, to) {
      if (from.matches("details")) to.toggleAttribute("open", from.hasAttribute("open"));
      if (!from.matches(".saga-notes")) return !isBeingTyped(from);
      redrawNotes(from, to);
      return false;
    },
  });
}
