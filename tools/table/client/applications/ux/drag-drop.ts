import type { Data } from "../../../common/loose.ts";

export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  #config: Data;

  constructor(config: Data = {}) {
    this.#config = config;
  }

  // Handlers are assigned, not added, so binding again after each render leaves one of each.
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    const canDrag = dragSelector && (permissions.dragstart?.(dragSelector) ?? true);
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragend = callbacks.dragend ?? null;
      element.ondragstart = (event) => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    const isZone: boolean = !dropSelector || root.matches(dropSelector);
    const zones = isZone ? [root] : root.querySelectorAll<HTMLElement>(dropSelector!);
    for (const zone of zones) {
      for (const type of ["dragover", "dragenter", "dragleave", "drop"] as const) {
        const handler = (event: DragEvent): void => {
          event.preventDefault();
          callbacks[type]?.(event);
        };
        zone[`on${type}`] = canDrop ? handler : null;
      }
    }
    return this;
  }
}

export function setDragData(event: DragEvent, data: Data): void {
  event.dataTransfer!.setData("text/plain", JSON.stringify(data));
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return JSON.parse(event.dataTransfer!.getData("text/plain"));
  } catch {
    return {};
  }
}
