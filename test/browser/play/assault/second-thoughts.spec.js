import { answer, card, expectPoints, join, send, stage } from "../../support/fight.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

const undo = (page, id) => page.evaluate((id) => game.system.api.actions.undoAnswer(game.messages.get(id)), id);

test("an undo is no reroll, no peek at a poison, and takes its consequences with it", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }]);

  const heavy = await send(table, gm, "Ada", { power: 16 });
  for (const dice of [
    [
      [20, 20],
      [20, 1],
    ],
    [
      [20, 1],
      [20, 20],
    ],
  ]) {
    await scriptDice(ada, dice);
    await answer(ada, heavy, "take");
    expect(await ada.evaluate(() => who("Ada").system.wounds)).toMatchObject([{ severity: 20, conscious: false }]);
    await undo(ada, heavy);
  }

  const poisoned = await send(table, gm, "Ada", { power: 1 }, { kind: "risk", depth: 1, level: 25, power: 4 });
  await answer(ada, poisoned, "take");
  await expect(undo(ada, poisoned)).rejects.toThrow("only the GM can undo");
  await answer(ada, poisoned, "resist", "0.1");
  await expectPoints(gm, "Ada", { hp: 10 });
  await undo(gm, poisoned);
  await expectPoints(ada, "Ada", { hp: 15 });

  await test.step("a shock behind a failed secret roll reaches her chat log", async () => {
    const trap = await send(table, gm, "Ada", { kind: "risk", level: 25, secret: true }, { depth: 1, power: 3 });
    await expect(await card(ada, trap)).toContainText("Take: 3 hp");
    await expect(await card(ada, trap)).not.toContainText("Risk");
  });

  await test.step("she cannot offer terms to her own fall, and a macro cannot post a card that breaks", async () => {
    const fall = await ada.evaluate(
      async () => (await game.system.api.actions.sendFall({ metres: 2, targets: [who("Ada")] })).id,
    );
    await expect(await card(ada, fall)).toContainText("Take:");
    await expect(await card(ada, fall)).not.toContainText("Offer terms");
    await expect(send(table, gm, "Ada", { kind: "hazard", attribute: "INT" })).rejects.toThrow(
      "attribute must be one of",
    );
  });

  await test.step("neither an old injury nor a windless world is a free cure", async () => {
    await gm.evaluate(() => game.system.api.actions.passTime({ seconds: 30 * 86_400 }).then(() => {}));
    await table.settled();
    await gm.evaluate(async () => {
      await who("Ada").update({ "system.hp.value": 3, "system.dp.value": 0 });
      await game.settings.set("saga", "maeonWind", 0);
      await game.time.advance(4);
      await game.system.api.actions.changePoints(who("Ada"), "hp", { by: -1 });
      await game.settings.set("saga", "maeonWind", 1);
    });
    await table.settled();
    await expectPoints(ada, "Ada", { hp: 2, dp: 0 });
  });
});

test("a typed wound that is undone comes back with the same dice, once", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }]);
  const wound = async (severity) => {
    await scriptDice(ada, [
      [20, severity],
      [20, 1],
    ]);
    return ada.evaluate(async () => {
      await game.system.api.actions.changePoints(who("Ada"), "hp", { to: Math.min(0, who("Ada").system.hp.value - 1) });
      return who("Ada").system.wounds.map(({ severity }) => severity);
    });
  };
  expect(await wound(20)).toEqual([20]);
  const sheet = await screen.openTokenSheet(ada, "Ada");
  await sheet.getByText("Recent changes").click();
  await sheet.getByRole("button", { name: /^Undo/ }).click();
  await expectPoints(ada, "Ada", { hp: 15 });
  expect(await wound(1)).toEqual([20]);
  expect(await wound(2)).toEqual([20, 2]);
});
