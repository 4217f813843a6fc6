import type { Page } from "@playwright/test";
import type { Hooks as TableHooks } from "../table/client/hooks.ts";
import type { Loose } from "../table/common/loose.ts";
import { rounded, type Row } from "./measure.ts";
import { inSession, type Session } from "./session.ts";

declare const Hooks: typeof TableHooks;

/** The chunks that must wait for their first use. */
const LAZY = /\/(builder|browser|simulat[\w-]*?)-[\w-]{8}\.mjs$/;

/** Ada, a player's, and a bandit with points enough for any number of blows, in a fight that has begun. */
async function stage(gm: Page): Promise<void> {
  await gm.evaluate(async () => {
    const combat = await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true });
    const cast = [
      ["saga.characters", "Ada", { ownership: { [game.users.getName("Ada").id]: 3 } }],
      ["saga.creatures", "Bandit", { system: { dodgePolicy: "ask", hp: { max: 100_000 }, dp: { max: 1000 } } }],
    ] as const;
    for (const [place, [id, name, changes]] of cast.entries()) {
      const pack = game.packs.get(id);
      const actor = await game.actors.importFromCompendium(pack, pack.index.getName(name)._id, changes);
      const placed = (await actor.getTokenDocument({ x: 100 * place, y: 0 })).toObject();
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [placed]);
      await combat.createEmbeddedDocuments("Combatant", [
        { tokenId: token.id, sceneId: canvas.scene.id, actorId: actor.id },
      ]);
    }
    await combat.startCombat();
  });
}

/** From now on this page's d20 shows 15, which is a plain hit. */
function loadDice(page: Page): Promise<unknown> {
  return page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.275));
}

/** Ada attacks the bandit, who takes the blow if `answered`. */
function exchange(page: Page, answered = true): Promise<void> {
  return page.evaluate(async (answered) => {
    const { attack, answer } = game.system.api.actions;
    const message = await attack(game.actors.getName("Ada"), { target: canvas.scene.tokens.getName("Bandit") });
    if (answered) await answer(message, "take");
  }, answered);
}

async function openTab(page: Page, tab: string): Promise<void> {
  await page.evaluate((tab) => {
    ui.sidebar.expand();
    ui.sidebar.changeTab(tab, "primary");
  }, tab);
}

async function startUp(session: Session): Promise<Row[]> {
  const scripts: Promise<{ url: string; bytes: number }>[] = [];
  const gm = await session.join("gm", (page) =>
    page.on("response", (response) => {
      const url = response.url();
      if (/\/systems\/saga\/.*\.m?js$/.test(url))
        scripts.push(response.body().then(({ length }) => ({ url, bytes: length })));
    }),
  );
  const heap = await session.kilobytes(gm);
  const loaded = await Promise.all(scripts);
  const early = loaded.filter(({ url }) => LAZY.test(url)).map(({ url }) => url.split("/").at(-1));
  return [
    {
      what: "JavaScript loaded at start-up",
      figure: loaded.reduce((total, { bytes }) => total + bytes, 0) / 1000,
      unit: "kB",
      target: { atMost: 200 },
      detail: `${loaded.length} files, in an empty world; heap ${rounded(heap / 1000)} MB with the practice table's own`,
    },
    {
      what: "Builder, browser and simulator at start-up",
      figure: early.length,
      unit: "loaded",
      target: { atMost: 0 },
      detail: early.join(", "),
    },
  ];
}

async function repeatedAttack(session: Session): Promise<Row[]> {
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
      while (!session.writes.some((type) => type.startsWith(written)) && !(await outcome.count()))
        await session.quiet(page);
      if (!(await outcome.count())) return index + 1;
    }
    return Infinity;
  };
  const attacker = await clicksUntil(ada, ["[data-saga-action=attack]", ".saga-attack-window [type=submit]"], "Chat");
  const defender = await clicksUntil(gm, ["#chat [data-answer=take]", ".dialog [type=submit]"], "Actor");
  await session.quiet(ada);
  const row = (what: string, figure: number, unit: string, atMost: number, detail = ""): Row => ({
    ...{ what: `A repeated attack: ${what}`, figure, unit, detail },
    target: { atMost },
  });
  return [
    row("attacker", attacker, "click", 1),
    row("defender", defender, "click", 1),
    row("documents", session.writes.length, "writes", 3, session.writes.join(", ")),
  ];
}

interface Growth {
  what: string;
  few: number;
  add(gm: Page, count: number): Promise<unknown>;
  /** What is timed at each size. */
  work(gm: Page): Promise<unknown>;
  doing: string;
}

/** Memory is counted from before any were added, so that the page's own heap does not flatter the ratio. */
async function tenfold(session: Session, { what, few, add, work, doing }: Growth): Promise<Row[]> {
  const gm = await session.join("gm");
  await stage(gm);
  await loadDice(gm);
  await add(gm, 1);
  await session.milliseconds(gm, () => work(gm));
  const grow = async (count: number): Promise<{ grown: number; time: number }> => {
    const before = await session.kilobytes(gm);
    await add(gm, count);
    const grown = (await session.kilobytes(gm)) - before;
    return { grown, time: await session.milliseconds(gm, () => work(gm)) };
  };
  const [small, large] = [await grow(few), await grow(9 * few)];
  const row = (measure: string, from: number, to: number, unit: string): Row => ({
    what: `${few} to ${10 * few} ${what}: ${measure}`,
    figure: to / from,
    unit: "×",
    target: { atMost: 12 },
    detail: `${rounded(from)} to ${rounded(to)} ${unit}`,
  });
  return [
    row("time", small.time, large.time, `ms ${doing}`),
    row("memory", small.grown, small.grown + large.grown, "kB"),
  ];
}

const items: Growth = {
  what: "items on a sheet",
  few: 50,
  doing: "to change one, with the sheet open",
  add: (gm, count) =>
    gm.evaluate(async (count) => {
      const ada = game.actors.getName("Ada");
      const sword = ada.items.getName("Sword").toObject();
      const spares = Array.from({ length: count }, (_, index) => ({
        name: `Spare ${index}`,
        ...(index % 2 ? { type: "gear" } : { type: "weapon", system: { ...sword.system, slot: "stowed" } }),
      }));
      await ada.createEmbeddedDocuments("Item", spares);
      await ada.sheet.render({ force: true });
    }, count),
  work: (gm) =>
    gm.evaluate(async () => {
      const spare = game.actors.getName("Ada").items.getName("Spare 0");
      await spare.update({ system: { quantity: spare.system.quantity + 1 } });
    }),
};

const combatants: Growth = {
  what: "combatants",
  few: 20,
  doing: "for a new round, an attack and its answer",
  async add(gm, count) {
    await openTab(gm, "combat");
    await gm.evaluate(async (count) => {
      const { scene } = canvas;
      const bandit = scene.tokens.getName("Bandit").toObject();
      const placed = Array.from({ length: count }, (_, index) => ({
        ...{ ...bandit, _id: null, delta: {}, name: "Extra" },
        ...{ x: 100 * (index % 20), y: 100 + 100 * Math.floor(index / 20), disposition: index % 2 ? 1 : -1 },
      }));
      const tokens = await scene.createEmbeddedDocuments("Token", placed);
      const joining = tokens.map(({ id, actorId }: Loose) => ({ tokenId: id, sceneId: scene.id, actorId }));
      await game.combat.createEmbeddedDocuments("Combatant", joining);
    }, count);
  },
  async work(gm) {
    await gm.evaluate(async () => void (await game.combat.nextRound()));
    await exchange(gm);
  },
};

async function addCards(gm: Page, count: number): Promise<void> {
  await openTab(gm, "chat");
  await exchange(gm, false);
  await gm.evaluate(async (count) => {
    const card = { ...game.messages.contents.at(-1).toObject(), _id: null };
    await CONFIG.ChatMessage.documentClass.createDocuments(
      Array.from({ length: count - 1 }, () => structuredClone(card)),
    );
    // They are answered as a table would have answered them, so that the defender's record grows with the log.
    const blows = game.messages.filter(({ type }: Loose) => type === "assault").slice(-count);
    for (const message of blows) await game.system.api.actions.answer(message, "take");
  }, count);
}

const cards: Growth = {
  what: "chat cards",
  few: 30,
  doing: "for an attack and its answer",
  add: addCards,
  work: (gm) => exchange(gm),
};

async function redrawnCards(session: Session): Promise<Row[]> {
  const gm = await session.join("gm");
  await stage(gm);
  await loadDice(gm);
  await addCards(gm, 20);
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

export const TABLE_BENCHES: Record<string, () => Promise<Row[]>> = {
  startUp: () => inSession(startUp),
  repeatedAttack: () => inSession(repeatedAttack),
  items: () => inSession((session) => tenfold(session, items)),
  combatants: () => inSession((session) => tenfold(session, combatants)),
  cards: () => inSession((session) => tenfold(session, cards)),
  redraws: () => inSession(redrawnCards),
};
