import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

const reference = (page) => screen.windowTitled(page, ": reference");
const heading = (page) => reference(page).locator("h1:not(.window-title)");
const help = (within) => within.locator("[data-saga-help]:visible").first();

async function expectPage(page, title) {
  await expect(heading(page)).toHaveText(title);
  await screen.closeWindow(reference(page));
  await expect(reference(page)).toHaveCount(0);
}

test("a sheet, a window and a chat card each open their page of the reference @both", async ({ table }) => {
  test.slow();
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  await gm.evaluate(async () => {
    const pack = game.packs.get("saga.characters");
    const { _id } = pack.index.find(({ name }) => name === "Ada");
    const actor = await game.actors.importFromCompendium(pack, _id, { ownership: { default: 2 } });
    await game.system.api.actions.sendAssault({ chain: [{ power: "3" }], targets: [actor] });
  });

  await test.step("an observer's sheet", async () => {
    const sheet = await screen.openSheet(ada, "Ada");
    await sheet.getByRole("tab", { name: "Gear" }).click();
    await sheet.locator("[data-saga-help=burdening]:visible").click();
    await expect(reference(ada).getByRole("row", { name: "Lift at STR 0" })).toContainText("60");
    await expectPresentable(ada, reference(ada));
    await expectPage(ada, "Gear and burdening");
    await screen.closeWindow(sheet);
  });

  await test.step("a window, by keyboard", async () => {
    await ada.evaluate(() => game.system.api.actions.openEquipmentBrowser());
    await help(screen.windowTitled(ada, "Equipment browser")).press("Enter");
    await expectPage(ada, "Gear and burdening");
    await screen.closeWindow(screen.windowTitled(ada, "Equipment browser"));
  });

  await test.step("a card", async () => {
    await screen.openTab(ada, "chat");
    await help(screen.chatCards(ada).last()).click();
    await expectPage(ada, "Shocks, hazards and risks");
  });
});

test("a dice-pool world has its own reference and rulings", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => void (await game.settings.set("saga", "game", "pool")));
  const packs = await screen.openTab(gm, "compendium");
  await expect(screen.entry(packs, "Dice-pool Reference")).toBeVisible();
  await expect(packs).not.toContainText("Rules Reference");
  await gm.evaluate(() => game.system.api.actions.openReference("rulings"));
  await expect(reference(gm)).toContainText("Rolled locations");
  await expect(reference(gm)).not.toContainText(/dodging point/i);
  await gm.evaluate(() => game.system.api.actions.openReference("initiative"));
  await expect(heading(gm)).toHaveText("Fighting");
  await expect(gm.evaluate(() => game.system.api.actions.openReference("poolCooking"))).rejects.toThrow("poolCooking");
});
