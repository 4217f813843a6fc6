import { requireGM } from "../../actions/permission.ts";
import { sendAssault, sendFall } from "../../actions/assault/assault.ts";
import { t } from "../../foundry/text.ts";
import { parseChain, parseFall } from "../../rules/assault/link.ts";
import { onButtons } from "../base/buttons.ts";

function send({ assault: text = "", title = "" }: DOMStringMap): Promise<unknown> {
  requireGM();
  const fall = parseFall(text);
  return fall ? sendFall({ title, ...fall }) : sendAssault({ title, chain: parseChain(text) });
}

const listening = new WeakSet<Element>();

/** `@Assault[…]{Label}` is a button for the GM. Players get the label alone, since the rest may hold secrets. */
export const assaultLink = {
  id: "saga-assault",
  pattern: /@Assault\[([^\]]{1,2000})\](?:\{([^}]{1,200})\})?/gi,
  async enricher([, text = "", title = ""]: RegExpMatchArray): Promise<HTMLElement> {
    const link = new DOMParser().parseFromString("", "text/html").createElement(game.user.isGM ? "a" : "span");
    link.textContent = title || (game.user.isGM ? text : t("SAGA.Assault.unnamed"));
    if (!game.user.isGM) return link;
    // Foundry would disable a real button on a sheet that cannot be edited.
    Object.assign(link, { className: "saga-assault-link", role: "button", tabIndex: 0 });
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
    onButtons(link, () => send(link.dataset));
    link.addEventListener("keydown", (event) => {
      if (event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      event.stopPropagation();
      link.click();
    });
  },
};
