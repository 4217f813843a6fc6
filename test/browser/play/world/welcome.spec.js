import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

test.use({ firstLaunch: true });

const welcome = (page) => screen.windowTitled(page, "Getting started");

test("each user is welcomed once, after the game is chosen, and led to the first tools @both", async ({ table }) => {
  test.slow();
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  const question = screen.windowTitled(gm, "Welcome to SAGA");
  await expect(question).toBeVisible();
  for (const page of [gm, ada]) await expect(welcome(page)).toHaveCount(0);
  await question.getByRole("button", { name: "Play this" }).click();
  await expect(welcome(gm)).toBeVisible();
  await expectPresentable(ada, welcome(ada));
  await expect(welcome(ada)).not.toContainText("Check this world");
  await welcome(gm).screenshot({ path: test.info().outputPath("welcome.png") });
  await welcome(gm).getByRole("button", { name: "Check this world" }).click();
  await expect(gm.getByRole("button", { name: "Run the check" })).toBeVisible();
  await expect(welcome(ada)).not.toContainText(/pool/i);

  for (const [tool, title] of [
    ["Build a character", "Build"],
    ["Equipment browser", "Equipment browser"],
    ["Rules reference", ": reference"],
  ]) {
    await welcome(ada).getByRole("button", { name: tool }).click();
    await screen.closeWindow(screen.windowTitled(ada, title));
    await expect(screen.windowTitled(ada, title)).toHaveCount(0);
  }

  await table.settled();
  await table.reload(ada);
  await gm.evaluate(async () => void (await game.settings.set("saga", "game", "pool")));
  await table.settled();
  await screen.openToolbox(ada);
  const again = ada.getByRole("button", { name: "Getting started" });
  await expect(again).toBeVisible();
  await expect(welcome(ada)).toHaveCount(0);
  await again.click();
  await expect(welcome(ada).locator("strong")).toHaveText(["Roll a dice pool", "Dice-pool reference"]);
});
