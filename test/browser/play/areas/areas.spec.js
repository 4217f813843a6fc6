import { sheetTab } from "../../support/adventurers.js";
import { caughtWindow, clickSquare, drawnAreas, pointAt } from "../../support/areas.js";
import { join, stage } from "../../support/fight.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

const CAST = [
  { from: "Ada", owner: "Ada", at: [8, 5] },
  { from: "Bandit", at: [12, 5] },
  { from: "Sentry", token: "Lurker", at: [13, 6], hidden: true },
  { from: "Guard", at: [12, 11] },
];

const victims = (page) =>
  page.evaluate(() =>
    game.messages.contents.findLast(({ system }) => system.blows).system.blows.map(({ target }) => target.name),
  );

test("the GM's links and Send an assault take areas, in metres on any grid, and leave nothing @both", async ({
  table,
}) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, CAST);
  await screen.sendChat(
    gm,
    "@Assault[circle 2; shock power 1]{Blast} @Assault[line 9; fall 1]{Rift} @Assault[cone ten; shock]{Odd}",
  );
  const link = (name) => screen.chatCards(gm).getByRole("button", { name });
  const press = (name) => caughtWindow(gm).getByRole("button", { name }).click();

  await test.step("every way of cancelling writes nothing", async () => {
    await table.settled();
    const before = table.writes.length;
    const ways = [
      () => gm.keyboard.press("Escape"),
      () => gm.mouse.down({ button: "right" }).then(() => gm.mouse.up({ button: "right" })),
      () => clickSquare(gm, 12, 5).then(() => press("Cancel")),
    ];
    for (const cancel of ways) {
      await link("Blast").click();
      await pointAt(gm, 12, 5);
      await expect(drawnAreas(gm).locator("circle")).toHaveAttribute("r", "200");
      await cancel();
      await expect(gm.locator("#board.placing")).toHaveCount(0);
      await expect(drawnAreas(gm)).toHaveCount(0);
    }
    await link("Odd").click();
    await expect(screen.notifications(gm, "warning")).toContainText("“cone ten” is not an area");
    expect(table.writes.slice(before)).toEqual([]);
  });

  await test.step("a circle catches a hidden token, which the player's card leaves out", async () => {
    await link("Blast").click();
    await clickSquare(gm, 12, 11);
    await expect(caughtWindow(gm).locator("label")).toHaveText(["Guard"]);
    await press("Move it");
    await clickSquare(gm, 12, 5);
    await expect(caughtWindow(gm).locator("label")).toHaveText(["Bandit", "Lurker Hidden"]);
    await expectPresentable(gm, caughtWindow(gm));
    await press("Confirm");
    await expect(screen.lastCard(ada)).toContainText("Bandit");
    expect(await victims(gm)).toEqual(["Bandit", "Lurker"]);
    expect(await screen.lastCard(ada).innerHTML()).not.toContain("Lurker");
  });

  await test.step("a line with no source takes two clicks, and the GM can spare someone", async () => {
    await link("Rift").click();
    await clickSquare(gm, 12, 3);
    await clickSquare(gm, 12, 7);
    await expect(caughtWindow(gm).locator("label")).toHaveText(["Bandit", "Guard"]);
    await caughtWindow(gm).getByLabel("Bandit").uncheck();
    await press("Confirm");
    await expect.poll(() => victims(gm)).toEqual(["Guard"]);
  });

  await test.step("on a grid of 5 ft, a cone of 6.5 m from the selected token reaches four squares and no more", async () => {
    await gm.evaluate(() => canvas.scene.update({ grid: { distance: 5, units: "ft" } }).then(() => {}));
    const launcher = await screen.openTool(gm, "Send an assault");
    await gm.evaluate(() => tokenNamed("Ada").object.control());
    await launcher.getByLabel("Send it at").selectOption("cone");
    await launcher.getByLabel("Length (m)").fill("6.5");
    await expect(launcher.getByLabel("Link")).toHaveValue(/^@Assault\[cone 6.5; shock/);
    await expectPresentable(gm, launcher);
    await launcher.getByRole("button", { name: "Send", exact: true }).click();
    await clickSquare(gm, 16, 5);
    await press("Confirm");
    await expect.poll(() => victims(gm)).toEqual(["Bandit"]);
    expect(await gm.evaluate(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["Ada"]);
  });

  await gm.evaluate(() => canvas.scene.update({ grid: { units: "hexes" } }).then(() => {}));
  await screen.openTab(gm, "chat");
  await link("Blast").click();
  await expect(screen.notifications(gm, "warning").last()).toContainText("“hexes”");
  expect(table.writes.filter(({ type }) => /Region|Template/.test(type))).toEqual([]);
});

test("a player sees whom a spell catches, and its area stays for just as long as it lasts @both", async ({
  table,
  foundry,
}) => {
  const [gm, cyr] = await join(table, "gm", "cyr");
  await stage(table, gm, [{ from: "Cyr", owner: "Cyr", at: [8, 5] }, ...CAST.slice(1)]);
  const system = {
    level: 1,
    aim: "area",
    area: { shape: "line", sizeM: 10, widthM: 3 },
    conditions: ["blind"],
    duration: { unit: "minute", amount: 1 },
  };
  await gm.evaluate(async (system) => {
    await who("Cyr").createEmbeddedDocuments("Item", [{ type: "spell", name: "Murk", system }]);
  }, system);
  await table.settled();
  await cyr.evaluate(() => game.system.api.actions.prepareSpell(who("Cyr"), who("Cyr").items.getName("Murk"), 0));
  const sheet = await sheetTab(cyr, "Cyr", "Magic");
  const aim = async () => {
    await sheet.locator(".saga-spells").getByRole("button", { name: "Cast Murk" }).click();
    await clickSquare(cyr, 16, 5);
  };
  const press = (name) => caughtWindow(cyr).getByRole("button", { name }).click();
  const expectDrawn = async (count) => {
    await expect(cyr.locator("#board.placing")).toHaveCount(0);
    await table.settled();
    for (const page of [gm, cyr]) await expect(drawnAreas(page)).toHaveCount(count);
  };

  await table.settled();
  const before = table.writes.length;
  await aim();
  await expect(caughtWindow(cyr).locator("fieldset span")).toHaveText(["Bandit"]);
  // A ring has 49 sides, so only the bandit has one.
  await expect(cyr.locator("#board .drawings line[stroke='#ff5040']")).toHaveCount(49);
  await press("Cancel");
  await expectDrawn(0);
  expect(table.writes.slice(before)).toEqual([]);

  await aim();
  await press("Confirm");
  await expectDrawn(1);
  expect(await victims(gm)).toEqual(["Bandit", "Lurker"]);
  expect(await cyr.locator("#interface").innerText()).not.toContain("Lurker");
  const [{ type, entries }] = table.writes.filter(({ type }) => /Region|Template/.test(type));
  expect({ type, ...entries[0] }).toMatchObject(
    foundry === 13
      ? { type: "MeasuredTemplate", t: "ray", x: 850, y: 550, direction: 0, distance: 10, width: 3 }
      : { type: "Region", shapes: [{ type: "line", x: 850, y: 550, rotation: 0, length: 1000, width: 300 }] },
  );

  for (const [seconds, count] of [
    [59, 1],
    [1, 0],
  ]) {
    await gm.evaluate((seconds) => game.system.api.actions.passTime({ seconds }, "gm").then(() => {}), seconds);
    await expectDrawn(count);
  }
  await gm.evaluate(() => game.system.api.actions.undoTime().then(() => {}));
  await expectDrawn(1);

  // The GM drew it this time, and it is the player who ends it.
  await cyr.evaluate(() => game.system.api.actions.endSpell(who("Cyr"), 0));
  await expectDrawn(0);
});
