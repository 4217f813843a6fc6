import type { Data } from "../../../common/loose.ts";
import { cleanHTML } from "./clean-html.ts";

const DELAY_MS = 500;
const GAP_PX = 5;

export class TooltipManager {
  tooltip = Object.assign(document.createElement("aside"), { id: "tooltip", role: "tooltip", popover: "manual" });
  element: HTMLElement | null = null;
  #timer?: number;

  activateEventListeners(): void {
    document.body.append(this.tooltip);
    document.body.addEventListener("pointerdown", () => this.deactivate(), { capture: true });
    document.body.addEventListener("pointerover", ({ target }) => {
      const owner = (target as Element).closest<HTMLElement>(
        "[data-tooltip], [data-tooltip-text], [data-tooltip-html]",
      );
      if (owner && owner === this.element) return;
      this.deactivate();
      if (owner) this.#timer = window.setTimeout(() => this.activate(owner), DELAY_MS);
    });
  }

  // As in Foundry, data-tooltip is a language key or else markup; only data-tooltip-text is plain text.
  activate(element: HTMLElement, options: Data = {}): void {
    const { tooltip: key, tooltipText, tooltipHtml, tooltipClass } = element.dataset;
    const text = options.text ?? tooltipText ?? (key === "" ? element.ariaLabel : null);
    const html = options.html ?? tooltipHtml ?? (key && game.i18n.localize(key));
    if (!element.isConnected || !(text || html)) return;
    if (text) this.tooltip.textContent = text;
    else this.tooltip.innerHTML = cleanHTML(typeof html === "string" ? html : html.outerHTML);
    this.element = element;
    this.tooltip.className = `active themed theme-dark ${options.cssClass ?? tooltipClass ?? ""}`;
    this.tooltip.showPopover();

    const anchor = element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.tooltip;
    const fitsBelow = anchor.bottom + GAP_PX + height < innerHeight;
    const left = Math.max(0, Math.min(anchor.left + (anchor.width - width) / 2, innerWidth - width));
    const top = fitsBelow ? anchor.bottom + GAP_PX : anchor.top - GAP_PX - height;
    Object.assign(this.tooltip.style, { left: `${left}px`, top: `${top}px` });
  }

  deactivate(): void {
    window.clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.className = "";
    this.tooltip.hidePopover();
  }
}
