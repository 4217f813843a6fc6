import type { Data } from "../../../common/loose.ts";
import { generation, warnDeprecated } from "../../release.ts";

type Test = (target: HTMLElement) => unknown;

/** An entry of the table's own, with the field names of the generation that it acts as. */
export function menuEntry(label: string, icon: string, act: Test, visible: Test = () => true): Data {
  const markup = `<i class="fa-solid ${icon}"></i>`;
  if (generation < 14) return { name: label, icon: markup, condition: visible, callback: act };
  return { label, icon: markup, visible, onClick: (_event: Event, target: HTMLElement) => act(target) };
}

function readEntry(entry: Data): Data {
  if (generation >= 14) {
    if (!("name" in entry || "condition" in entry || "callback" in entry)) return entry;
    warnDeprecated("A context menu entry's name, condition or callback", "label, visible and onClick");
  }
  const onClick = (_event: Event, target: HTMLElement): unknown => entry.callback(target);
  return { label: entry.name, icon: entry.icon, visible: entry.condition, onClick };
}

export class ContextMenu {
  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  /** Returns whether a menu was open. */
  static dismiss(): boolean {
    const menu = document.getElementById("context-menu");
    menu?.remove();
    return Boolean(menu);
  }

  menuItems: Data[];

  constructor(container: HTMLElement, selector: string, entries: Data[], { eventName = "contextmenu" } = {}) {
    this.menuItems = entries;
    container.addEventListener(eventName, (event) => {
      const target = (event.target as Element).closest<HTMLElement>(selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      this.#open(target, event as MouseEvent);
    });
  }

  #open(target: HTMLElement, { clientX, clientY }: MouseEvent): void {
    ContextMenu.dismiss();
    const entries = this.menuItems
      .map(readEntry)
      .filter(({ visible = true }) => (typeof visible === "function" ? visible(target) : visible));
    if (!entries.length) return;
    const menu = Object.assign(document.createElement("div"), { id: "context-menu", role: "menu" });
    for (const { label, icon = "", onClick } of entries) {
      const item = Object.assign(document.createElement("button"), { className: "context-item", role: "menuitem" });
      item.innerHTML = icon.startsWith("<") ? icon : `<i class="${icon}"></i>`;
      item.firstElementChild!.ariaHidden = "true";
      item.append(game.i18n.localize(label));
      item.addEventListener("click", (event) => onClick(event, target));
      menu.append(item);
    }
    document.body.append(menu);
    menu.style.left = `${Math.min(clientX, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(clientY, innerHeight - menu.offsetHeight)}px`;
    menu.querySelector("button")!.focus();
    document.addEventListener("click", ContextMenu.dismiss);
  }
}
