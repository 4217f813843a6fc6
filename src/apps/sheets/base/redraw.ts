import { morphInto } from "../../base/morph.ts";
import { openEditor } from "./editors.ts";

const drawnNotes = new WeakMap<Element, string>();

/** Foundry's editor builds its own insides, so it is replaced whole, and never while someone writes in it. */
function redrawNotes(from: HTMLElement, to: HTMLElement): boolean {
  if (!from.matches(".saga-notes")) return false;
  if (!openEditor(from) && drawnNotes.get(from) !== to.innerHTML) {
    drawnNotes.set(from, to.innerHTML);
    from.replaceChildren(...to.childNodes);
  }
  return true;
}

export function redraw(shown: HTMLElement, fresh: HTMLElement): void {
  morphInto(shown, fresh, redrawNotes);
}
