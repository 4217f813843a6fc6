import * as screen from "./screen.js";

/**
 * Imports ready-made actors, with no spell prepared, and puts them in a row, 2 m apart. A character belongs to the
 * player of the same name.
 */
export async function gather(gm, ...names) {
  await gm.evaluate(async (names) => {
    for (const [index, name] of names.entries()) {
      const player = game.users.getName(name);
      const pack = game.packs.get(player ? "saga.characters" : "saga.creatures");
      const ownership = player ? { [player.id]: 3 } : {};
      const actor = await game.actors.importFromCompendium(pack, pack.index.getName(name)._id, { ownership });
      await actor.items.getName("Wizard")?.update({ system: { slots: [] } });
      const token = await actor.getTokenDocument({ x: 100 + 200 * index, y: 100 });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
  }, names);
}

export function target(page, name) {
  return page.evaluate((name) => canvas.tokens.placeables.find((token) => token.name === name).setTarget(true), name);
}

export async function sheetTab(page, name, tab) {
  const sheet = await screen.openSheet(page, name);
  await sheet.getByRole("tab", { name: tab }).click();
  await screen.openTab(page, "chat");
  return sheet;
}

/** By its whole name. Playwright counts an inert icon's glyph as part of that, though browsers do not. */
export function button(within, name) {
  const words = name.replace(/[.[\]]/g, "\\$&");
  return within.getByRole("button", { name: new RegExp(`^\\W*${words}$`) });
}
