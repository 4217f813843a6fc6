import { caughtWindow, clickSquare } from "../../support/areas.js";
import { attackDialog, encounter, expectPoints, join, nextRound, points, row, stage } from "../../support/fight.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { enter, showSheet } from "../../support/sheets.js";
import { expect, scriptDice, test } from "../../support/table.js";

const press = async (scope, name) => (await scope).getByRole("button", { name }).first().click();

test("a dragon is built in under 25 clicks, and fights a mounted fighter and a wizard for three rounds @both", async ({
  table,
}) => {
  test.slow();
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada", at: [5, 4], system: { adjustments: { hp: 100 } } },
    { from: "Cyr", owner: "Ada", at: [8, 4], system: { adjustments: { hp: 100 } } },
    { from: "War horse", owner: "Ada", at: [5, 8], system: { hp: { max: 20 }, armor: 0, dodgePolicy: "ask" } },
  ]);
  const uuid = await gm.evaluate(async () => (await Actor.create({ name: "Dragon", type: "creature" })).uuid);
  const sheet = await showSheet(gm, uuid);

  // A field takes a click before it is typed into, and a list takes two.
  let clicks = 0;
  const click = (target) => (clicks++, target.click());
  const type = (field, text) => (clicks++, enter(field, text));
  const fill = (field, text) => (clicks++, field.fill(text));
  const choose = (list, value) => ((clicks += 2), list.selectOption(value));
  const button = (scope, name) => scope.getByRole("button", { name }).first();
  const add = async (kind, name) => {
    await click(button(sheet, new RegExp(`^Add.*${kind}`)));
    await expect(gm.locator("input[name=name]:focus")).toHaveValue(kind);
    await gm.keyboard.type(`${name}\n`);
    return screen.windowTitled(gm, name);
  };
  const close = async (window) => (clicks++, await table.settled(), screen.closeWindow(window));

  await click(sheet.getByRole("tab", { name: "Edit" }));
  await type(sheet.getByLabel("Attacks a round"), "2");
  await type(sheet.locator("[name='system.accuracy']"), "20");
  await type(sheet.locator("[name='system.hp.max']"), "100");
  for (const [name, power] of Object.entries({ Claws: "20", Bite: "30" })) {
    const blow = await add("Blow", name);
    await type(blow.locator("[name='system.power']"), power);
    if (name === "Bite") await expectPresentable(gm, blow);
    await close(blow);
  }
  const breath = await add("Ability", "Breath");
  await click(breath.locator("[data-action=editWorkings]"));
  const editor = gm.locator(".saga-workings");
  await choose(editor.locator("[name=aim]"), "area");
  await choose(editor.locator("[name='area.shape']"), "cone");
  await click(editor.locator("[data-action=add]"));
  await fill(editor.locator("[name='chain.0.power']"), "25");
  await fill(editor.locator("[name='area.sizeM']"), "12");
  await fill(editor.locator("[name='uses.rechargeRounds']"), "2");
  await click(button(editor, "Save"));
  await close(breath);
  await expectPresentable(gm, sheet);
  await click(sheet.getByRole("tab", { name: "Stat block" }));
  expect(clicks).toBeLessThan(25);
  await expect(sheet.locator(".attacks li")).toHaveText([
    /Claws\s+Accuracy 20, 4D10/,
    /Bite\s+Accuracy 20, 6D10/,
    /Breath.*cone 12 m long.*power 25.*2 rounds/s,
  ]);
  await expectPresentable(gm, sheet);
  await screen.closeWindow(sheet);

  await gm.evaluate(async (uuid) => {
    const token = await fromUuidSync(uuid).getTokenDocument({ x: 400, y: 400 });
    await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    await game.system.api.actions.setMount(who("Ada"), who("War horse"));
  }, uuid);
  await encounter(table, gm, "Ada", "Cyr", "Dragon");
  const dragon = () => row(gm, "Dragon");
  const lastCard = () => gm.evaluate(() => game.messages.filter(({ type }) => type === "assault").at(-1).system.blows);
  const breathe = async (column, rowNumber) => {
    await press(dragon(), "Breath, by Dragon");
    await clickSquare(gm, column, rowNumber);
    await caughtWindow(gm).locator("[type=submit]").click();
    await table.settled();
    return (await lastCard()).map(({ target }) => target.name).sort();
  };
  const hit = [
    [20, 10],
    [10, 5],
  ];
  const full = { Ada: (await points(gm, "Ada")).hp, Cyr: (await points(gm, "Cyr")).hp };

  await test.step("round 1: breath and claws, and a charge", async () => {
    await nextRound(table, gm, 1, 6);
    expect(await breathe(9, 4)).toEqual(["Ada", "Cyr"]);
    await press(row(ada, "Cyr"), /^Take/);
    await expectPoints(gm, "Cyr", { hp: full.Cyr - 25 });
    await screen.targetTokens(gm, "Ada");
    await scriptDice(gm, hit);
    await press(dragon(), "Claws, by Dragon");
    await press(row(ada, "Ada"), "Take all");
    await table.settled();
    expect((await points(gm, "Ada")).hp).toBeLessThan(full.Ada - 25);
    await expect((await dragon()).getByRole("img", { name: "Has acted" })).toBeVisible();

    await screen.targetTokens(ada, "Dragon");
    await press(row(ada, "Ada"), "Attack with Ada");
    await attackDialog(ada).getByLabel("Charg").check();
    await scriptDice(ada, [[20, 1]]);
    await attackDialog(ada).locator("[type=submit]").click();
    await expect.poll(async () => (await lastCard())[0].attack.choice.charging).toBe(true);
  });

  await test.step("round 2: the breath is not back, and All attack makes both blows", async () => {
    await nextRound(table, gm, 1, 6);
    await press(dragon(), "Breath, by Dragon");
    await expect(screen.notifications(gm, "warning")).toContainText("Breath");
    await scriptDice(gm, [
      [20, 1],
      [20, 1],
    ]);
    await gm.evaluate(() =>
      who("Dragon")
        .update({ system: { accuracy: 0 } })
        .then(Boolean),
    );
    await press(screen.openTab(gm, "combat"), "All attack");
    await expect((await dragon()).getByRole("img", { name: "Has acted" })).toBeVisible();
    const made = () => who("Dragon").system.fighting.attacks.map(({ itemId }) => who("Dragon").items.get(itemId).name);
    expect(await gm.evaluate(made)).toEqual(["Breath", "Claws", "Claws", "Bite"]);
  });

  await test.step("round 3: the wizard blinds it, and its breath fells the horse", async () => {
    await nextRound(table, gm, 6, 1);
    await ada.evaluate(async () => {
      const system = { level: 1, conditions: ["blind"], duration: { unit: "round", amount: 3 } };
      const [spell] = await who("Cyr").createEmbeddedDocuments("Item", [{ name: "Glare", type: "spell", system }]);
      const wizard = who("Cyr").itemTypes.discipline.find(({ system }) => system.identifier === "wizard");
      await wizard.update({ system: { slots: [{ state: "prepared", spell: spell.id }] } });
      await game.system.api.actions.castSpell(who("Cyr"), spell);
    });
    await table.settled();
    await expect((await dragon()).locator(".condition")).toContainText("Blind");
    await expectPresentable(gm, await screen.openTab(gm, "combat"));
    expect(await breathe(5, 9)).toContain("War horse");
    await screen.openTab(ada, "chat");
    await screen
      .chatCards(ada)
      .last()
      .getByRole("button", { name: /^Take: 25 hp \(20/ })
      .click();
    await expect.poll(() => gm.evaluate(() => who("Ada").system.mount.riding)).toBe(false);
    await expect(screen.chatCards(ada).filter({ hasText: "A fall from the saddle" })).toHaveCount(1);
  });
});
