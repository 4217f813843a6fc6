/** Imports an actor from a compendium, or creates one from data, and returns its UUID. */
export function addActor(gm, source, ownership = {}) {
  return gm.evaluate(
    async ([source, levels]) => {
      const ownership = Object.fromEntries(
        Object.entries(levels).map(([name, level]) => [game.users.getName(name).id, level]),
      );
      if (typeof source !== "string") return (await Actor.create({ ...source, ownership })).uuid;
      const pack = game.packs.find((pack) => pack.documentName === "Actor" && pack.index.getName(source));
      return (await game.actors.importFromCompendium(pack, pack.index.getName(source)._id, { ownership })).uuid;
    },
    [source, ownership],
  );
}

export async function showSheet(page, uuid, tab) {
  const id = await page.evaluate(async (uuid) => (await (await fromUuid(uuid)).sheet.render({ force: true })).id, uuid);
  const sheet = page.locator(`[id="${id}"]`);
  await sheet.waitFor();
  if (tab) await sheet.getByRole("tab", { name: tab }).click();
  return sheet;
}

/** The large number of a figure such as `accuracy` or `armorBurden`. */
export function figure(sheet, name) {
  return sheet.locator(`[data-figure=${name}] summary strong`);
}

/** An item's row on the tab that is showing. */
export function itemRow(sheet, name) {
  return sheet.locator(".tab.active li").filter({ has: sheet.page().getByText(name, { exact: true }) });
}

export async function enter(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

export function stored(page, uuid, path) {
  return page.evaluate(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid)._source, path), [uuid, path]);
}
