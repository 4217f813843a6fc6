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
