import { requireGM } from "../../actions/permission.ts";
import { selectedTokens } from "../../foundry/actors.ts";
import { attempt, t } from "../../foundry/text.ts";

const FALL = /^\s*(fall|climb)\s+(\d{1,5}(?:[.,]\d+)?)\s*m?\s*$/i;

async function send(text: string, title: string): Promise<unknown> {
  requireGM();
  const targets = selectedTokens();
  const { sendAssault, sendFall } = await import("../../actions/assault/assault.ts");
  const { parseChain } = await import("../../rules/assault/link.ts");
  const [, kind, metres] = FALL.exec(text) ?? [];
  if (!kind || !metres) return sendAssault({ title, targets, chain: parseChain(text) });
  return sendFall({
    title,
    targets,
    metres: Number(metres.replace(",", ".")),
    climbing: kind.toLowerCase() === "climb",
  });
}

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
    Object.assign(link.dataset, { assault: text, title, tooltipText: t("SAGA.Assault.linkHint", { text }) });
    return link;
  },
  onRender(element: HTMLElement): void {
    const link = element.querySelector<HTMLElement>("[data-assault]");
    if (!link) return;
    // Assigned rather than added, because Foundry calls this each time that the element is attached.
    link.onclick = ({ detail }) =>
      void (detail < 2 && attempt(() => send(link.dataset.assault ?? "", link.dataset.title ?? "")));
  },
};
