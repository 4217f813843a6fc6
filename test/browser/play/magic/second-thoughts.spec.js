import { button, sheetTab } from "../../support/adventurers.js";
import { encounter, expectPoints, give, join, stage, strike } from "../../support/fight.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";
import { BULLET, enlist } from "../pool/cast.js";

const CAST = [
  { from: "Cyr", owner: "Cyr", at: [5, 5] },
  { from: "Ada", owner: "Ada", at: [4, 5], system: { hp: { value: 1 } } },
  { from: "Bandit", at: [6, 5], system: { armor: 0, hp: { max: 90 }, dp: { max: 0 } } },
];

const slots = (page) =>
  page.evaluate(() =>
    who("Cyr")
      .items.getName("Wizard")
      .system.slots.map(({ state }) => state),
  );
const statuses = (page) => page.evaluate(() => [...who("Bandit").statuses]);
const prepare = (page, spell, slot = 0) =>
  page.evaluate((given) => game.system.api.actions.prepareSpell(who("Cyr"), ...given), [spell, slot]);

async function use(table, page, item, target) {
  await page.evaluate(
    async ([item, target]) =>
      void (await game.system.api.actions.use(who("Cyr"), who("Cyr").items.getName(item), {
        targets: [tokenNamed(target)],
      })),
    [item, target],
  );
  await table.settled();
  await screen.openTab(page, "chat");
}

test("an undo gives back the dose, the charge or the slot, and keeps the dice @both", async ({ table }) => {
  const [gm, cyr, ada] = await join(table, "gm", "cyr", "ada");
  await stage(table, gm, CAST);
  await give(gm, "Cyr", "gear", "Healing potion", { quantity: 1, uses: { max: 2 } });
  await give(gm, "Cyr", "example-spells", "Thunder Egg", { level: 1 });
  await give(gm, "Cyr", "example-spells", "Poppy Breath", { level: 1 });
  const doses = () =>
    gm.evaluate(() => {
      const { quantity, used } = who("Cyr").items.getName("Healing potion").system;
      return 2 * quantity - used.count;
    });
  const undo = async (page, card = screen.lastCard(page)) => {
    await screen.openTab(page, "chat");
    await card.locator("[data-action=takeBack], [data-action=undoReceiving]").first().click();
    await table.settled();
  };

  await test.step("by its user, for someone whom she does not own", async () => {
    await scriptDice(cyr, [[6, 1]]);
    await use(table, cyr, "Healing potion", "Ada");
    await expectPoints(gm, "Ada", { hp: 4 });
    await expectPresentable(cyr, screen.lastCard(cyr));
    await undo(cyr);
    await expectPoints(gm, "Ada", { hp: 1 });
    await expect.poll(doses).toBe(2);
    await expect(screen.lastCard(cyr).getByRole("button")).toHaveCount(0);
  });

  await test.step("by the one who drank it, and out of order", async () => {
    await scriptDice(cyr, [
      [6, 2],
      [6, 6],
    ]);
    await use(table, cyr, "Healing potion", "Ada");
    await expectPoints(gm, "Ada", { hp: 4 });
    await use(table, cyr, "Healing potion", "Ada");
    await expectPoints(gm, "Ada", { hp: 8 });
    expect(await doses()).toBe(0);
    await undo(ada, screen.chatCards(ada).nth(1));
    await expectPoints(gm, "Ada", { hp: 5 });
    await table.reload(gm);
    await table.settled();
    expect(await doses()).toBe(1);
  });

  await test.step("a blast that has been taken, but not a hazard that has been rolled", async () => {
    await prepare(cyr, "Thunder Egg");
    await scriptDice(cyr, [[10, 4]]);
    await use(table, cyr, "Thunder Egg", "Bandit");
    await expectPoints(gm, "Bandit", { hp: 78 });
    await undo(cyr);
    await expectPoints(gm, "Bandit", { hp: 90 });
    await expect.poll(async () => (await slots(gm))[0]).toBe("prepared");

    await prepare(cyr, "poppy-breath");
    await scriptDice(gm, [[20, 1]]);
    await use(table, cyr, "Poppy Breath", "Bandit");
    expect(await statuses(gm)).toEqual(["asleep"]);
    await expect(screen.lastCard(cyr).locator("[data-action=takeBack]")).toHaveCount(0);
    await undo(gm);
    await expect.poll(async () => [await statuses(gm), (await slots(gm))[0]]).toEqual([[], "prepared"]);
  });

  await test.step("an aimed spell, with its round, its d20 and its power", async () => {
    const assaults = [{ kind: "shock", formidability: 1, power: "1d6" }];
    await gm.evaluate(async (system) => void (await who("Cyr").items.getName("Ember Dart").update({ system })), {
      assaults,
    });
    await encounter(table, gm, "Cyr", "Bandit");
    await prepare(cyr, "Ember Dart");
    const dart = (dice) => strike(table, cyr, "Cyr", "Bandit", dice, { item: "Ember Dart", slot: 0 });
    expect(
      (
        await dart([
          [20, 17],
          [6, 5],
        ])
      ).power,
    ).toBe(20);
    await expectPoints(gm, "Bandit", { hp: 70 });
    expect((await slots(gm))[0]).toBe("spent");
    await undo(cyr);
    await expectPoints(gm, "Bandit", { hp: 90 });
    await expect.poll(async () => (await slots(gm))[0]).toBe("prepared");
    await expect.poll(() => gm.evaluate(() => who("Cyr").system.fighting.attacks.length)).toBe(0);
    expect((await dart([])).power).toBe(20);
    await expectPoints(gm, "Bandit", { hp: 70 });
    expect((await slots(gm))[0]).toBe("spent");
    await gm.evaluate(async () => void (await game.combat.delete()));
  });

  await test.step("with no GM, the dose comes back only once the healing has gone", async () => {
    await table.leave(gm);
    await use(table, cyr, "Healing potion", "Ada");
    await table.leave(ada);
    await undo(cyr);
    await expect(screen.lastCard(cyr)).toContainText("The rest waits");
    const left = () => cyr.evaluate(() => who("Cyr").items.getName("Healing potion").system.quantity);
    expect(await left()).toBe(0);
    await join(table, "ada");
    await expectPoints(cyr, "Ada", { hp: 5 });
    await expect.poll(left).toBe(1);
  });
});

test("a spell ends with its slot or its item, and an aimed one scores a critical", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, CAST);
  const wizard = (level) =>
    gm.evaluate(async (level) => void (await who("Cyr").items.getName("Wizard").update({ system: { level } })), level);
  const beguile = async (slot) => {
    await prepare(gm, "Beguile", slot);
    const dice = [
      [20, 20],
      [20, 1],
    ];
    await strike(table, gm, "Cyr", "Bandit", dice, { item: "Beguile", slot });
    expect(await statuses(gm)).toEqual(["beguiled"]);
  };
  await wizard(1);
  await beguile(3);
  await wizard(0);
  await expect.poll(() => statuses(gm)).toEqual([]);
  await wizard(1);
  expect((await slots(gm))[3]).toBe("spent");

  await beguile(0);
  await gm.evaluate(async () => void (await who("Cyr").items.getName("Beguile").delete()));
  await expect.poll(() => statuses(gm)).toEqual([]);

  const assaults = [{ kind: "shock", formidability: 3, power: "7" }];
  await gm.evaluate(async (system) => void (await who("Cyr").items.getName("Ember Dart").update({ system })), {
    assaults,
  });
  await prepare(gm, "Ember Dart");
  await gm.evaluate(() => tokenNamed("Bandit").object.setTarget(true));
  await button((await sheetTab(gm, "Cyr", "Magic")).locator(".saga-slots > li").first(), "Cast Ember Dart").click();
  const odds = gm.locator(".saga-odds");
  await expect(odds.locator(".critical")).toBeVisible();
  const critical = await odds.locator(".critical").textContent();
  await button(gm.locator(".saga-window").filter({ has: odds }), "Cancel").click();
  await screen.closeWindow(screen.windowTitled(gm, "Cyr"));
  const { id, needed, power } = await strike(table, gm, "Cyr", "Bandit", [[20, 17]], { item: "Ember Dart" });
  const { formidability } = await gm.evaluate((id) => game.messages.get(id).system.blows[0].chain[0], id);
  expect([17 - needed >= 15, 17 - needed < 20, power, formidability]).toEqual([true, true, 28, 1]);
  expect(critical).toBe(`${5 * (11 - needed)}%`);
  await screen.openTab(gm, "chat");
  await expect(screen.lastCard(gm)).toContainText("×4");

  await gm.evaluate(() => game.system.api.actions.learnSpell(who("Cyr"), "beguile"));
  await beguile(0);
  await gm.evaluate(async () => void (await who("Cyr").items.getName("Wizard").delete()));
  await expect.poll(() => statuses(gm)).toEqual([]);
});

test("a described spell reaches those who know it, and its card resolves the casting @both", async ({ table }) => {
  const [gm, cyr] = await join(table, "gm", "cyr");
  await stage(table, gm, CAST);
  const describeAs = async (power) => {
    const editor = gm.locator(".saga-workings");
    await expect(editor.getByLabel("Duration").locator("option:checked")).toHaveText("Over at once");
    await editor.locator("[data-action=add]").first().click();
    await editor.locator("[name='chain.0.power']").fill(power);
    await button(editor, "Save").click();
    await expect(editor).toBeHidden();
    await table.settled();
  };
  const powerOf = (page, name) =>
    page.evaluate((name) => who("Cyr").items.getName(name).system.assaults[0]?.power, name);

  await test.step("from the card of a blank one", async () => {
    const sheet = await sheetTab(cyr, "Cyr", "Magic");
    await expect(sheet.locator(".saga-spells")).toContainText(/Flash[^]*Blank: the GM/);
    await expectPresentable(cyr, sheet);
    await prepare(cyr, "Flash");
    await use(table, cyr, "Flash", "Bandit");
    await expect(button(screen.lastCard(cyr), "Describe it for everyone")).toHaveCount(0);
    await screen.openTab(gm, "chat");
    await expectPresentable(gm, screen.lastCard(gm));
    await button(screen.lastCard(gm), "Describe it for everyone").click();
    await describeAs("5");
    await expectPoints(cyr, "Bandit", { hp: 85 });
    await expect(screen.chatCards(cyr)).toHaveCount(1);
    expect([(await slots(cyr))[0], await powerOf(cyr, "Flash")]).toEqual(["spent", "5"]);
    await cyr.evaluate(async () => {
      await who("Cyr").items.getName("Flash").delete();
      await game.system.api.actions.learnSpell(who("Cyr"), "Flash");
    });
    expect(await powerOf(cyr, "Flash")).toBe("5");
  });

  await test.step("from the sidebar, where one of the GM's own stays a secret", async () => {
    await gm.evaluate(async () => {
      const pack = game.packs.get("saga.spells");
      const spells = [
        await game.items.importFromCompendium(pack, pack.index.getName("Choke")._id),
        await Item.create({ name: "Hex", type: "spell" }),
      ];
      for (const spell of spells) await game.system.api.actions.learnSpell(who("Cyr"), spell);
    });
    for (const name of ["Choke", "Hex"]) {
      const sheet = await screen.openSheet(gm, name, "items");
      await expect(sheet.getByLabel("Key")).toBeHidden();
      await expectPresentable(gm, sheet);
      await button(sheet, "Edit what it does").click();
      await describeAs("3");
      expect(await powerOf(cyr, name)).toBe("3");
      await screen.closeWindow(sheet);
    }
    const ours = await cyr.evaluate(() =>
      game.packs
        .filter(({ collection }) => collection.startsWith("world."))
        .flatMap(({ index }) => index.map(({ name }) => name)),
    );
    expect(ours.sort()).toEqual(["Choke", "Flash"]);
  });

  await test.step("a blank spell does not stay in effect", async () => {
    await gm.evaluate(() => game.system.api.actions.learnSpell(who("Cyr"), "Fear"));
    await gm.evaluate(
      async () =>
        void (await who("Cyr")
          .items.getName("Fear")
          .update({ system: { level: 1 } })),
    );
    await prepare(gm, "Fear");
    await gm.evaluate(() => game.system.api.actions.castSpell(who("Cyr"), "Fear"));
    const slot = cyr.locator(".saga-slots > li").first();
    await expect(slot).toContainText("In effect");
    await gm.evaluate(async () => void (await game.time.advance(3600)));
    await expect(slot).toContainText("Spent");
    await expect(gm.evaluate(() => game.system.api.actions.castSpell(who("Cyr"), "Nap"))).rejects.toThrow(/Nap is not/);
  });

  await test.step("a duplicate under a new name is a new thing, in both games", async () => {
    await enlist(gm, BULLET, { columns: [2] });
    const names = await gm.evaluate(async () => {
      const copy = async (packId, original, name, parent) => {
        const pack = game.packs.get(packId);
        const item = await game.items.importFromCompendium(pack, pack.index.getName(original)._id);
        const data = { ...item.toObject(), name: `${original} (Copy)`, _stats: { duplicateSource: item.uuid } };
        const duplicate = await Item.create(data);
        await duplicate.update({ name });
        const { system } = await Item.create(duplicate.toObject(), { parent });
        return system.identifier === item.system.identifier ? original : name;
      };
      return [
        await copy("saga.pool-skills", "Edged weapons", "Whips", who("Bullet")),
        await copy("saga.pool-skills", "Edged weapons", "Flails", who("Bullet")),
        await copy("saga.disciplines", "Fighter", "Duelist", who("Ada")),
      ];
    });
    expect(names).toEqual(["Whips", "Flails", "Duelist"]);
  });
});
