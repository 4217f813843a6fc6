import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

test("typed and inline rolls have SAGA's meaning, say so, and survive a reload @both", async ({ table }) => {
  const gm = await table.join("gm");
  const rolls = [
    ["/r 3D10+3", [[10, 7]], "3D10+3 (one d10 × 3)", "24"],
    [
      "/r 3d10",
      [
        [10, 7],
        [10, 1],
        [10, 2],
      ],
      "3d10",
      "10",
    ],
    [
      "/r 3@6+1@3",
      [
        [6, 6],
        [6, 5],
        [6, 6],
        [6, 5],
      ],
      "3@6+1@3 (3d6 counting 6+; 1d6 counting 5+)",
      "3",
    ],
  ];
  for (const [line, dice] of rolls) {
    await scriptDice(gm, dice);
    await screen.sendChat(gm, line);
    await table.settled();
  }
  await scriptDice(gm, [[10, 4]]);
  await screen.sendChat(gm, "Now [[3D10+3]], or later [[/r 2@2]]");
  await table.settled();
  await table.reload(gm);

  await expect(screen.chatCards(gm).locator(".dice-formula")).toHaveText(rolls.map(([, , formula]) => formula));
  await expect(screen.chatCards(gm).locator(".dice-total")).toHaveText(rolls.map(([, , , total]) => total));
  const inline = screen.chatCards(gm).nth(3).locator(".inline-roll");
  await expect(inline.first()).toHaveText(/15/);
  await scriptDice(gm, [
    [6, 4],
    [6, 3],
  ]);
  await inline.last().click();
  await expect(screen.chatCards(gm).nth(4).locator(".dice-total")).toHaveText("1");

  await scriptDice(gm, [[10, 2]]);
  expect(await gm.evaluate(async () => (await game.messages.contents[0].rolls[0].reroll()).total)).toBe(9);
});

test("a bad formula gets an error that names the cause, and no card", async ({ table }) => {
  const gm = await table.join("gm");
  await table.settled();
  table.writes.length = 0;
  const causes = {
    "3D10+*2": "is not a dice formula",
    "1001d6": "That is 1001 dice",
    "600@6+600@3": "at most 1000",
    "3@5": "must be 6 (attribute), 3 (skill) or 2 (sub-skill)",
    "-3@6": "cannot be negative",
  };
  for (const [formula, cause] of Object.entries(causes)) {
    await screen.sendChat(gm, `/r ${formula}`);
    await expect(screen.notifications(gm, "error").first()).toContainText(cause);
  }
  expect(table.writes).toEqual([]);
  expect(
    await gm.evaluate(
      async () => (await Roll.create("1000@6").evaluate()).dice.flatMap(({ results }) => results).length,
    ),
  ).toBe(1000);
});
