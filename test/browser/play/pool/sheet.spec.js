import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";
import { BULLET, d6s, enlist, lastAttack, press } from "./cast.js";

const AWKWARD = `Al's 3" <b>axe</b> [old] & co`;

async function type(within, name, text) {
  const input = within.getByRole("textbox", { name, exact: true });
  await input.fill(text);
  await input.press("Enter");
}

const warning = (page) => screen.notifications(page, "warning").first();

test("a player builds a character within the limits, and loses nothing", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await enlist(gm, { name: "Bullet" }, { owner: "Ada" });
  await table.leave(gm);
  const ada = await table.join("ada");
  await screen.openTab(ada, "compendium");
  const sheet = await screen.openSheet(ada, "Bullet");
  await ada.evaluate(() => void game.actors.getName("Bullet").sheet.setPosition({ left: 260 }));
  const row = (name) =>
    sheet.locator("li").filter({ has: ada.getByRole("button", { name: `Roll ${name}`, exact: true }) });
  const drop = async (pack, name) => {
    const compendium = await screen.openCompendium(ada, pack);
    await screen.entry(compendium, name).dragTo(sheet.getByRole("tab", { name: "Notes" }));
    await screen.closeWindow(compendium);
  };

  await test.step("the budget counts as dice are placed", async () => {
    await press(sheet, /^20$/);
    await expect(sheet).toContainText("2 left");
    await drop("Dice-pool Skills", "Dagger");
    await expect(row("Dagger")).toContainText("3@6 + 1@3 + 1@2");
    await expect(sheet).toContainText("0 left");
    await type(sheet, "Edged weapons: Dice", "4");
    await expect(sheet).toContainText("3 over");
    await type(sheet, "Dice budget", "33");
    await expect(sheet).toContainText("10 left");
    await drop("Dice-pool Skills", "Dagger");
    await expect(warning(ada)).toContainText("already has Dagger");
  });

  await test.step("a sub-skill cannot be raised above a parent", async () => {
    await type(sheet, "Dagger: Dice", "4");
    await expect(warning(ada)).toContainText(
      "Dagger cannot have 4 dice: a sub-skill may not exceed its parent, and Dexterity has 3",
    );
    await expect(sheet.getByRole("textbox", { name: "Dagger: Dice" })).toHaveValue("1");
    await type(sheet, "Dagger: Dice", "3");
    await expect(row("Dagger")).toContainText("3@6 + 4@3 + 3@2");
  });

  await test.step("a lowered parent holds it back, and gives the dice back when raised", async () => {
    await type(sheet, "Dexterity: Dice", "2");
    await expect(row("Dagger")).toContainText(/2@6 \+ 4@3 \+ 2@2[^]*Held to 2 by Dexterity/);
    await expectPresentable(ada, sheet);
    await type(sheet, "Dexterity: Dice", "3");
    await expect(row("Dagger")).toContainText("3@6 + 4@3 + 3@2");
  });

  await test.step("sub-skills and weapons follow a renamed skill", async () => {
    await drop("Dice-pool Weapons", "Dagger");
    await press(sheet, "Open Edged weapons");
    const skill = screen.windowTitled(ada, /^Skill/);
    await expectPresentable(ada, skill);
    await type(skill, "Name", AWKWARD);
    await screen.closeWindow(skill);
    await expect(row(AWKWARD)).toBeVisible();
    await expect(sheet.getByRole("button", { name: "Dagger · Damage Class 1" })).toContainText("3@6 + 4@3 + 3@2");
    await press(sheet, "Roll Dagger");
    await expect(screen.lastCard(ada).locator("dt")).toHaveText(["Dexterity 3@6", `${AWKWARD} 4@3`, "Dagger 3@2"]);
  });

  await test.step("a deleted skill leaves its sub-skill on the sheet", async () => {
    await press(sheet, `Delete ${AWKWARD}`);
    const question = screen.windowTitled(ada, "Delete");
    await expect(question).toContainText("What hangs from it (Dagger) stays");
    await press(question, "Yes");
    await expect(sheet.getByRole("list", { name: "Without a parent" }).getByRole("textbox")).toHaveValue("3");
  });

  await test.step("a custom attribute takes skills, which follow its name", async () => {
    await press(sheet, /Attribute$/);
    await type(sheet, "Name of New attribute", "Wit");
    await expect(warning(ada)).toContainText("already has Wit");
    await type(sheet, "Name of New attribute", "Magic");
    await drop("Dice-pool Skills", "Sorcery");
    await type(sheet, "Magic: Dice", "5");
    await type(sheet, "Name of Magic", "Glamour");
    await expect(sheet.getByRole("list", { name: "Glamour" })).toContainText("Sorcery 5@6 + 1@3");
    await press(sheet, "Add a sub-skill under Sorcery");
    await screen.closeWindow(screen.windowTitled(ada, /^Sub-skill/));
    await expect(row("Sub-skill")).toContainText("5@6 + 1@3 + 1@2");
  });

  await test.step("only the best suit worn counts", async () => {
    await sheet.getByRole("tab", { name: "Gear" }).click();
    for (const suit of ["Leather armor", "Chain mail"]) await drop("Dice-pool Armor", suit);
    const armor = sheet.locator(".saga-pool-fight .saga-figure", { hasText: "Armor" });
    await expect(armor).toHaveText(/2\s+Armor/);
    await sheet.getByRole("checkbox", { name: "Chain mail: Worn" }).uncheck();
    await expect(armor).toHaveText(/1\s+Armor/);
    await expectPresentable(ada, sheet);
  });

  await test.step("tending and rest", async () => {
    await sheet.getByRole("tab", { name: "Body" }).click();
    await type(sheet, "Left arm: damage", "5");
    await type(sheet, "Torso: damage", "7");
    await press(sheet, "Tend: Left arm");
    await expect(sheet.locator("li[data-area=leftArm]")).toContainText("hurt, tended");
    await press(sheet, "Rest and heal");
    const rest = screen.windowTitled(ada, "Rest and heal");
    await rest.getByRole("textbox", { name: "Days of rest" }).fill("9");
    await expect(rest.getByRole("row", { name: "Torso" })).toHaveText("Torso770");
    await rest.getByRole("checkbox").check();
    await expect(rest.getByRole("row", { name: "Torso" })).toHaveText("Torso740");
    await expectPresentable(ada, rest);
    await press(rest, /^Rest$/);
    await expect(sheet.locator("svg g text")).toHaveText(["4"]);
  });
});

test("rolls show their chances first, and bad pools are refused @both", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await enlist(gm, BULLET);
  await enlist(gm, { name: "Niobe", system: { attributes: { dexterity: 6 } } }, { columns: [1] });
  await screen.selectTokens(gm, "Niobe");
  const sheet = await screen.openSheet(gm, "Bullet");
  await gm.evaluate(() => void game.actors.getName("Bullet").sheet.setPosition({ left: 200 }));
  await screen.openTab(gm, "chat");
  const window = screen.windowTitled(gm, /roll: /);
  const dice = window.getByRole("textbox", { name: "Dice", exact: true });

  await test.step("against a difficulty", async () => {
    await press(sheet, "Dexterity: 42% for a success");
    const refusals = {
      "3@5": "must be 6",
      "-2@6": "cannot be negative",
      "1001@6": "at most 1000",
      three: "not a pool",
    };
    for (const [typed, cause] of Object.entries(refusals)) {
      await dice.fill(typed);
      await expect(window.getByRole("status")).toContainText(cause);
    }
    await press(window, /Roll$/);
    await expect(warning(gm)).toContainText("not a pool");
    await expect(screen.chatCards(gm)).toHaveCount(0);
    await dice.fill("3@6, 1@3");
    await press(window, "2: challenging");
    await expect(window).toContainText("19% to succeed");
    await expectPresentable(gm, window);
    await d6s(gm, 5, 6, 2, 2);
    await press(window, /Roll$/);
    await expect(screen.lastCard(gm)).toContainText(/Needs 2[^]*1 success[^]*Falls short/);
  });

  await test.step("against an earlier roll", async () => {
    await press(screen.lastCard(gm), "Oppose this roll");
    await expect(dice).toHaveValue("6@6");
    await expect(window).toContainText(/26.3% to win\s*40.2% to tie\s*33.5% to lose/);
    await d6s(gm, 5, 3, 6, 2, 1, 6);
    await press(window, /Roll$/);
    await expect(screen.lastCard(gm)).toContainText(/2 successes\s*against Bullet: 1 success\s*Wins/);
  });

  await test.step("against another pool", async () => {
    await press(sheet, "Wit: 42% for a success");
    await window.getByRole("radio", { name: "Another pool" }).check();
    await window.getByRole("textbox", { name: "Opposing dice" }).fill("1@2");
    await d6s(gm, 6, 1, 1, 4);
    await press(window, /Roll$/);
    await expect(screen.lastCard(gm)).toContainText("A tie");
    await expectPresentable(gm, screen.lastCard(gm));
  });

  await test.step("an attack with nobody targeted asks whom, and closing it does nothing", async () => {
    const attack = screen.windowTitled(gm, "Attack: Dagger");
    await press(sheet, "Dagger · Damage Class 1");
    await expect(attack).toContainText("to hit Niobe");
    await expectPresentable(gm, attack);
    table.writes.length = 0;
    await press(attack, "Cancel");
    await table.settled();
    expect(table.writes).toEqual([]);
    await press(sheet, "Dagger · Damage Class 1");
    await d6s(gm, 1, 1, 1, 1, 1, 1, 1);
    await press(attack, /Attack$/);
    await expect(lastAttack(gm).locator("[data-defender]")).toHaveText(/Niobe\s+Missed/);
  });

  await test.step("a weapon on the hotbar attacks, and the sheet's Dodge answers", async () => {
    await sheet.getByRole("tab", { name: "Gear" }).click();
    await gm.evaluate(() => void game.actors.getName("Bullet").sheet.setPosition({ top: 0, height: 600 }));
    await sheet.locator(".saga-pool-weapons .draggable img").dragTo(screen.hotbarSlot(gm, 1));
    await screen.closeWindow(sheet);
    await screen.targetTokens(gm, "Niobe");
    await d6s(gm, 6, 1, 1, 1, 1, 1, 1, 6, 1, 1, 1, 1, 1);
    await screen.hotbarSlot(gm, 1).click();
    await expect(lastAttack(gm)).toContainText("Yet to dodge");
    const niobe = await screen.openTokenSheet(gm, "Niobe");
    await press(niobe, /6@6 Dodge .* now/);
    await expect(lastAttack(gm)).toContainText("Dodged");
    await screen.closeWindow(niobe);
  });

  await test.step("a pool typed in chat shows its kinds of dice by shape, and again after a reload", async () => {
    await d6s(gm, 5, 6, 2, 5, 3);
    await screen.sendChat(gm, "/r 3@6, 1@3, 1@2");
    await expect(screen.lastCard(gm).locator(".dice-total")).toHaveText("2");
    await table.reload(gm);
    await screen.openTab(gm, "chat");
    await expect(screen.lastCard(gm).locator(".saga-die.success")).toHaveText(["6", "5"]);
    const shapes = await screen
      .lastCard(gm)
      .locator(".saga-die:first-child")
      .evaluateAll((all) =>
        all.map((die) => getComputedStyle(die, "::before")).map((style) => style.borderRadius + style.rotate),
      );
    expect(new Set(shapes).size).toBe(3);
    await gm.evaluate(async () => void (await game.system.api.actions.rollPool(null, { pool: "1000@2" })));
    await expect(screen.lastCard(gm).locator("dt")).toHaveText(["Sub-skill 1000@2"]);
    await expect(screen.lastCard(gm).locator(".saga-die")).toHaveCount(6);
  });
});

test("what is typed after + names the new skill, and an opposed roll starts on the same attribute", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await enlist(gm, { name: "Bullet" }, { owner: "Ada", columns: [1] });
  const ada = await table.join("ada");
  const sheet = await screen.openSheet(ada, "Bullet");
  await sheet.locator("[data-attribute=wit] [data-action=addTrait]").click();
  await expect(screen.windowTitled(ada, "Skill").getByRole("textbox", { name: "Name", exact: true })).toBeFocused();
  await ada.keyboard.type("Card sharp");
  await ada.keyboard.press("Tab");
  const skills = () => gm.evaluate(() => game.actors.getName("Bullet").items.map(({ name }) => name));
  await expect.poll(skills).toEqual(["Card sharp"]);

  await screen.openTab(ada, "chat");
  await gm.evaluate(async () => {
    await game.system.api.actions.rollPool(game.actors.getName("Bullet"), { attribute: "strength" });
  });
  await press(screen.lastCard(ada), "Oppose this roll");
  await expect(screen.windowTitled(ada, "roll: Bullet").locator("[name=trait] option:checked")).toHaveText("Strength");
});

test("skills roll what was just typed, drag, and work under any name and any effect", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await enlist(gm, BULLET);
  const sheet = await screen.openSheet(gm, "Bullet");
  await gm.evaluate(() => void game.actors.getName("Bullet").sheet.setPosition({ left: 200, top: 0, height: 620 }));
  await screen.openTab(gm, "chat");
  const row = (name) =>
    sheet.locator("li").filter({ has: gm.getByRole("button", { name: `Roll ${name}`, exact: true }) });
  const tiers = screen.lastCard(gm).locator("dt");

  await test.step("a name tapped straight after typing rolls the new dice, even on a slow link", async () => {
    const { outgoing } = await table.link(gm);
    outgoing.hold();
    await sheet.getByRole("textbox", { name: "Edged weapons: Dice" }).fill("3");
    await press(sheet, "Roll Edged weapons");
    outgoing.release();
    await expect(tiers).toHaveText(["Dexterity 3@6", "Edged weapons 3@3"]);
  });

  await test.step("a compendium's skills work under other names, and so do the names in the manual", async () => {
    await gm.evaluate(async () => {
      const pack = game.packs.get("saga.pool-skills");
      const own = await foundry.documents.collections.CompendiumCollection.createCompendium({
        label: "Traduit",
        type: "Item",
      });
      for (const [from, name] of [
        ["Dodge", "Esquive"],
        ["Archery", "Tir"],
        ["Bow", "Arc"],
      ]) {
        const original = (await pack.getDocuments()).find((item) => item.name === from);
        const copy = await Item.create(original.toObject(), { pack: own.collection });
        await copy.update({ name });
      }
    });
    for (const name of ["Esquive", "Arc"]) {
      const compendium = await screen.openCompendium(gm, "Traduit");
      await screen
        .entry(compendium, name)
        .dragTo(sheet.getByRole("tab", { name: "Notes" }), { targetPosition: { x: 5, y: 5 } });
      await screen.closeWindow(compendium);
    }
    await expect(sheet.locator("[data-action=dodge]")).toContainText("3@6 + 1@3");
    await expect(row("Arc")).toBeVisible();
    await screen.openTab(gm, "chat");
    await gm.evaluate(
      async () =>
        void (await game.system.api.actions.rollPool(game.actors.getName("Bullet"), {
          skill: "Archery",
          subSkill: "Bow",
        })),
    );
    await expect(tiers).toHaveText(["Dexterity 3@6", "Tir 1@3", "Arc 1@2"]);
  });

  await test.step("skills are reordered by dragging, and roll from the hotbar after a renaming", async () => {
    const names = sheet.locator("li.skill .roll");
    await row("Tir").dragTo(row("Edged weapons"), { sourcePosition: { x: 3, y: 8 } });
    await expect(names).toHaveText([/Tir/, /Edged weapons/, /Esquive/]);
    for (const [slot, name] of [
      [1, "Edged weapons"],
      [2, "Dagger"],
    ]) {
      await row(name).dragTo(screen.hotbarSlot(gm, slot), { sourcePosition: { x: 3, y: 8 } });
    }
    await table.settled();
    table.writes.length = 0;
    await gm.evaluate(
      async () => void (await game.actors.getName("Bullet").items.getName("Edged weapons").update({ name: "Lames" })),
    );
    expect(table.writes).toHaveLength(1);
    await screen.hotbarSlot(gm, 1).click();
    await expect(tiers).toHaveText(["Dexterity 3@6", "Lames 3@3"]);
    await screen.hotbarSlot(gm, 2).click();
    await expect(tiers).toHaveText(["Dexterity 3@6", "Lames 3@3", "Dagger 2@2"]);
  });

  await test.step("formulas can name dice and armor", async () => {
    const total = await gm.evaluate(async () => {
      const formula = "@attributes.wit * 100 + @skills.edged-weapons * 10 + @subSkills.dagger + @armor";
      return (await new Roll(formula, game.actors.getName("Bullet").getRollData()).evaluate()).total;
    });
    expect(total).toBe(332);
  });

  await test.step("no effect makes a number that the rules cannot take", async () => {
    table.expectProblem(/An effect's change to .* was ignored: must be a finite number/);
    const faults = await gm.evaluate(async () => {
      const [actor, { actions }] = [game.actors.getName("Bullet"), game.system.api];
      await actor.update({ system: { customAttributes: [{ name: "Magic", dice: 3 }], armorAdjustment: 1 } });
      await actions.changeAreaDamage(actor, "torso", { to: 2 });
      const keys = [
        "attributes.dexterity",
        "attributes.body",
        "attributes.willpower",
        "armorAdjustment",
        "budget",
        "customAttributes.0.dice",
        "hurts.0.damage",
      ];
      const found = [];
      for (const [mode, value] of [
        [1, "0.5"],
        [1, "-3"],
        [2, "1e9"],
        [2, "many"],
        [3, "-0.5"],
        [4, "7.25"],
        [5, "Infinity"],
        [5, ""],
        [0, "2"],
      ]) {
        const changes = keys.map((key) => ({ key: `system.${key}`, mode, value }));
        const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Odd", changes }]);
        await actor.sheet.render();
        const { attack, dodge, armor, body, willpower } = actor.system.fighter();
        const numbers = [
          ...Object.values(attack),
          ...Object.values(dodge),
          armor,
          body,
          willpower,
          actor.system.traits.attributes[6].dice,
        ];
        if (!numbers.every((number) => Number.isInteger(number) && number >= 0 && number <= 1000))
          found.push([mode, value, numbers]);
        if (actor.system.harm.hurts[0].damage !== 2) found.push([mode, value, "damage"]);
        await effect.delete();
      }
      return found;
    });
    expect(faults).toEqual([]);
  });
});
