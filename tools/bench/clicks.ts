import type { Page } from "@playwright/test";
import type { Hooks as TableHooks } from "../table/client/hooks.ts";
import type { Loose } from "../table/common/loose.ts";
import { exchange, loadDice, openTab, stage } from "./fight.ts";
import type { Row } from "./measure.ts";
import type { Session } from "./session.ts";

declare const Hooks: typeof TableHooks;

export async function repeatedAttack(session: Session): Promise<Row[]> {
  const gm = await session.join("gm");
  await stage(gm);
  const ada = await session.join("ada");
  await loadDice(ada);
  await loadDice(gm);
  await exchange(gm);
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await Promise.all([openTab(ada, "combat"), openTab(gm, "chat"), session.quiet(ada)]);
  session.writes.length = 0;

  // Each clicks whatever is put in their way, until their part is done.
  const clicksUntil = async (page: Page, selectors: string[], written: string): Promise<number> => {
    for (const [index, selector] of selectors.entries()) {
      await page.locator(selector).last().click();
      const outcome = page.locator(".saga-attack-window, .dialog");
      while (!session.writes.some(({ type }) => type.startsWith(written)) && !(await outcome.count()))
        await session.quiet(page);
      if (!(await outcome.count())) return index + 1;
    }
    return Infinity;
  };
  const attacker = await clicksUntil(ada, ["[data-action=attack]", ".saga-attack-window [type=submit]"], "Chat");
  const defender = await clicksUntil(gm, ["#chat [data-answer=take]", ".dialog [type=submit]"], "Actor");
  await session.quiet(ada);
  const row = (what: string, figure: number, unit: string, atMost: number, detail = ""): Row => ({
    what: `A repeated attack: ${what}`,
    figure,
    unit,
    detail,
    target: { atMost },
  });
  return [
    row("attacker", attacker, "click", 1),
    row("defender", defender, "click", 1),
    row("documents", session.writes.length, "writes", 4, session.writes.map(({ type }) => type).join(", ")),
  ];
}

export async function redrawnCards(session: Session): Promise<Row[]> {
  const gm = await session.join("gm");
  await stage(gm);
  await loadDice(gm);
  await openTab(gm, "chat");
  for (let blow = 0; blow < 20; blow++) await exchange(gm);
  await exchange(gm, false);
  await session.quiet(gm);
  const redrawn = await gm.evaluateHandle(() => {
    const ids = new Set<string | undefined>();
    Hooks.on("renderChatMessageHTML", ({ id }: Loose) => void ids.add(id));
    const watch = { subtree: true, childList: true, attributes: true, characterData: true };
    for (const card of document.querySelectorAll<HTMLElement>("#chat [data-message-id]")) {
      new MutationObserver(() => ids.add(card.dataset.messageId)).observe(
        card.querySelector(".message-content") ?? card,
        watch,
      );
    }
    return ids;
  });
  await gm.locator("#chat [data-answer=take]").click();
  await gm.locator("#chat [data-answer=take]").waitFor({ state: "detached" });
  await session.quiet(gm);
  const figure = await redrawn.evaluate(({ size }) => size);
  return [
    {
      what: "Answering a shock",
      figure,
      unit: "card redrawn",
      target: { atMost: 1 },
      detail: "of 21 about that defender",
    },
  ];
}
