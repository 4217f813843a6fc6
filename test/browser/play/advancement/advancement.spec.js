import { pressOn, typeInto } from "../../support/keyboard.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

// Playwright counts the glyph of an icon as part of a name.
const button = (within, name) => within.getByRole("button", { name: new RegExp(`^\\W*${name}$`) });
const field = (within, name) => within.getByRole("textbox", { name, exact: true });
const list = (within, name) => within.getByRole("combobox", { name, exact: true });
const figures = (within) => within.locator(".saga-numbers strong");

/** Strength, dexterity, toughness and intelligence, and what follows from them. */
function summary(page, name) {
  return page.evaluate((name) => {
    const { system, itemTypes } = game.actors.getName(name);
    return {
      scores: ["str", "dex", "tou", "int"].map((key) => system.attributes[key].value),
      level: system.level,
      xp: system.xp,
      hp: system.hp.max,
      dp: [system.dp.value, system.dp.max],
      accuracy: system.stance.accuracy.total,
      levels: Object.fromEntries(itemTypes.discipline.map(({ name, system }) => [name, system.discipline.level])),
    };
  }, name);
}

async function bringIn(gm, ...names) {
  await gm.evaluate(async (names) => {
    const pack = game.packs.get("saga.characters");
    for (const name of names) {
      const ownership = { [game.users.getName(name).id]: 3 };
      await game.actors.importFromCompendium(pack, pack.index.getName(name)._id, { ownership });
    }
  }, names);
}

/** Calls one of the actions on a character, and returns the refusal if there is one. */
function act(page, action, name, ...args) {
  return page.evaluate(
    ([action, name, args]) => {
      const actor = game.actors.getName(name);
      const done = game.system.api.actions[action](action.startsWith("award") ? [actor] : actor, ...args);
      return done.then(
        () => null,
        ({ message }) => message,
      );
    },
    [action, name, args],
  );
}

async function openAttributes(page, name) {
  const sheet = await screen.openSheet(page, name);
  await sheet.getByRole("tab", { name: "Attributes" }).click();
  return sheet;
}

test("Ada is built, awarded experience and levelled up by keyboard alone @both", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const openByKeyboard = async (tool) => {
    await pressOn(gm.locator("#actors .saga-toolbox-button"));
    await pressOn(button(gm, tool));
  };
  await pressOn(gm.locator('#sidebar-tabs [data-tab="actors"]'));
  await openByKeyboard("Build a character");
  const builder = screen.windowTitled(gm, "Character builder");
  await expect(field(builder, "Name")).toBeFocused();
  await gm.keyboard.type("Ada");
  await gm.keyboard.press("Enter");
  await typeInto(list(builder, "Sex"), "F");
  await typeInto(list(builder, "Played by"), "Ada");
  await pressOn(button(builder, "Next"));

  for (const [name, base, training] of [
    ["Strength", 4, 4],
    ["Dexterity", 2, 5],
    ["Toughness", 2, 0],
  ]) {
    await typeInto(field(builder, `${name}: base points`), base);
    await typeInto(field(builder, `${name}: training`), training);
  }
  await expect(builder.locator("tfoot output")).toHaveText(["0 of 8", "0 of 9"]);
  await pressOn(button(builder, "Next"));

  await typeInto(list(builder, "First"), "Fighter");
  await typeInto(list(builder, "Second"), "Ranger");
  await typeInto(list(builder, "Third"), "Rider");
  await pressOn(button(builder, "Next"));

  await pressOn(button(builder, "Heaviest kit that does not burden"));
  await typeInto(list(builder, "Other hand"), "Medium");
  await typeInto(list(builder, "Missiles"), "Medium");
  await expect(figures(builder)).toHaveText(["12", "2D10+4", "10", "15", "2"]);
  expect(table.writes.filter(({ type }) => type === "Actor")).toEqual([]);
  await pressOn(button(builder, "Create character"));
  await expect(builder).toBeHidden();
  expect(await summary(gm, "Ada")).toEqual({
    scores: [5, 7, 5, 0],
    level: 1,
    xp: 0,
    hp: 15,
    dp: [2, 2],
    accuracy: 12,
    levels: { Fighter: 1, Ranger: 1, Rider: 1 },
  });
  const kit = await gm.evaluate(() => {
    const { items, system, hasPlayerOwner } = game.actors.getName("Ada");
    return [items.map(({ name }) => name).slice(3), system.purseDollars, hasPlayerOwner];
  });
  expect(kit).toEqual([["Ring mail", "Sword", "Medium shield", "Medium bow", "Arrows"], 3600, true]);

  await gm.evaluate(() => void game.actors.getName("Ada").update({ system: { dp: { value: 0 }, hp: { value: 9 } } }));
  await openByKeyboard("Award experience");
  const award = screen.windowTitled(gm, "Award experience");
  await typeInto(field(award, "Points for the whole party"), 200);
  await expect(award.getByRole("row", { name: /Ada/ })).toContainText("1 → 2");
  await gm.keyboard.press("Enter");
  await expect(award).toBeHidden();
  expect(await summary(gm, "Ada")).toMatchObject({ level: 2, xp: 200, dp: [3, 3] });
  expect(await gm.evaluate(() => game.actors.getName("Ada").system.hp.value)).toBe(9);

  await pressOn(button(gm, "Level up to 2"));
  const levelUp = screen.windowTitled(gm, "Ada: level 2");
  await pressOn(button(levelUp, "Dexterity: training: one more"));
  await gm.keyboard.press("Enter");
  await expect(figures(levelUp).first()).toHaveText("15");
  await pressOn(button(levelUp, "Level up"));
  await expect(levelUp).toBeHidden();
  expect(await summary(gm, "Ada")).toMatchObject({
    scores: [5, 9, 5, 0],
    accuracy: 15,
    levels: { Fighter: 2, Ranger: 2, Rider: 2 },
  });
});

/** Builds a character and takes it to level 20, spending each level's points toward `goal`. */
function career(gm, plan, goal, ageAt) {
  return gm.evaluate(
    async ([plan, goal, ageAt]) => {
      const { actions, rules } = game.system.api;
      const total = (scores) => Object.values(scores).reduce((a, b) => a + b);
      const actor = await actions.buildCharacter(plan);
      const first = actor.system.lasting;
      for (let level = 2; level <= 20; level += 1) {
        if (ageAt) await actor.update({ system: { age: ageAt + level } });
        await actions.awardLevels([actor]);
        let points = rules.trainingPoints(actor.system.life, level).total - total(actor.system.stored("training"));
        const training = {};
        for (const [name, wanted] of Object.entries(goal)) {
          training[name] = Math.min(points, wanted - actor.system.lasting[name]);
          points -= training[name];
        }
        await actions.levelUp(actor, { training, picks: plan.levels[0].picks });
      }
      return { first, last: actor.system.lasting, totals: [total(first), total(actor.system.lasting)] };
    },
    [plan, goal, ageAt],
  );
}

test("Thristen and Quayam have the book's totals at first and twentieth level, with drugs and without", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("gm");
  const thristen = {
    name: "Thristen",
    species: "sapien",
    sex: "male",
    age: 20,
    allocation: { str: 4, tou: 2, dex: 2 },
    levels: [{ training: { str: 4, tou: 4, dex: 1 }, picks: { first: "fighter", second: "healer", third: "rider" } }],
  };
  const goal = { str: 12, tou: 10, dex: 10 };
  expect((await career(gm, { ...thristen, name: "Undrugged" }, goal, 20)).totals).toEqual([17, 30]);
  expect(await career(gm, { ...thristen, longevityFrom: 30 }, goal, 20)).toEqual({
    first: { str: 8, tou: 6, dex: 3, int: 0 },
    last: { str: 12, tou: 10, dex: 10, int: 0 },
    totals: [17, 32],
  });
  expect(await summary(gm, "Thristen")).toMatchObject({
    level: 20,
    hp: 20,
    dp: [40, 40],
    levels: { Fighter: 20, Rider: 20 },
  });

  const sheet = await openAttributes(gm, "Thristen");
  await expect(sheet.locator(".saga-history tbody tr")).toHaveCount(20);
  await button(sheet, "Pay a month: 100 gp").click();
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Thristen").system.purseDollars)).toBe(5000);
  await button(sheet, "Pay a month: 100 gp").click();
  await expect(screen.notifications(gm, "warning")).toContainText("the purse holds 50 gp");
  await expectPresentable(gm, sheet);
  await screen.closeWindow(sheet);

  const quayam = {
    name: "Quayam",
    species: "elf",
    sex: "male",
    age: 120,
    allocation: { str: 1, dex: 4, int: 3 },
    levels: [{ training: { tou: 2, dex: 2 }, picks: { first: "sorcerer", second: "fighter", third: "rider" } }],
  };
  expect(await career(gm, quayam, { str: 3, tou: 4, dex: 16 })).toEqual({
    first: { str: -1, tou: 2, dex: 14, int: 3 },
    last: { str: 3, tou: 4, dex: 16, int: 3 },
    totals: [18, 26],
  });

  const elf = await openAttributes(gm, "Quayam");
  await elf.getByRole("checkbox", { name: "Takes elfroids" }).check();
  await expect(elf.locator(".saga-objections")).toHaveText("Training points left to spend: 6.");
  for (const name of ["Strength", "Toughness", "Dexterity"]) {
    await field(elf, `${name}: training`).fill("6");
    await gm.keyboard.press("Tab");
  }
  await expect(elf.locator(".saga-objections")).toBeEmpty();
  expect((await summary(gm, "Quayam")).scores).toEqual([5, 18, 6, 3]);
});

test("a player builds on a blank character, and closing half way changes nothing", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const ownership = { [game.users.getName("Bram").id]: 3 };
    await Actor.create({
      name: "Blank",
      type: "character",
      ownership,
      system: { purseDollars: 6000, notes: "<p>Owes a debt.</p>" },
    });
  });
  const bram = await table.join("bram");
  table.writes.length = 0;
  await screen.openTool(bram, "Build a character");
  const builder = screen.windowTitled(bram, "Character builder");
  await list(builder, "Start as a").selectOption("Assassin");
  await screen.closeWindow(builder);
  await expect(builder).toBeHidden();
  await table.settled();
  expect(table.writes).toEqual([]);

  const name = `Al's 3" <b>axe</b> [old] & co`;
  await button(await screen.openSheet(bram, "Blank"), "Build this character").click();
  await field(builder, "Name").fill(name);
  await list(builder, "Start as a").selectOption("Thief");
  await list(builder, "Species").selectOption("Hobbit");
  for (let step = 1; step < 4; step += 1) {
    await expectPresentable(bram, builder);
    await button(builder, "Next").click();
  }
  await list(builder, "Other gear").selectOption({ label: "Lockpicks · 0.1 kg, 2 gp" });
  await button(builder, "Add").click();
  await expectPresentable(bram, builder);
  const shown = await figures(builder).allTextContents();
  await button(builder, "Create character").dblclick();
  await expect(builder).toBeHidden();

  const built = await summary(bram, name);
  expect([built.accuracy, built.hp, built.dp[1]].map(String)).toEqual([shown[0], shown[3], shown[4]]);
  const kept = await bram.evaluate(() => {
    const [{ items, system }] = game.actors.contents;
    const spent = items.reduce((all, item) => all + (item.system.priceDollars ?? 0) * (item.system.quantity ?? 0), 0);
    return [
      game.actors.size,
      system.notes,
      spent + system.purseDollars,
      items.filter(({ name }) => name === "Lockpicks").length,
    ];
  });
  expect(kept).toEqual([1, "<p>Owes a debt.</p>", 6000, 1]);
});

test("an illegal character is explained, sent to the GM, allowed, and created once for its player", async ({
  table,
}) => {
  test.slow();
  const [gm, cyr] = [await table.join("gm"), await table.join("cyr")];
  await screen.openTool(cyr, "Build a character");
  const builder = screen.windowTitled(cyr, "Character builder");
  await field(builder, "Name").fill("<i>Lúthe</i>");
  await list(builder, "Species").selectOption("Elf");
  await list(builder, "Start as a").selectOption("Wizard");
  await builder.getByRole("radio", { name: /Disciplines/ }).check();
  await expect(builder.locator(".saga-pick").first()).toContainText(
    "A wizard needs INT 10 to advance, and this character has 8.",
  );
  await button(builder, "Next").click();
  await expect(button(builder, "Create character")).toBeHidden();
  await button(builder, "Send to the GM").click();

  await screen.openTab(gm, "chat");
  const card = screen.chatCards(gm).last();
  await expect(card).toContainText("a new character, <i>Lúthe</i>.");
  await expectPresentable(gm, card);
  await button(card, "Open").click();
  const review = screen.windowTitled(gm, "Character builder");
  await button(review, "Create character").click();
  await expect(screen.notifications(gm, "warning")).toContainText("A wizard needs INT 10");
  await review.getByRole("checkbox", { name: "Allow it as it is" }).check();
  await button(review, "Create character").click();
  await expect(screen.chatCards(cyr).last()).toContainText("Done.");
  await expect(button(card, "Open")).toBeHidden();
  expect(
    await cyr.evaluate(() => game.actors.map(({ isOwner, system }) => [isOwner, system.advances[0].allowed])),
  ).toEqual([[true, true]]);
});

test("an award previews its shares, leaves out whoever is unticked, and can be undone", async ({ table }) => {
  const gm = await table.join("gm");
  await bringIn(gm, "Ada", "Bram", "Cyr", "Dara");
  for (const [name, xp] of [
    ["Ada", 50],
    ["Bram", 400],
    ["Cyr", 1600],
  ])
    await act(gm, "setExperience", name, xp);
  await gm.evaluate(async () => {
    for (const actor of game.actors) await actor.update({ system: { dp: { value: 0 } } });
  });
  await screen.openTool(gm, "Award experience");
  const award = screen.windowTitled(gm, "Award experience");
  await field(award, "Points for the whole party").fill("600");
  await award.getByRole("checkbox", { name: "Dara" }).uncheck();
  await expect(award.locator("td.saga-score")).toHaveText(["114", "162", "324", "–"]);
  await expectPresentable(gm, award);
  await button(award, "Award").dblclick();
  await expect(award).toBeHidden();
  const standings = () =>
    gm.evaluate(() => Object.fromEntries(game.actors.map(({ name, system }) => [name, [system.xp, system.dp.value]])));
  expect(await standings()).toEqual({ Ada: [164, 2], Bram: [562, 3], Cyr: [1924, 6], Dara: [0, 0] });

  await screen.openTab(gm, "chat");
  const card = screen.chatCards(gm).last();
  await expectPresentable(gm, card);
  await button(card, "Undo").click();
  await expect(card.getByText("(taken back)")).toHaveCount(3);
  await table.settled();
  expect(await standings()).toEqual({ Ada: [50, 0], Bram: [400, 0], Cyr: [1600, 0], Dara: [0, 0] });
});

test("a level-up refuses an overlap, splits a skill off, counts once, and can be undone", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await bringIn(gm, "Ada");
  await gm.evaluate(async () => {
    await game.actors.getName("Ada").createEmbeddedDocuments("Item", [{ name: "Mountaineer", type: "discipline" }]);
  });
  const ada = await table.join("ada");
  expect(await act(ada, "awardLevels", "Ada")).toBe("Only the GM can do that.");
  expect(await act(ada, "levelUp", "Ada", {})).toContain("has made the choices for every level earned");
  await act(gm, "awardLevels", "Ada", 2);
  await table.settled();
  const before = await summary(ada, "Ada");

  await screen.openTab(ada, "chat");
  await button(screen.chatCards(ada).last(), "Level up Ada").click();
  const window = screen.windowTitled(ada, "Ada: level 2");
  await field(window, "Toughness: training").fill("2");
  await list(window, "Third").selectOption("mountaineer");
  await expect(window).toContainText("Mountaineer overlaps Ranger. Both include: Camp, Navigate.");
  await expectPresentable(ada, window);
  await button(window, "Level up").click();
  await expect(screen.notifications(ada, "warning")).toContainText("have the GM allow it");
  const overlapping = { training: { tou: 2 }, picks: { first: "fighter", second: "ranger", third: "mountaineer" } };
  expect(await act(ada, "levelUp", "Ada", overlapping, { allow: true })).toBe("Only the GM can do that.");

  await list(window, "Third").selectOption("climber");
  await button(window, "Level up").click();
  const next = screen.windowTitled(ada, "Ada: level 3");
  await expect(next).toBeVisible();
  expect(await act(ada, "levelUp", "Ada", overlapping, { level: 2 })).toContain("in the meantime");
  expect(await summary(ada, "Ada")).toMatchObject({
    hp: 17,
    dp: [5, 5],
    levels: { Fighter: 2, Ranger: 2, Climber: 1, Mountaineer: 0 },
  });

  await field(next, "Intelligence: training").fill("5");
  await button(next, "Send to the GM").click();
  await button(screen.chatCards(gm).last(), "Open").click();
  const review = screen.windowTitled(gm, "Ada: level 3");
  await review.getByRole("checkbox", { name: "Allow it as it is" }).check();
  await button(review, "Level up").click();

  const sheet = await openAttributes(ada, "Ada");
  await expect(sheet.locator(".saga-history tbody tr").first()).toContainText("(allowed by the GM)");
  await button(sheet, "Undo the choices of level 3").click();
  await button(sheet, "Undo the choices of level 2").click();
  await expect.poll(() => summary(ada, "Ada")).toEqual(before);
});

test("the GM makes a twelfth-level foe, and a sorcerer who lifts half the mass in twice the gravity", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await screen.openTool(gm, "Make an NPC");
  const maker = screen.windowTitled(gm, "Make an NPC");
  await list(maker, "Species").selectOption("Orc");
  await list(maker, "Calling").selectOption("Ranger");
  await field(maker, "Adventurer level").fill("12");
  await expect(maker).toContainText("Fighter 12, Ranger 12, Rider 12");
  await expectPresentable(gm, maker);
  const [accuracy] = await figures(maker).allTextContents();
  await button(maker, "Create NPC").click();
  await expect(maker).toBeHidden();
  expect(await summary(gm, "Orc ranger")).toMatchObject({
    level: 12,
    accuracy: Number(accuracy),
    levels: { Fighter: 12 },
  });
  const made = await gm.evaluate(() => {
    const { system, prototypeToken } = game.actors.getName("Orc ranger");
    return [system.levelsToChoose, prototypeToken.actorLink, prototypeToken.disposition];
  });
  expect(made).toEqual([0, false, -1]);
  await screen.closeWindow(screen.windowTitled(gm, "Orc ranger"));

  const repertoire = await gm.evaluate(async () => {
    const brief = { name: "Vex", species: "sapien", sex: "male", age: 25, level: 3, calling: "sorcerer" };
    const actor = await game.system.api.actions.makeNpc(brief);
    await actor.update({ "system.attributes.str.value": 0 });
    return actor.itemTypes.spell.map(({ system }) => system.repertoire);
  });
  expect(repertoire).toEqual(Array(6).fill(true));
  const sheet = await openAttributes(gm, "Vex");
  await expect(sheet).toContainText("Squats 60 kg");
  await gm.evaluate(async () => void (await game.settings.set("saga", "gravity", 20)));
  await expect(sheet).toContainText("Squats 30 kg");
});

test("attributes and level can simply be typed, and what passes is never saved", async ({ table }) => {
  const gm = await table.join("gm");
  await bringIn(gm, "Ada");
  const sheet = await openAttributes(gm, "Ada");
  const type = async (name, text) => {
    await field(sheet, name).fill(text);
    await gm.keyboard.press("Tab");
    await table.settled();
  };
  await type("Nights awake", "2");
  await type("Strength", "9");
  await type("Level", "4");
  await expect(field(sheet, "Experience")).toHaveValue("1200");
  expect(await summary(gm, "Ada")).toMatchObject({ scores: [5, 3, 1, -4], level: 4 });
  await type("Nights awake", "0");
  await expect.poll(() => summary(gm, "Ada")).toMatchObject({ scores: [9, 7, 5, 0], dp: [6, 6] });

  await type("Level", "0");
  await expect(screen.notifications(gm, "warning")).toContainText("Undo those first");
  await expect(field(sheet, "Level")).toHaveValue("4");
  await type("Age", "40");
  await expect(sheet.locator(".saga-objections")).toContainText("Training is 2 over");
});

test("a veteran who was typed in has only the new level to choose", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const items = ["Fighter", "Healer", "Rider"].map((name) => ({
      name,
      type: "discipline",
      system: { identifier: name.toLowerCase(), level: 7 },
    }));
    await Actor.create({ name: "Veteran", type: "character", items });
  });
  await act(gm, "setAttribute", "Veteran", "str", 11);
  await act(gm, "setLevel", "Veteran", 7);
  await act(gm, "awardLevels", "Veteran");
  const picks = { first: "fighter", second: "healer", third: "rider" };
  expect(await act(gm, "levelUp", "Veteran", { training: { dex: 1 }, picks }, { level: 8 })).toBe(null);
  expect(await summary(gm, "Veteran")).toMatchObject({ scores: [11, 1, 0, 0], levels: { Fighter: 8 } });

  await act(gm, "setLevel", "Veteran", 12);
  const sheet = await openAttributes(gm, "Veteran");
  await expectPresentable(gm, sheet);
  await button(sheet, "Skip them").click();
  await expect(sheet.locator(".saga-history tbody th")).toHaveText(["12", "8", "7"]);
  await expect(sheet.locator(".saga-objections")).toBeEmpty();
});

test("months of training change a character, and short periods add up", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => void (await Actor.create({ name: "Gardener", type: "character" })));
  await button(await openAttributes(gm, "Gardener"), "Train or idle…").click();
  const window = screen.windowTitled(gm, "training or idleness");
  await field(window, "Months").fill("24");
  await field(window, "Strength: hours a week").fill("6");
  await expect(window.getByRole("row", { name: /Strength/ })).toContainText("4 (3.79)");
  await expectPresentable(gm, window);
  await button(window, "Apply to the character").click();
  await expect(window).toBeHidden();
  expect((await summary(gm, "Gardener")).scores).toEqual([4, 0, 0, 0]);
  for (let month = 0; month < 12; month += 1) await act(gm, "varyAttributes", "Gardener", { str: 3 }, 1);
  expect((await summary(gm, "Gardener")).scores).toEqual([3, 0, 0, 0]);
});

test("a change of maeon wind reaches everyone's dodging points at once, and refills nobody", async ({ table }) => {
  const gm = await table.join("gm");
  await bringIn(gm, "Ada", "Bram");
  await act(gm, "setLevel", "Ada", 4);
  await gm.evaluate(async () => {
    await game.actors.getName("Ada").update({ system: { dp: { value: 3 } } });
    const foe = await Actor.create({ name: "Foe", type: "creature", system: { dp: { max: 5 } } });
    await canvas.scene.createEmbeddedDocuments("Token", [
      (await foe.getTokenDocument({ x: 100, y: 100, actorLink: false })).toObject(),
    ]);
  });
  const ada = await table.join("ada");
  const sheet = await screen.openSheet(ada, "Ada");
  const points = (page) =>
    page.evaluate(() => {
      const actors = [game.actors.getName("Ada"), game.actors.getName("Bram"), canvas.scene.tokens.contents[0].actor];
      return actors.map(({ system: { dp } }) => `${dp.value}/${dp.max}`);
    });
  const blow = async (wind) => {
    await gm.evaluate(async (wind) => void (await game.settings.set("saga", "maeonWind", wind)), wind);
    await table.settled();
  };

  table.writes.length = 0;
  await blow(4);
  for (const page of [gm, ada]) expect(await points(page)).toEqual(["6/12", "3/3", "10/10"]);
  await expect(sheet.getByRole("textbox", { name: /Dodging points/ }).first()).toHaveValue("6");
  await blow(0);
  expect(await points(ada)).toEqual(["0/0", "0/0", "0/0"]);
  await blow(1);
  expect(await points(ada)).toEqual(["3/6", "1/1", "5/5"]);
  expect(table.writes.map(({ type }) => type)).toEqual(["Setting", "Setting", "Setting"]);
});

test("a macro sets an attribute or full points by value, and points sent back unchanged adjust nothing @both", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await bringIn(gm, "Ada");
  const seen = await gm.evaluate(async () => {
    const values = ({ system }) => ["str", "tou"].map((name) => system.attributes[name].value);
    const made = await Actor.create({
      name: "Made",
      type: "character",
      "system.sex": "female",
      "system.attributes.str.value": 6,
    });
    const ada = game.actors.getName("Ada");
    await ada.update({ "system.attributes.str.value": 9 });
    const raised = values(ada);
    await ada.update({ system: { sex: "male", attributes: { tou: { value: 1 } } } });
    const refused = await ada.update({ "system.attributes.str.value": 500 }).catch(({ message }) => message);
    return { made: values(made), raised, changed: values(ada), hp: ada.system.hp.max, refused };
  });
  expect(seen).toEqual({
    made: [6, 3],
    raised: [9, 5],
    changed: [12, 1],
    hp: 11,
    refused: expect.stringContaining("STR"),
  });

  const points = await gm.evaluate(async () => {
    const system = { level: 3, attributes: { tou: { value: 4 } }, hp: { value: 18, max: 20 }, dp: { max: 9 } };
    const actor = await Actor.create({ name: "Made", type: "character", system });
    const made = [actor.system.hp.value, actor.system.hp.max, actor.system.dp.max];
    await actor.update({ "system.nightsAwake": 1 });
    await actor.update({ system: { hp: { ...actor.system.hp, value: 5 } } });
    await actor.update({ "system.nightsAwake": 0 });
    return [...made, actor.system.hp.value, actor.system.hp.max];
  });
  expect(points).toEqual([18, 20, 9, 5, 20]);
});

test("a player's new wizard has the spells that were ticked, and they are prepared", async ({ table }) => {
  const [gm, cyr] = [await table.join("gm"), await table.join("cyr")];
  await gm.evaluate(async () => {
    await Actor.create({ name: "Merla", type: "character", ownership: { [game.users.getName("Cyr").id]: 3 } });
  });
  await table.settled();
  await screen.openTool(cyr, "Build a character");
  const builder = screen.windowTitled(cyr, "Character builder");
  await list(builder, "Start as a").selectOption("Wizard");
  await builder.getByText("3. Disciplines").click();
  await expect(builder.getByLabel("Beguile (1)")).toBeChecked();
  await builder.getByLabel("Ember Dart (1)").uncheck();
  await builder.getByLabel("Flash (1)").check();
  await expectPresentable(cyr, builder);
  await button(builder, "Create character").click();
  await expect(builder).toBeHidden();
  const sheet = screen.windowTitled(cyr, "Merla");
  await sheet.getByRole("tab", { name: "Magic" }).click();
  await expect(sheet.locator(".saga-spells > li")).toContainText([/Beguile[^]*1 prepared/, /Flash[^]*1 prepared/]);
});
