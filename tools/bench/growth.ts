import type { Page } from "@playwright/test";
import type { Loose } from "../table/common/loose.ts";
import { exchange, loadDice, openTab, stage } from "./fight.ts";
import { ratio, type Row } from "./measure.ts";
import type { Session } from "./session.ts";

interface Growth {
  what: string;
  few: number;
  add(gm: Page, count: number): Promise<unknown>;
  /** What is timed at each size. */
  work(gm: Page): Promise<unknown>;
  doing: string;
}

/** Memory is counted from before any were added, so that the page's own heap does not flatter the ratio. */
export async function tenfold(session: Session, { what, few, add, work, doing }: Growth): Promise<Row[]> {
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
  const title = `${few} to ${10 * few} ${what}`;
  return [
    ratio(`${title}: time`, small.time, large.time, `ms ${doing}`, 12),
    ratio(`${title}: memory`, small.grown, small.grown + large.grown, "kB", 12),
  ];
}

export const items: Growth = {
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

export const combatants: Growth = {
  what: "combatants",
  few: 20,
  doing: "for a new round, an attack and its answer",
  async add(gm, count) {
    await openTab(gm, "combat");
    await gm.evaluate(async (count) => {
      const { scene } = canvas;
      const bandit = scene.tokens.getName("Bandit").toObject();
      const placed = Array.from({ length: count }, (_, index) => ({
        ...bandit,
        _id: null,
        delta: {},
        name: "Extra",
        x: 100 * (index % 20),
        y: 100 + 100 * Math.floor(index / 20),
        disposition: index % 2 ? 1 : -1,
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
