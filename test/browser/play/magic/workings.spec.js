import { button, sheetTab, target } from "../../support/adventurers.js";
import { caughtWindow, clickSquare, drawnAreas } from "../../support/areas.js";
import { answer, encounter, expectPoints, join, points, stage, strike } from "../../support/fight.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

const [BLAST, BOON, BLINDING] = ["Thunder Egg", "Porter's Shoulders", "Grit in the Eyes"];
const ASKED = { dodgePolicy: "ask", armor: 0, hp: { max: 60 } };
const CAST = [
  { from: "Cyr", owner: "Cyr", at: [7, 5] },
  { from: "Ada", owner: "Ada", at: [6, 5] },
  { from: "Bandit", at: [13, 5], system: ASKED },
  { from: "Bandit", name: "Lurker", at: [13, 6], hidden: true, system: ASKED },
];

/** Gives Cyr four slots, and prepares these example spells in them as spells of level 1. */
async function teach(table, gm, names, changes = {}) {
  await gm.evaluate(
    async ([names, changes]) => {
      const [cyr, examples] = [who("Cyr"), await game.packs.get("saga.example-spells").getDocuments()];
      await cyr.deleteEmbeddedDocuments(
        "Item",
        cyr.itemTypes.spell.map(({ id }) => id),
      );
      const sources = [...new Set(names)].map((name) => examples.find((spell) => spell.name === name).toObject());
      for (const { name, system } of sources) Object.assign(system, { level: 1 }, changes[name]);
      await cyr.createEmbeddedDocuments("Item", sources);
      const slots = names.map((name) => ({ state: "prepared", spell: cyr.items.getName(name).id }));
      await cyr.items.getName("Wizard").update({ system: { level: 1, slots } });
    },
    [names, changes],
  );
  await table.settled();
}

const cast = (page, name, ...targets) =>
  page.evaluate(
    async ([name, targets]) =>
      (
        await game.system.api.actions.use(who("Cyr"), who("Cyr").items.getName(name), {
          targets: targets.map(tokenNamed),
        })
      ).id,
    [name, targets],
  );

/** Someone's conditions, and the names of their Active Effects. */
const under = (page, name) =>
  page.evaluate((name) => [...who(name).statuses, ...who(name).effects.map((effect) => effect.name)], name);

const strengthOf = (page, name) => page.evaluate((name) => who(name).system.attributes.str.value, name);

const pass = (gm, seconds) => gm.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds);

test("a blast, a boon and a blinding land, undo, survive a reload and end on time @both", async ({ table }) => {
  test.slow();
  const pages = await join(table, "gm", "cyr", "ada");
  const [gm, cyr, ada] = pages;
  await stage(table, gm, CAST);
  await teach(table, gm, [BLAST, BOON, BLINDING, BLINDING], {
    [BLAST]: { duration: { unit: "round", amount: 1 } },
    [BLINDING]: { assaults: [{ kind: "hazard", level: 12 }] },
  });
  const usual = await strengthOf(gm, "Ada");
  const everyoneSees = async (strength, ...bandit) => {
    await table.settled();
    for (const page of pages) {
      expect(await strengthOf(page, "Ada")).toBe(usual + strength);
      expect(await under(page, "Ada")).toEqual(strength ? [BOON] : []);
      expect(await under(page, "Bandit")).toEqual(bandit);
    }
  };
  let sheet = await sheetTab(cyr, "Cyr", "Magic");
  const slots = () => sheet.locator(".saga-slots > li");
  const press = (slot, name) => button(slots().nth(slot), `Cast ${name}`).click();

  await test.step("the blast catches a hidden victim, of whom the players learn nothing", async () => {
    await press(0, BLAST);
    await clickSquare(cyr, 13, 5);
    await button(caughtWindow(cyr), "Cancel").click();
    await expect(slots().first()).toContainText("Prepared");
    await press(0, BLAST);
    await clickSquare(cyr, 13, 5);
    await expect(caughtWindow(cyr)).not.toContainText("Lurker");
    await scriptDice(cyr, [[10, 4]]);
    await button(caughtWindow(cyr), "Confirm").click();
    await expect(screen.lastCard(cyr)).toContainText(/Casts Thunder Egg[^]*Over a circle[^]*Bandit[^]*power 12/);
    await expect(drawnAreas(cyr)).toHaveCount(1);
    await screen.openTab(gm, "chat");
    const lurker = screen.lastCard(gm).locator(".saga-blow", { hasText: "Lurker" });
    await lurker.getByRole("button", { name: /^Take/ }).click();
    await expectPoints(gm, "Lurker", { hp: 48 });
    await expectPresentable(gm, screen.lastCard(gm));
    expect(await screen.lastCard(cyr).innerHTML()).not.toMatch(/Lurker|unseen/);
    await button(lurker, "Undo").click();
    await expectPoints(gm, "Lurker", { hp: 60 });
  });

  await test.step("the boon reaches another player's character with no click", async () => {
    await target(cyr, "Ada");
    await press(1, BOON);
    await screen.openTab(ada, "chat");
    await expect(screen.lastCard(ada)).toContainText(/Strength \+2 for 10 minutes[^]*Ada[^]*In effect: Strength \+2/);
    await everyoneSees(2);
    await button(screen.lastCard(ada), "Undo").click();
    await everyoneSees(0);
    await press(1, BOON);
    await everyoneSees(2);
  });

  await test.step("the blinding lands only if its hazard is suffered", async () => {
    await target(cyr, "Bandit");
    for (const [slot, die, ...left] of [
      [2, 20],
      [3, 1, "blind", BLINDING],
    ]) {
      await scriptDice(gm, [[20, die]]);
      await press(slot, BLINDING);
      await expect(screen.chatCards(gm)).toHaveCount(slot + 2);
      await everyoneSees(2, ...left);
    }
    await expect(screen.lastCard(cyr)).toContainText("Suffered. In effect: Blind.");
    await button(screen.lastCard(gm), "Undo").click();
    await everyoneSees(2);
    await scriptDice(gm, [[20, 1]]);
    await screen.lastCard(gm).getByRole("button", { name: /^Roll/ }).click();
  });

  await table.settled();
  for (const page of pages) await table.reload(page);
  await everyoneSees(2, "blind", BLINDING);
  sheet = await sheetTab(cyr, "Cyr", "Magic");
  await expect(slots()).toContainText(["1 round left", "10 minutes left", "3 rounds left", "3 rounds left"]);
  await expectPresentable(cyr, sheet);

  await test.step("each ends on time, by rounds and by the clock", async () => {
    await encounter(table, gm, "Cyr", "Bandit");
    await gm.evaluate(async () => {
      await game.combat.startCombat();
      for (let rounds = 0; rounds < 2; rounds++) await game.combat.nextRound();
    });
    await everyoneSees(2, "blind", BLINDING);
    await expect(drawnAreas(cyr)).toHaveCount(0);
    await gm.evaluate(async () => void (await game.combat.nextRound()));
    await everyoneSees(2);
    await expect(slots()).toContainText(["Spent", "10 minutes left", "Spent", "Spent"]);
    await pass(gm, 587);
    await everyoneSees(2);
    await expect(await sheetTab(ada, "Ada", "Effects")).toContainText("1 round left");
    await gm.evaluate(async () => void (await game.system.api.actions.passTime({ seconds: 1 }, "gm")));
    await everyoneSees(0);
    await expect(slots().nth(1)).toContainText("Spent");
    await gm.evaluate(() => game.system.api.actions.undoTime());
    await everyoneSees(2);
    await expect(slots().nth(1)).toContainText("1 round left");
  });
});

test("with no GM an effect waits for its owner, restarts when cast again, and ends with its spell or by hand", async ({
  table,
}) => {
  const [gm, cyr] = await join(table, "gm", "cyr");
  await stage(table, gm, CAST.slice(0, 2));
  await teach(table, gm, [BOON, BOON, BOON, BOON]);
  const usual = await strengthOf(gm, "Ada");
  await cast(cyr, BOON, "Cyr");
  await table.settled();
  await pass(gm, 300);
  await table.settled();
  await table.leave(gm);
  await cast(cyr, BOON, "Cyr", "Ada");
  expect(await cyr.evaluate(() => who("Cyr").effects.map(({ until }) => until - game.time.worldTime))).toEqual([600]);
  await screen.openTab(cyr, "chat");
  await expect(screen.lastCard(cyr)).toContainText("It lands as soon as");
  const [ada] = await join(table, "ada");
  await expect.poll(() => strengthOf(cyr, "Ada")).toBe(usual + 2);

  const end = async (slot) => {
    await cyr.evaluate((slot) => game.system.api.actions.endSpell(who("Cyr"), slot), slot);
    await table.settled();
    return [...(await under(ada, "Cyr")), ...(await under(ada, "Ada"))];
  };
  expect(await end(3), "the first casting has been replaced").toEqual([BOON, BOON]);
  expect(await end(2)).toEqual([]);

  await cast(cyr, BOON, "Ada");
  await expect.poll(() => under(ada, "Ada")).toEqual([BOON]);
  await ada.evaluate(async () => void (await who("Ada").effects.contents[0].delete()));
  await table.reload(ada);
  await table.settled();
  expect([await strengthOf(cyr, "Ada"), await under(cyr, "Ada")]).toEqual([usual, []]);
});

test("Beguile sets Beguiled until its caster ends it, and a creature's bite leaves its poison", async ({ table }) => {
  const [gm, cyr] = await join(table, "gm", "cyr");
  await stage(table, gm, [CAST[0], { ...CAST[2], at: [8, 5] }]);
  await cyr.evaluate(async () => {
    await who("Cyr")
      .items.getName("Wizard")
      .update({ system: { slots: [] } });
    await game.system.api.actions.prepareSpell(who("Cyr"), who("Cyr").items.getName("Beguile"), 0);
  });
  const { id } = await strike(table, cyr, "Cyr", "Bandit", [[20, 20]], { item: "Beguile" });
  await scriptDice(gm, [[20, 1]]);
  await answer(gm, id, "resist");
  expect(await under(gm, "Bandit")).toEqual(["beguiled", "Beguile"]);
  await cyr.evaluate(() => game.system.api.actions.endSpell(who("Cyr"), 0));
  await expect.poll(() => under(cyr, "Bandit")).toEqual([]);

  await gm.evaluate(async () => {
    const system = { power: 1, conditions: ["poisoned"], duration: { unit: "hour", amount: 1 } };
    await Item.create({ name: "Bite", type: "attack", system }, { parent: who("Bandit") });
  });
  const bite = await strike(table, gm, "Bandit", "Cyr", [[20, 19]], { item: "Bite" });
  await screen.openTab(cyr, "chat");
  await expect(screen.lastCard(cyr)).not.toContainText("Poisoned");
  await answer(cyr, bite.id, "take");
  await expect(screen.lastCard(cyr)).toContainText("In effect: Poisoned");
  await expect(button(screen.lastCard(cyr), "Undo")).toBeHidden();
});

test("an effect made in Foundry's own editor runs out, even after the clock was set back @both", async ({
  table,
  foundry,
}) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [CAST[1]]);
  const usual = await strengthOf(gm, "Ada");
  const move = async (seconds) => {
    await pass(gm, seconds);
    await table.settled();
    return (await strengthOf(gm, "Ada")) - usual;
  };
  await gm.evaluate(async () => {
    const changes = [{ key: "system.attributes.str.value", mode: 2, value: "3" }];
    await ActiveEffect.create(
      { name: "Rage", img: "systems/saga/icons/upgrade.svg", changes, duration: { rounds: 1 } },
      { parent: who("Ada") },
    );
    await ActiveEffect.create(
      { name: "Nap", img: "systems/saga/icons/night-sleep.svg", statuses: ["asleep"] },
      { parent: who("Ada") },
    );
  });
  expect([await move(3), await move(1)]).toEqual([3, 0]);
  const sheet = await sheetTab(gm, "Ada", "Effects");
  await expect(sheet).toContainText("Run out");
  await move(-5000);
  await sheet.getByRole("checkbox", { name: /Rage/ }).check();
  await expect(sheet).toContainText("1 round left");
  expect([await move(3), await move(-100), await move(1)]).toEqual([3, 3, 0]);

  const duration = foundry < 14 ? { seconds: 7200 } : { value: 2, units: "hours" };
  await gm.evaluate(async (duration) => void (await who("Ada").effects.getName("Nap").update({ duration })), duration);
  await expect(sheet).toContainText("2 hours left");
  await move(7200);
  expect(await under(gm, "Ada")).toEqual(["Rage", "Nap"]);
});

test("the editor reads back as a sentence, refuses nonsense and keeps it, and makes a potion", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [CAST[1]]);
  await gm.evaluate(async () => {
    await who("Ada").modifyTokenAttribute("hp", -3, true, true);
    const item = await Item.create(
      { name: "Tonic", type: "gear", system: { quantity: 1, packed: false } },
      { parent: who("Ada") },
    );
    await item.sheet.render({ force: true });
  });
  const hurt = await points(gm, "Ada");
  const item = gm.locator(".saga-sheet");
  await button(item, "Use the workings of…").click();
  const picker = screen.windowTitled(gm, "Workings for Tonic");
  await button(picker, `Use: ${BLINDING}`).click();
  await expect(item).toContainText(
    "Sends a shock of formidability 1 and power 0 (Grit). If it is suffered: Blind for 3 rounds.",
  );
  await screen.closeWindow(picker);
  await expectPresentable(gm, item);

  await button(item, "Edit what it does").click();
  const editor = gm.locator(".saga-workings");
  const [reading, save] = [editor.getByRole("status"), button(editor, "Save")];
  await editor.getByLabel("Aimed").selectOption("area");
  await editor.getByLabel("Shape").selectOption("cone");
  await button(editor, "Change a number").click();
  await editor.getByLabel("These land").selectOption("at once");
  await expect(reading).toContainText(/^Over a cone 3 m long.*\(Grit\)\. Strength \+1, Blind for 3 rounds\.$/);
  await expectPresentable(gm, editor);
  for (const [label, bad, why, good] of [
    ["Length (m)", "-2", "Length", "5"],
    ["How many", "1.5", "whole number", "2"],
    ["Hit points restored", "lots", "not a dice formula", "5"],
  ]) {
    await editor.getByLabel(label).fill(bad);
    await save.click();
    await expect(screen.notifications(gm, "warning").filter({ hasText: why })).toBeVisible();
    await expect(editor.getByLabel(label)).toHaveValue(bad);
    await editor.getByLabel(label).fill(good);
  }
  await editor.getByLabel("Duration").selectOption("instant");
  await expect(reading).toContainText("cannot end at once");
  await editor.getByLabel("Duration").selectOption("hour");
  await editor.getByLabel("Aimed").selectOption("self");
  await editor.getByLabel("Blind").uncheck();
  await editor.locator("[data-action=remove]").click();
  await save.click();
  await expect(item).toContainText("On oneself. Restores 5 hit points. Strength +1 for 2 hours.");
  await screen.closeWindow(item);

  const sheet = await sheetTab(gm, "Ada", "Gear");
  await button(sheet, "Use Tonic").click();
  await expect(screen.lastCard(gm)).toContainText(/Uses Tonic[^]*Regained 3 hp, of 5 rolled\. In effect: Strength \+1/);
  await expectPoints(gm, "Ada", { hp: hurt.hp + 3 });
  await table.settled();
  expect(await gm.evaluate(() => who("Ada").items.getName("Tonic").system.quantity)).toBe(0);
  await expect(
    gm.evaluate(() => game.system.api.actions.use(who("Ada"), who("Ada").items.getName("Tonic"))),
  ).rejects.toThrow(/no uses left/);
});

test("a lowered maximum heals nobody when it ends, and a sleeper casts and uses nothing", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [CAST[0], { ...CAST[2], system: { ...ASKED, hp: { max: 13 }, dp: { max: 13 } } }]);
  const ends = await gm.evaluate(async () => {
    const [bandit, { actions }] = [who("Bandit"), game.system.api];
    const effects = ["hp", "dp"].map((number) => ({ number, amount: -5 }));
    const system = { aim: "self", effects, duration: { unit: "untilEnded" } };
    const drain = await Item.create({ name: "Drain", type: "attack", system }, { parent: bandit });
    const move = async (by) => {
      for (const points of ["hp", "dp"]) await bandit.modifyTokenAttribute(points, by, true, true);
    };
    const dodgeAndTake = async () => {
      const card = await actions.sendAssault({ chain: [{ power: "3" }, { formidability: 3 }], targets: [bandit] });
      await actions.answer(card, "take", "0.0");
      await actions.answer(card, "dodge", "0.1");
      return card;
    };
    const undone = async () => {
      const card = await dodgeAndTake();
      for (const place of ["0.0", "0.1"]) await actions.undoAnswer(card, place);
    };
    const ends = [];
    for (const [value, meanwhile] of [
      [10, () => {}],
      [10, undone],
      [null, undone],
      [10, dodgeAndTake],
      [10, () => move(-3).then(() => move(20))],
    ]) {
      await bandit.update({ system: { hp: { value }, dp: { value } } });
      await actions.use(bandit, drain);
      await meanwhile();
      await bandit.effects.getName("Drain").delete();
      ends.push(`${bandit.system.hp.value} ${bandit.system.dp.value}`);
    }
    for (const sleeper of [bandit, who("Cyr")]) await sleeper.toggleStatusEffect("asleep");
    return ends;
  });
  expect(ends).toEqual(["10 10", "10 10", "13 13", "5 5", "8 8"]);
  await expect(cast(gm, "Flash")).rejects.toThrow(/is asleep/);
  const drain = gm.evaluate(() => game.system.api.actions.use(who("Bandit"), who("Bandit").items.getName("Drain")));
  await expect(drain).rejects.toThrow(/is asleep/);
});
