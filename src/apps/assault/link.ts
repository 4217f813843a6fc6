import { powerRoll, sendAssault, sendFall } from "../../actions/assault/assault.ts";
import { requireGM } from "../../actions/permission.ts";
import { t } from "../../foundry/text.ts";
import { namesArea, parseChain, parseFall, splitArea } from "../../rules/assault/link.ts";
import { victimsIn } from "../areas/victims.ts";
import { linkElement, onLink } from "../reference/link-button.ts";

async function send({ assault = "", title = "" }: DOMStringMap): Promise<unknown> {
  requireGM();
  const { area, text } = splitArea(assault);
  const fall = parseFall(text);
  const chain = fall ? [] : parseChain(text);
  for (const { power } of chain) powerRoll(power);
  const targets = await victimsIn(area, title);
  return targets && (fall ? sendFall({ title, targets, ...fall }) : sendAssault({ title, targets, chain }));
}

/** `@Assault[…]{Label}` is a button for the GM. Players get the label alone, since the rest may hold secrets. */
export const assaultLink = {
  id: "saga-assault",
  pattern: /@Assault\[([^\]]{1,2000})\](?:\{([^}]{1,200})\})?/gi,
  async enricher([, text = "", title = ""]: RegExpMatchArray): Promise<HTMLElement> {
    if (!game.user.isGM) return linkElement(title || t("SAGA.Assault.unnamed"));
    const tooltipText = t(namesArea(text) ? "SAGA.Area.linkHint" : "SAGA.Assault.linkHint", { text });
    return linkElement(title || text, { action: "sendAssault", assault: text, title, tooltipText });
  },
  onRender: onLink(send),
};
