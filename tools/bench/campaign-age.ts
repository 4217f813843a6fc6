import type { Page } from "@playwright/test";
import type { Loose } from "../table/common/loose.ts";
import { exchange, loadDice, openTab, stage } from "./fight.ts";
import { ratio, rounded, type Row } from "./measure.ts";
import type { Session } from "./session.ts";

const [YOUNG, OLD] = [1000, 10_000];
const MOST_GROWTH = 1.3;
/** Each try is of this many, since one alone is too short to time. */
const REPEATS = 5;

/** Plays on until the log holds that many cards. Each round has a real attack and copies of it, all of them answered. */
async function playUntil(session: Session, cards: number): Promise<void> {
  const gm = await session.join("gm");
  await loadDice(gm);
  await gm.evaluate(async (cards) => {
    const { attack, answer } = game.system.api.actions;
    // Nobody looks at this tab.
    ui.chat.postOne = ui.chat.updateMessage = ui.combat.render = () => {};
    while (game.messages.size < cards) {
      const card = await attack(game.actors.getName("Ada"), { target: canvas.scene.tokens.getName("Bandit") });
      const copies = Array.from({ length: 99 }, () => ({ ...card.toObject(), _id: null }));
      for (const message of [card, ...(await card.constructor.createDocuments(copies))]) await answer(message, "take");
      await game.combat.nextRound();
    }
  }, cards);
  await session.quiet(gm);
  await gm.close();
}

/** Each age is measured in a new tab, as on a new evening of play. */
async function costsAt(
  session: Session,
  cards: number,
): Promise<Record<"attack" | "tracker" | "line" | "bytes", number>> {
  await playUntil(session, cards);
  const gm: Page = await session.join("gm");
  await loadDice(gm);
  const each = async (work: () => Promise<unknown>): Promise<number> => {
    const repeated = async (): Promise<void> => {
      for (let left = REPEATS; left > 0; left--) await work();
    };
    return (await session.milliseconds(gm, repeated)) / REPEATS;
  };

  await openTab(gm, "combat");
  const tracker = await each(() => gm.evaluate(async () => void (await ui.combat.render())));
  await openTab(gm, "chat");
  const attack = await each(() => exchange(gm));
  const { entries } = session.writes.findLast(({ entries }) => entries[0]?.system?.record) as Loose;
  const line = await each(() => gm.evaluate(async () => void (await ui.chat.processMessage("Hello"))));
  await gm.close();
  return { attack, tracker, line, bytes: JSON.stringify(entries).length };
}

export async function campaignAge(session: Session): Promise<Row[]> {
  const gm = await session.join("gm");
  await stage(gm);
  // Or after so many rounds Ada would hit nothing.
  await gm.evaluate(async () => {
    await game.settings.set("saga", "tiring", "off");
    await game.settings.set("saga", "dulling", false);
  });
  await gm.close();
  const [young, old] = [await costsAt(session, YOUNG), await costsAt(session, OLD)];
  const row = (what: string, cost: keyof typeof young, unit: string): Row =>
    ratio(`${rounded(YOUNG)} to ${rounded(OLD)} chat cards: ${what}`, young[cost], old[cost], unit, MOST_GROWTH);
  return [
    row("an attack and its answer", "attack", "ms"),
    row("a tracker redraw", "tracker", "ms"),
    row("a chat line", "line", "ms"),
    row("an actor's update", "bytes", "bytes"),
  ];
}
