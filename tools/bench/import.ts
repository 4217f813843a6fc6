import type { Page } from "@playwright/test";
import { ratio, type Row } from "./measure.ts";
import type { Session } from "./session.ts";

const ITEMS = 200;

/** Gives a new actor copies of one shipped suit. After the import, every one of them takes the group's figures. */
function createArmor(gm: Page): Promise<void> {
  return gm.evaluate(async (count) => {
    const [mail] = await game.packs.get("saga.armor").getDocuments({ name: "Ring mail" });
    const actor = await CONFIG.Actor.documentClass.create({ type: "character", name: "Smith" });
    await actor.createEmbeddedDocuments(
      "Item",
      Array.from({ length: count }, () => game.items.fromCompendium(mail)),
    );
  }, ITEMS);
}

export async function creatingAfterImport(session: Session): Promise<Row[]> {
  const gm = await session.join("gm");
  const before = await session.milliseconds(gm, () => createArmor(gm));
  await gm.evaluate(() => game.system.api.actions.importTable("armor", "name,protection,mass,cost\nRing,13,16,80"));
  const after = await session.milliseconds(gm, () => createArmor(gm));
  return [ratio("Creating items in bulk after a table import", before, after, `ms for ${ITEMS} suits`, 2)];
}
