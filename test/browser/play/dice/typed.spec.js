import { enterDiceByHand } from "../../support/foundry.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

const nested = (depth) => `${"(".repeat(depth)}1d6${")".repeat(depth)}`;

test("an error quotes the formula as it was typed, and deep brackets are refused", async ({ table }) => {
  const gm = await table.join("gm");
  await table.settled();
  table.writes.length = 0;
  const errors = {
    "3D10+*2": "“3D10+*2” is not a dice formula",
    "2@6 + (3D10+*2)": "“2@6 + (3D10+*2)” is not a dice formula",
    "4D10/0": "“4D10/0” cannot be rolled",
    [nested(900)]: "at most 20 deep",
  };
  for (const [formula, error] of Object.entries(errors)) {
    await screen.sendChat(gm, `/r ${formula}`);
    await expect(screen.notifications(gm, "error").first()).toContainText(error);
  }
  await expect(gm.evaluate((formula) => new Roll(formula).total, nested(900))).rejects.toThrow(/nested too deeply/);
  expect(table.writes).toEqual([]);

  await screen.sendChat(gm, `/r ${nested(20)}`);
  await expect(screen.lastCard(gm).locator(".dice-total")).toHaveText(/^[1-6]$/);
});

test("someone who throws real dice is asked for them, but never on a blind roll @both", async ({ table }) => {
  const gm = await table.join("gm");
  const dice = await enterDiceByHand(gm);
  const rollEach = () =>
    gm.evaluate(async () => {
      const { rollNormal, rollChallenge, rollPool } = game.system.api.actions;
      await rollNormal({ deviation: 10, method: "sum" });
      await rollChallenge({ percent: 50 });
      await rollPool(null, { pool: "2@6" });
      return game.messages.size;
    });
  await screen.setRollMode(gm, "blind");
  await gm.evaluate(() => game.system.api.actions.rollNormal({ deviation: 10 }));
  expect(await rollEach()).toBe(4);
  expect(await dice.asked()).toEqual([]);

  await screen.setRollMode(gm, "gm");
  await rollEach();
  expect((await dice.asked()).map((prompt) => prompt.split(" ").length)).toEqual([10, 1, 1, 2]);
});
