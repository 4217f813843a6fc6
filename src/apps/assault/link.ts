import { requireGM } from "../../actions/permission.ts";
import { selectedTokens } from "../../foundry/actors.ts";
import { t } from "../../foundry/text.ts";
import { sendAssault, sendFall } from "../../actions/assault/assault.ts";
import { parseChain } from "../../rules/assault/link.ts";
import { onButtons } from "../base/buttons.ts";

const FALL = /^\s*(fall|climb)\s+(\d{1,5}(?:[.,]\d+)?)\s*m?\s*$/i;

async function send(text: string, title: string): Promise<unknown> {
  requireGM();
  const targets = selectedTokens();
  const [, kind, metres] = FALL.exec(text) ?? [];
  if (!kind || !metres) return sendAssault({ title, targets, chain: parseChain(text) });
  return sendFall({
    title,
    targets,
    metres: Number(metres.replace(",", ".")),
    climbing: kind.toLowerCase() === "climb",
  });
}

const listening = new WeakSet<Element>();

/** `@Assault[…]{Label}` is a button for the GM. Players get the label alone, since the rest may hold secrets. */
export const assaultLink = {
  id: "saga-assault",
  pattern: /@Assault\[([^\]]{1,2000})\](?:\{([^}]{1,200})\})?/gi,
  async enricher([, text = "", title = ""]: RegExpMatchArray): Promise<HTMLElement> {
    const link = new DOMParser().parseFromString("", "text/html").createElement(game.user.isGM ? "button" : "span");
    link.textContent = title || (game.user.isGM ? text : t("SAGA.Assault.unnamed"));
    if (!game.user.isGM) return link;
    link.className = "saga-assault-link";
    link.setAttribute("type", "button");
    Object.assign(link.dataset, {
      action: "sendAssault",
      assault: text,
      title,
      tooltipText: t("SAGA.Assault.linkHint", { text }),
    });
    return link;
  },
  onRender(element: HTMLElement): void {
    const link = element.querySelector<HTMLElement>("[data-assault]");
    // Foundry calls this each time that the element is attached.
    if (!link || listening.has(link)) return;
    listening.add(link);
    onButtons(link, () => send(link.dataset.assault ?? "", link.dataset.title ?? ""));
  },
};
