import {
  answer,
  card,
  encounter,
  expectPoints,
  join,
  nextRound,
  points,
  row,
  send,
  stage,
  strike,
} from "../../support/fight.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

const HIT = [
  [20, 15],
  [10, 9],
];
const shock = (power, formidability = 1) => ({ power, formidability });
const updates = (table) => table.writes.filter(({ action, type }) => action === "update" && type !== "Item");

test("one player hits another with no GM connected, and only the owner can answer or undo", async ({ table }) => {
  const [gm, ada, bram, cyr] = await join(table, "gm", "ada", "bram", "cyr");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada" },
    { from: "Bram", owner: "Bram" },
  ]);
  await table.leave(gm);
  const { id } = await strike(table, ada, "Ada", "Bram", HIT);

  for (const other of [ada, cyr]) {
    await expect(await card(other, id)).toContainText("Waiting for an answer.");
    await expect((await card(other, id)).locator("[data-answer]")).toHaveCount(0);
    await expect(answer(other, id, "take")).rejects.toThrow("Only its owner or the GM");
  }
  await (await card(bram, id)).getByRole("button", { name: "Dodge: 1 dp (1 → 0)" }).click();
  await expect(await card(ada, id)).toContainText("Dodged.");
  await expect(await card(bram, id)).toContainText("Dodged for 1 dp.");
  expect(await points(ada, "Bram")).toEqual({ hp: 13, dp: 0 });
  expect(await strike(table, bram, "Bram", "Ada", [[20, 1]])).toMatchObject({ needed: 13, mode: "melee" });

  await bram.evaluate(() => game.system.api.actions.changePoints(who("Bram"), "hp", { by: -2 }));
  await (await card(bram, id)).getByRole("button", { name: "Undo" }).click();
  await expect((await card(bram, id)).getByRole("button", { name: "Take: 14 hp (11 → −3)" })).toBeVisible();
  await expectPoints(cyr, "Bram", { hp: 11, dp: 1 });

  await test.step("the GM answers for an owner who has left", async () => {
    await table.leave(bram);
    const [returned] = await join(table, "gm");
    await (await card(returned, id)).getByRole("button", { name: /^Take/ }).click();
    await expectPoints(ada, "Bram", { hp: -3, dp: 1 });
  });
});

test("quick hits, double clicks and several prompts each count once @both", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Bandit chief", name: "Troll", tokens: ["One", "Two"], system: { hp: { max: 20 }, dp: { max: 20 } } },
  ]);

  await test.step("two changes sent without waiting both land, on that token alone", async () => {
    const ids = [
      await send(table, gm, "One", shock(3)),
      await send(table, gm, "One", shock(5)),
      await send(table, gm, "One", shock(9, 3)),
      await send(table, gm, "One", shock(9, 5)),
    ];
    await gm.evaluate(
      (ids) =>
        Promise.all(
          ids.map((id, n) => game.system.api.actions.answer(game.messages.get(id), n < 2 ? "take" : "dodge")),
        ),
      ids,
    );
    expect([await points(gm, "One"), await points(gm, "Two")]).toEqual([
      { hp: 12, dp: 12 },
      { hp: 20, dp: 20 },
    ]);
    expect(await gm.evaluate(() => game.actors.getName("Troll").system.toObject())).toMatchObject({
      hp: { value: null },
      record: [],
    });
  });

  await test.step("a double click neither takes twice nor lands on Undo", async () => {
    await (
      await card(gm, await send(table, gm, "One", shock(2)))
    )
      .getByRole("button", { name: /^Take/ })
      .dblclick({ delay: 150 });
    await table.settled();
    await expectPoints(gm, "One", { hp: 10 });
  });

  await test.step("prompts outlive a closed sheet, and are answered in any order", async () => {
    const ids = [
      await send(table, gm, "Two", shock(1)),
      await send(table, gm, "Two", shock(2)),
      await send(table, gm, "One", shock(4)),
    ];
    const sheet = await screen.openTokenSheet(gm, "Two");
    await expect(sheet).toContainText("Take all");
    await screen.closeWindow(sheet);
    for (const id of ids.reverse()) await (await card(gm, id)).getByRole("button", { name: /^Take/ }).click();
    await expectPoints(gm, "Two", { hp: 17 });
    await expectPoints(gm, "One", { hp: 6 });
  });

  await test.step("the sidebar, the pop-out and a notification show one card, and each works once", async () => {
    await screen.openTab(gm, "actors");
    const id = await send(table, gm, "Two", shock(3));
    const bubble = screen.chatBubbles(gm).last();
    await bubble.getByRole("button", { name: "Take: 3 hp (17 → 14)" }).click();
    await expectPoints(gm, "Two", { hp: 14 });
    const popped = (await screen.popOutChat(gm)).locator(`[data-message-id="${id}"] .saga-card`);
    const docked = gm.locator(`#chat [data-message-id="${id}"] .saga-card`);
    await popped.getByRole("button", { name: "Undo" }).click();
    await expect(docked).toContainText("Take: 3 hp (17 → 14)");
    expect(await popped.innerHTML()).toBe(await docked.innerHTML());
    await popped.getByRole("button", { name: /^Dodge/ }).click();
    await expect(docked).toContainText("Dodged for 1 dp.");
    expect(await answer(gm, id, "take")).toBe(false);
    expect(await points(gm, "Two")).toEqual({ hp: 17, dp: 19 });
  });
});

test("two GMs and a second tab write once each for a hit, a round and a new actor", async ({ table }) => {
  const [gm, assistant] = await join(table, "gm", "assistant");
  await stage(table, gm, [{ from: "Ada" }, { from: "Bandit" }]);
  await encounter(table, gm);
  const counted = async (act) => {
    table.writes.length = 0;
    await act();
    await table.settled();
    return table.writes.map(({ action, type }) => `${action} ${type}`).filter((write) => !write.endsWith("Setting"));
  };
  await nextRound(table, gm, 1, 2);
  expect(await counted(() => nextRound(table, assistant, 3, 4))).toEqual(["update Combat", "create ChatMessage"]);
  expect(await counted(() => assistant.evaluate(() => void Actor.create({ name: "New", type: "character" })))).toEqual([
    "create Actor",
  ]);
  await counted(() => send(table, assistant, "Bandit", shock(3)));
  expect(updates(table)).toHaveLength(1);

  await join(table, "gm");
  await send(table, assistant, "Bandit", shock(4));
  await expectPoints(gm, "Bandit", { hp: 3 });
});

test("a shock that cannot be answered says why and changes nothing", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [{ from: "Sentry", tokens: ["Poor", "Gone"], owner: "Ada" }]);
  const [dear, cheap, lost] = [
    await send(table, gm, "Poor", shock(5, 2)),
    await send(table, gm, "Poor", shock(5)),
    await send(table, gm, "Gone", shock(5)),
  ];
  await gm.evaluate(
    async () => void (await tokenNamed("Gone").delete(), await who("Poor").toggleStatusEffect("helpless")),
  );
  await table.settled();
  table.writes.length = 0;

  await expect(await card(gm, lost)).toContainText("The target has been deleted");
  await expect(answer(gm, lost, "take")).rejects.toThrow("has been deleted");
  await expect(answer(gm, cheap, "dodge")).rejects.toThrow("cannot move");
  await expect(answer(gm, cheap, "submit")).rejects.toThrow("cannot be answered in that way");
  expect(table.writes).toEqual([]);

  await gm.evaluate(() => void who("Poor").toggleStatusEffect("helpless"));
  await expect(await card(gm, dear)).toContainText("Dodging costs 2 dp, with only 1 left.");
  await (await card(gm, dear)).getByRole("button", { name: /^Dodge/ }).click({ force: true });
  await expect(screen.notifications(gm, "warning")).toHaveText(/Dodging costs 2 dp/);
  expect(updates(table)).toEqual([]);
});

test("the token HUD goes below zero and wounds as a card does, and the bar follows @both", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [{ from: "Sentry", tokens: ["Typed", "Struck"], system: { hp: { value: 1 } } }]);
  await scriptDice(gm, [
    [20, 5],
    [20, 3],
  ]);
  await screen.typeInHud(gm, "Typed", "-3");
  await expectPoints(gm, "Typed", { hp: -2 });
  const id = await send(table, gm, "Struck", shock(3));
  await scriptDice(gm, [
    [20, 5],
    [20, 3],
  ]);
  await answer(gm, id, "take");
  await table.settled();
  const state = (name) =>
    gm.evaluate((name) => {
      const { system, statuses } = who(name);
      return [
        system.hp.value,
        system.wounds.map(({ severity, conscious }) => [severity, conscious]),
        [...statuses].sort(),
      ];
    }, name);
  for (const name of ["Typed", "Struck"])
    expect(await state(name)).toEqual([-2, [[5, false]], ["unconscious", "wounded"]]);
  await expect((await screen.token(gm, "Typed")).locator(".token-bar.bar1")).toHaveCSS("--tint", "#ff0000");

  await gm.evaluate(() => void who("Typed").update({ "system.hp.value": 4 }));
  await table.settled();
  expect(await state("Typed")).toEqual([4, [[5, false]], []]);
});

test("the GM's creatures answer by policy, down a chain, and players are always asked", async ({ table }) => {
  const [gm] = await join(table, "gm");
  const policies = ["ask", "always", "hurt", "wound"];
  const system = (dodgePolicy) => ({ dodgePolicy, armor: 5, dp: { max: 9 } });
  await stage(table, gm, [
    ...policies.map((name) => ({ from: "Bandit", name, system: system(name) })),
    { from: "Bandit", name: "pet", owner: "Ada", system: system("always") },
  ]);
  const names = [...policies, "pet"];
  const all = async () => (await Promise.all(names.map((name) => points(gm, name)))).map(({ hp, dp }) => `${hp}/${dp}`);
  for (const power of [5, 8, 30]) await send(table, gm, names, { power, armorApplies: true });
  expect(await all()).toEqual(["10/9", "10/6", "10/7", "7/8", "10/9"]);

  const poison = { kind: "risk", depth: 1, needsDamage: true, level: 21, power: 1 };
  await send(table, gm, "wound", { power: 5, armorApplies: true }, poison);
  await expectPoints(gm, "wound", { hp: 7 });
  const id = await send(table, gm, "wound", { power: 6, armorApplies: true }, poison, { depth: 2, power: 2 });
  await expectPoints(gm, "wound", { hp: 3 });

  await (await card(gm, id)).getByRole("button", { name: "Undo" }).last().click();
  await table.settled();
  await expect((await card(gm, id)).getByRole("button", { name: "Take: 2 hp (5 → 3)" })).toBeVisible();

  await test.step("a GM who joins answers what was sent meanwhile", async () => {
    const [ada] = await join(table, "ada");
    await table.leave(gm);
    await send(table, ada, "always", { power: 1 });
    await expectPoints(ada, "always", { dp: 6 });
    await join(table, "gm");
    await expectPoints(ada, "always", { dp: 5 });
  });
});

test("one who falls in a tie still strikes, and a round does not end silently over a waiting shock", async ({
  table,
}) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [{ from: "Bram" }, { from: "Sentry" }]);
  await encounter(table, gm);
  await nextRound(table, gm, 2, 2);
  const { id } = await strike(table, gm, "Bram", "Sentry", [
    [20, 20],
    [10, 10],
  ]);

  await (await screen.openTab(gm, "combat")).getByRole("button", { name: "Next round" }).click();
  const question = screen.windowTitled(gm, "Next round");
  await expect(question).toContainText("still waiting (1)");
  await question.getByRole("button", { name: "No" }).click();

  await answer(gm, id, "take");
  await expect(await row(gm, "Sentry")).toContainText("Dead; strikes this round");
  expect(await strike(table, gm, "Sentry", "Bram", [[20, 1]])).toMatchObject({ needed: 13 });
  await nextRound(table, gm, 2, 2);
  await expect(strike(table, gm, "Sentry", "Bram", [])).rejects.toThrow("The wounded cannot fight");

  await gm.getByRole("button", { name: "Previous round" }).click();
  await expect.poll(() => gm.evaluate(() => game.combat.round)).toBe(1);
  await gm.getByRole("button", { name: "End the encounter" }).click();
  await screen.windowTitled(gm, "End the encounter").getByRole("button", { name: /End$/ }).click();
  await expect(gm.locator("#combat")).toContainText("Nobody is fighting");
});
