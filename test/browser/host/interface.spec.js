import { fileURLToPath } from "node:url";
import { expectPresentable } from "../support/looks.js";
import * as screen from "../support/screen.js";
import { expect, scriptDice, test } from "../support/table.js";

test.use({ systemDir: fileURLToPath(new URL("../support/plain-system", import.meta.url)) });

function createHero(page, name, data = {}) {
  return page.evaluate(async (data) => (await Actor.create({ type: "hero", ...data })).uuid, {
    name,
    prototypeToken: { name, displayBars: 40 },
    ...data,
  });
}

test("a sheet saves each change, and keeps its tab and the focus", async ({ table }) => {
  const gm = await table.join("gm");
  await (await screen.openTab(gm, "actors")).getByRole("button", { name: "Create Actor" }).click();
  await gm.getByLabel("Name", { exact: true }).fill("<b>Wren</b>");
  await expectPresentable(gm, screen.windowTitled(gm, "Create Actor"));
  await gm.keyboard.press("Enter");
  const sheet = screen.windowTitled(gm, "Hero: <b>Wren</b>");
  await sheet.getByLabel("Health", { exact: true }).fill("7");
  await gm.keyboard.press("Tab");
  await expect(sheet.getByLabel("Health", { exact: true })).toHaveAttribute("value", "7");
  await expect(sheet.getByLabel("Most health")).toBeFocused();
  await expectPresentable(gm, sheet);

  await sheet.getByText("Notes").click();
  await sheet.getByRole("button", { name: "Edit" }).click();
  await gm.keyboard.type("Rolls [[/r 1d4]]");
  await sheet.getByRole("button", { name: "Save" }).click();
  await sheet.locator("a.inline-roll").click();
  await expect(screen.chatBubbles(gm).locator(".dice-formula")).toHaveText("1d4");
  await gm.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
});

test("an observer's sheet is disabled and keeps secrets, until the GM makes them an owner @both", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  await createHero(gm, "Wren", {
    ownership: { default: 2 },
    system: { notes: '<section class="secret">A spy</section>' },
  });
  const sheet = await screen.openSheet(ada, "Wren");
  await expect(sheet.getByLabel("Most health")).toBeDisabled();
  await expect(sheet).not.toContainText("A spy");

  await screen.chooseFromMenu(screen.entry(await screen.openTab(gm, "actors"), "Wren"), "Configure ownership");
  await gm.getByLabel("ada").selectOption("Owner");
  await gm.getByRole("button", { name: "Save" }).click();
  await expect(sheet.getByLabel("Most health")).toBeEnabled();
  await expect(sheet).toContainText("A spy");
});

test("a pack's entry dropped on a much-rendered sheet is added once, and makes a hotbar macro", async ({ table }) => {
  const gm = await table.join("gm");
  await createHero(gm, "Wren");
  await gm.evaluate(async () => {
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
      type: "Item",
      label: "Stores",
      name: "stores",
    });
    await Item.createDocuments(
      ["Rope", "Lamp"].map((name) => ({ name, type: "thing" })),
      { pack: pack.collection },
    );
  });
  const sheet = await screen.openSheet(gm, "Wren");
  await gm.evaluate(() => Promise.all([1, 2, 3].map(() => game.actors.getName("Wren").sheet.render())));
  for (const name of ["Rope", "Lamp"]) await screen.dragFromCompendium(gm, "Stores", name, sheet);
  await expect(sheet.locator("[data-item-id]")).toHaveText(["Rope", "Lamp"]);
  await sheet.getByText("Rope").dragTo(screen.hotbarSlot(gm, 2));
  await expect(screen.hotbarSlot(gm, 2)).toHaveAccessibleName("Display Rope");
  await expectPresentable(gm, await screen.openCompendium(gm, "Stores"));
});

test("a private roll shows its total to the GM alone, in the log and the pop-out @both", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  const popout = await screen.popOutChat(gm);
  await screen.setRollMode(ada, "blind");
  await scriptDice(ada, [[20, 17]]);
  await screen.sendChat(ada, "/r 1d20 + 2 # Sneaking");
  await expect(screen.chatCards(gm).locator(".dice-total")).toHaveText("19");
  await expect(popout.locator(".flavor-text")).toHaveText("Sneaking");
  await expect(screen.chatCards(ada).locator(".dice-total")).toHaveText("?");
  await expect(screen.chatCards(ada)).not.toContainText("Sneaking");
  await expectPresentable(gm, popout);

  await screen.chooseFromMenu(screen.chatCards(gm), "Reveal to everyone");
  await expect(screen.chatCards(ada).locator(".dice-total")).toHaveText("19");
  await popout.getByRole("button", { name: "Delete message" }).click();
  await expect(screen.chatCards(ada)).toHaveCount(0);
  await screen.sendChat(ada, "/dance");
  await expect(screen.notifications(ada, "error")).toContainText("/dance is not a chat command");
});

test("a long chat log shows its newest cards, and older ones in order on scrolling up", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() =>
    ChatMessage.createDocuments(Array.from({ length: 130 }, (_, n) => ({ content: `Line ${n}` }))),
  );
  await table.reload(gm);
  const lines = screen.chatCards(gm).locator(".message-content");
  await expect(lines).toHaveCount(100);
  await expect(lines.last()).toBeInViewport();
  await gm.evaluate(() => ui.chat.updateMessage(game.messages.contents[3]));
  await lines.last().hover();
  await gm.mouse.wheel(0, -20_000);
  await expect(lines).toHaveText(Array.from({ length: 130 }, (_, n) => `Line ${n}`));
});

test("tokens are placed, moved, targeted, hurt and sent to fight from the map @both", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  for (const [column, name] of ["Wren", "Ogre"].entries()) {
    await createHero(gm, name);
    await screen.placeToken(gm, name, 3 + 3 * column, 4);
  }
  await screen.moveToken(gm, "Ogre", 8, 6);
  const ogre = await screen.token(ada, "Ogre");
  await expect(ogre).toHaveCSS("left", "800px");
  await expect(ogre).toHaveAccessibleName("Token");

  await screen.targetTokens(ada, "Wren", "Ogre");
  await ogre.hover();
  await ada.keyboard.press("Shift+T");
  await expect
    .poll(() => gm.evaluate(() => game.users.players.flatMap((user) => [...user.targets].map(({ name }) => name))))
    .toEqual(["Wren"]);

  await screen.typeInHud(gm, "Ogre", "-3");
  await expect((await screen.openTokenSheet(gm, "Ogre")).getByLabel("Health", { exact: true })).toHaveValue("7");
  await screen.closeWindow(screen.windowTitled(gm, "Ogre"));
  await expect((await screen.token(gm, "Ogre")).locator(".bar1")).toHaveCSS("--filled", "70%");
  await expect(ogre.locator(".token-bar")).toHaveCount(0);

  const tracker = await screen.addToCombat(gm, "Wren", "Ogre");
  await tracker.getByRole("button", { name: "Roll All" }).click();
  await expect(tracker.locator(".initiative")).toHaveCount(2);
  await tracker.getByRole("button", { name: "Begin Combat" }).click();
  await expect(await screen.openTab(ada, "combat")).toContainText("Round 1");
  const hud = await screen.openHud(gm, "Ogre");
  await hud.getByRole("button", { name: "Hide from players" }).click();
  await expect(ogre).toBeHidden();
  await expectPresentable(gm, gm.locator("#interface"));

  await tracker.getByRole("button", { name: "Encounter options" }).click();
  await gm.getByRole("menuitem", { name: "Delete Encounter" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(tracker).toContainText("No Active Encounter");
});

test("a wide window opens clear of the sidebar, and can be moved", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => JournalEntry.create({ name: "Rumours" }));
  const journal = await screen.openSheet(gm, "Rumours", "journal");
  const { x, y, width } = await journal.boundingBox();
  expect(x + width).toBeLessThanOrEqual((await gm.locator("#sidebar").boundingBox()).x);
  await gm.mouse.move(x + 200, y + 15);
  await gm.mouse.down();
  await gm.mouse.move(x + 250, y + 35);
  await gm.mouse.up();
  expect(await journal.boundingBox()).toMatchObject({ x: x + 50, y: y + 20 });
});

test("settings are saved, and the theme outlasts a reload", async ({ table }) => {
  const gm = await table.join("gm");
  const settings = await screen.openSettings(gm);
  await expectPresentable(gm, settings);
  await settings.getByLabel("Gritty").check();
  await settings.getByRole("button", { name: "Save changes" }).click();
  await expect(settings).toHaveCount(0);
  await screen.switchTheme(gm, "dark");
  await table.reload(gm);
  await expect(gm.locator("body")).toHaveClass(/theme-dark/);
  await expect((await screen.openSettings(gm)).getByLabel("Gritty")).toBeChecked();
});

for (const [fault, style, message] of [
  ["text that vanishes in the dark", "color: #222", /dark theme[^]*color-contrast/],
  ["content that is cut off", "height: 2000px", /too tall/],
]) {
  test(`the check of a window's looks catches ${fault}`, async ({ table }) => {
    const gm = await table.join("gm");
    const content = `<p style="${style}">Some words</p>`;
    await gm.evaluate(
      (content) => void foundry.applications.api.DialogV2.prompt({ window: { title: "Faulty" }, content }),
      content,
    );
    await expect(expectPresentable(gm, screen.windowTitled(gm, "Faulty"))).rejects.toThrow(message);
  });
}
