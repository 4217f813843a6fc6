import { sheetTab } from "../support/adventurers.js";
import * as screen from "../support/screen.js";
import { expect, test } from "../support/table.js";

test.use({ practiceWorld: true });

test("the practice world opens on a ready fight, with a line on what to click first @both", async ({ table }) => {
  const ada = await table.join("ada");
  await expect(ada.getByText("Bandits block the road.").first()).toBeVisible();
  const seen = await ada.evaluate(() => ({
    owned: canvas.scene.tokens.filter((token) => token.isOwner).map((token) => token.name),
    character: game.user.character.name,
    fighters: game.combat.combatants.filter((combatant) => combatant.actor).length,
    banditsInSidebar: game.actors.some((actor) => actor.visible && actor.name.startsWith("Bandit")),
  }));
  expect(seen).toEqual({ owned: ["Ada"], character: "Ada", fighters: 8, banditsInSidebar: false });
});

test("a player who joins first can play, and the GM finds nothing to convert", async ({ table }) => {
  const ada = await table.join("ada");
  expect(await ada.evaluate(async () => (await game.user.character.update({ name: "Eve" }))?.name)).toBe("Eve");
  const gm = await table.join("gm");
  await table.settled();
  expect(await gm.evaluate(() => game.system.api.actions.migrateWorld())).toEqual({ converted: 0, failed: [] });
  expect(table.writes.filter(({ type }) => type === "Scene")).toEqual([]);
});

test("the ready wizard has his spells prepared", async ({ table }) => {
  const sheet = await sheetTab(await table.join("cyr"), "Cyr", "Magic");
  await expect(sheet.locator(".saga-slots > li")).toContainText(["Prepared", "Prepared"]);
});

test("the dice-pool scene has a ready encounter of its own", async ({ table }) => {
  const gm = await table.join("gm");
  const scenes = await screen.openTab(gm, "scenes");
  await screen.chooseFromMenu(screen.entry(scenes, "Trouble at the gate"), "Show to everyone");
  const tracker = await screen.openTab(gm, "combat");
  await expect(tracker).toContainText("Cave troll");
  await expect(tracker).not.toContainText("Bandit");
  const active = await gm.evaluate(() => game.scenes.filter((scene) => scene.active).map(({ name }) => name));
  expect(active).toEqual(["Trouble at the gate"]);
});
