import type { Page } from "@playwright/test";
import type { Loose } from "../table/common/loose.ts";
import { ratio, type Row } from "./measure.ts";
import type { Session } from "./session.ts";

const ITEMS = 200;

/** Gives a new actor copies of the shipped weapons, which is what an imported list has to bring up to date. */
function createWeapons(gm: Page): Promise<void> {
  return gm.evaluate(async (count) => {
    const shipped = (await game.packs.get("saga.weapons").getDocuments()).map((weapon: Loose) =>
      game.items.fromCompendium(weapon),
    );
    const actor = await CONFIG.Actor.documentClass.create({ type: "character", name: "Smith" });
    const copies = Array.from({ length: count }, (_, index) => structuredClone(shipped[index % shipped.length]));
    await actor.createEmbeddedDocuments("Item", copies);
    await actor.delete();
  }, ITEMS);
}

export async function creatingAfterImport(session: Session): Promise<Row[]> {
  const gm = await session.join("gm");
  const before = await session.milliseconds(gm, () => createWeapons(gm));
  await gm.evaluate(() => game.system.api.actions.importTable("weapons", "name,power,mass\nSword,11,1.2\nDagger,5,0.3"));
  const after = await session.milliseconds(gm, () => createWeapons(gm));
  return [ratio("Creating items in bulk after a table import", before, after, `ms for ${ITEMS} weapons`, 2)];
}
