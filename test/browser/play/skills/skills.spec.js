import { savedWorlds, writeShelves } from "../../../saved-worlds/shelves.js";
import { button, gather, sheetTab, target } from "../../support/adventurers.js";
import { enterDiceByHand } from "../../support/foundry.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

async function roll(page, name, skill, die, choice) {
  await scriptDice(page, [[20, die]]);
  await page.evaluate(
    async ([name, skill, choice]) =>
      void (await game.system.api.actions.rollSkill(game.actors.getName(name), skill, choice)),
    [name, skill, choice],
  );
}

function wound(gm, name, kind) {
  return gm.evaluate(
    async ([name, kind]) => {
      const wound = { id: "w", kind, severity: 14, die: 20, conscious: true, felled: true, moment: null, time: 0 };
      const wounds = [{ ...wound, bled: 0, treatedAt: null, setWell: false }];
      await game.actors.getName(name).update({ system: { hp: { value: -1 }, wounds } });
    },
    [name, kind],
  );
}

const woundOf = (page, name) => page.evaluate((name) => game.actors.getName(name).system.wounds[0], name);
const deleteLastCard = (page) => page.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
const pass = (gm, seconds) => gm.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds);

test("a lock is tried with one click, and again once the clock has run", async ({ table }) => {
  const [gm, bram] = [await table.join("gm"), await table.join("bram")];
  await gather(gm, "Bram");
  const sheet = await sheetTab(bram, "Bram", "Disciplines");
  await expect(sheet.locator("[data-skill=openLocks]")).toContainText(/8\+\s+65%/);
  await expectPresentable(bram, sheet);
  await scriptDice(bram, [
    [20, 3],
    [20, 8],
  ]);
  await button(sheet, "Roll Open locks").dblclick();
  const card = screen.chatCards(bram).first();
  await expect(card).toContainText("Failure by 5");
  await expect(card).toContainText("May be tried again in 5 hours");
  await expect(button(card, "Try again")).toBeDisabled();
  await expectPresentable(bram, card);

  await pass(gm, -365 * 86400);
  await table.settled();
  await expect(card).toContainText("in 5 hours");
  await pass(gm, 4 * 3600);
  await expect(card).toContainText("in 1 hour");
  await pass(gm, 3600);
  await button(card, "Try again").dblclick();
  await expect(screen.lastCard(bram)).toContainText("Success");
  await expect(card).toContainText("Tried again");
  await table.reload(bram);
  await screen.openTab(bram, "chat");
  await expect(screen.chatCards(bram)).toHaveCount(2);
  await deleteLastCard(bram);
  await expect(screen.chatCards(bram)).toHaveCount(1);
  await expect(card).toContainText("Tried again");
});

test("the dialog follows its presets, refuses a bad number and writes nothing when cancelled", async ({ table }) => {
  const gm = await table.join("gm");
  await gather(gm, "Bram");
  const sheet = await sheetTab(gm, "Bram", "Disciplines");
  await button(sheet, "Roll Pick pockets with options").click();
  const dialog = screen.windowTitled(gm, "Skill roll");
  const odds = dialog.getByRole("status");
  await expect(odds).toContainText(/10\s+needed on d20\s+55%/);
  await dialog.getByLabel("Drunk victim").check();
  await dialog.getByLabel("Victim’s adventurer level").fill("3");
  await expect(odds).toContainText(/8\s+needed on d20\s+65%/);
  await dialog.getByLabel("Other difficulty").fill("lots");
  await gm.keyboard.press("Tab");
  await expect(screen.notifications(gm, "warning")).toContainText("not a number");
  await expectPresentable(gm, dialog);
  table.writes.length = 0;
  await button(dialog, "Cancel").click();
  await expect(dialog).toBeHidden();
  expect(table.writes).toEqual([]);

  await button(sheet, "Roll Pick pockets with options").click();
  await dialog.getByLabel("Skill", { exact: true }).selectOption("Ride");
  await dialog.getByRole("combobox", { name: "Mount" }).selectOption("A new species (0 h ridden)");
  await scriptDice(gm, [[20, 5]]);
  await button(dialog, "Roll").click();
  await expect(screen.lastCard(gm)).toContainText(/Failure by 10\s+Needed 15[^]*An accident/);
});

test("a heavy pack makes a climb harder, and the failure falls once as a shock", async ({ table }) => {
  const gm = await table.join("gm");
  await gather(gm, "Ada");
  const burden = await gm.evaluate(async () => {
    const ada = game.actors.getName("Ada");
    await ada.update({ system: { packDropped: false } });
    return ada.system.stance.armorBurden.total;
  });
  expect(burden).toBeGreaterThan(0);
  await screen.openTab(gm, "chat");
  await roll(gm, "Ada", "climb", 1);
  const card = screen.chatCards(gm).first();
  await expect(card).toContainText(`Needed ${15 + 5 - 7 + burden}`);
  await card.getByLabel("Height (m)").fill("15");
  await scriptDice(gm, [
    [10, 1],
    [10, 2],
    [10, 4],
  ]);
  await button(card, "Fall").dblclick();
  await expect(button(card, "Fall")).toBeHidden();
  const shocks = await gm.evaluate(() => game.messages.contents.slice(1).map(({ system }) => system.blows[0].chain[0]));
  expect(shocks).toMatchObject([{ kind: "shock", formidability: 1, power: 7, armorApplies: false }]);
  await deleteLastCard(gm);
  await table.reload(gm);
  await screen.openTab(gm, "chat");
  await expect(card).toContainText("The climber falls");
  await expect(button(card, "Fall")).toBeHidden();
});

test("a search for traps looks the same to the thief whether it succeeds or fails @both", async ({ table }) => {
  const [gm, bram] = [await table.join("gm"), await table.join("bram")];
  await gather(gm, "Bram");
  for (const page of [gm, bram]) await screen.openTab(page, "chat");
  await roll(bram, "Bram", "findTraps", 19, { mode: "public" });
  await roll(bram, "Bram", "findTraps", 2);
  await expect(screen.chatCards(gm)).toContainText(["Success by 7", "Failure by 10"]);
  await expect(screen.chatCards(bram)).toContainText(["Only the GM sees", "Only the GM sees"]);
  const [success, failure] = await screen
    .chatCards(bram)
    .locator(".message-content")
    .evaluateAll((all) => all.map((e) => e.innerHTML));
  expect(success).toBe(failure);

  const dice = await enterDiceByHand(bram);
  const askedFor = async (skill, choice) => {
    await bram.evaluate(
      async (args) => void (await game.system.api.actions.rollSkill(game.actors.getName("Bram"), ...args)),
      [skill, choice],
    );
    return (await dice.asked()).length;
  };
  const hidden = [
    await askedFor("findTraps"),
    await askedFor("hide", { mode: "blind" }),
    await askedFor("hide", { secret: true }),
  ];
  expect([hidden, await askedFor("hide")]).toEqual([[0, 0, 0], 1]);
});

test("a roll and its fall keep to the private modes @both", async ({ table }) => {
  const [gm, bram, ada] = [await table.join("gm"), await table.join("bram"), await table.join("ada")];
  await gather(gm, "Bram");
  for (const page of [bram, ada]) await screen.openTab(page, "chat");
  for (const mode of ["blind", "self", "gm"]) {
    await screen.setRollMode(bram, mode);
    await roll(bram, "Bram", "climb", 1);
  }
  await screen.setRollMode(bram, "public");
  await button(screen.lastCard(bram), "Fall").click();
  await expect(screen.chatCards(bram)).toHaveCount(4);
  await table.settled();
  const sent = await gm.evaluate(() => game.messages.map(({ whisper, blind }) => [whisper.length > 0, blind]));
  expect(sent).toEqual([
    [true, true],
    [true, false],
    [true, false],
    [true, false],
  ]);
  await expect(screen.chatCards(ada).first()).toContainText("A private skill roll");
  expect((await screen.chatCards(ada).allInnerTexts()).join()).not.toMatch(/Climb|Failure|fall/);
});

test("a victim's level counts without being shown, and no card gives a true name", async ({ table }) => {
  const [gm, bram] = [await table.join("gm"), await table.join("bram")];
  await gather(gm, "Bram", "Guard");
  await gm.evaluate(
    async () =>
      void (await game.actors
        .getName("Guard")
        .update({ name: "Vampire", prototypeToken: { name: "Stranger" }, system: { level: 7 } })),
  );
  await table.settled();
  const sheet = await sheetTab(bram, "Bram", "Disciplines");
  await button(sheet, "Roll Pick pockets with options").click();
  const dialog = screen.windowTitled(bram, "Skill roll");
  await target(bram, "Guard");
  await expect(dialog).toContainText(/10\s+needed[^]*only the GM knows/);
  expect(await dialog.innerHTML()).not.toContain("Vampire");
  await scriptDice(bram, [[20, 12]]);
  await button(dialog, "Roll").click();
  await expect(screen.lastCard(bram)).toContainText("The victim notices");
  await expect(screen.lastCard(bram)).not.toContainText(/Needed|Failure by/);
  await screen.openTab(gm, "chat");
  await expect(screen.lastCard(gm)).toContainText(/Failure by 5\s+Needed 17/);

  await roll(gm, "Vampire", "hide", 20);
  await expect(screen.lastCard(bram)).toContainText("Hide");
  expect(await screen.lastCard(bram).innerHTML()).not.toMatch(/Vampire|saga-parts/);
});

test("the GM asks two players, each rolls their own row once, and sees no other of a private request", async ({
  table,
}) => {
  const [gm, bram] = [await table.join("gm"), await table.join("bram")];
  await gather(gm, "Ada", "Bram", "Cyr");
  await screen.openToolbox(gm);
  await gm.getByRole("button", { name: "Ask for a skill roll" }).click();
  const dialog = screen.windowTitled(gm, "Ask for a skill roll");
  await dialog.getByLabel("Cyr").uncheck();
  await dialog.getByLabel("Climbing down").check();
  await expectPresentable(gm, dialog);
  await button(dialog, "Ask").click();

  for (const page of [gm, bram]) await screen.openTab(page, "chat");
  const request = screen.chatCards(bram).first();
  await expect(request.getByRole("listitem")).toContainText([/Ada\s+Waiting/, /Bram\s+10\+ · 55%/]);
  await expectPresentable(bram, request);
  await scriptDice(bram, [[20, 10]]);
  await button(request, "Roll for Bram").dblclick();
  await expect(screen.chatCards(gm).first()).toContainText(/Bram\s+Success/);
  await scriptDice(gm, [[20, 1]]);
  await button(screen.chatCards(gm).first(), "Roll for Ada").click();
  await expect(request).toContainText(/Ada\s+Failure/);
  await expect(screen.chatCards(bram)).toHaveCount(3);
  await expect(request).toContainText("Climbing down");
  await deleteLastCard(gm);
  await deleteLastCard(gm);
  await table.reload(bram);
  await screen.openTab(bram, "chat");
  await expect(request.getByRole("listitem")).toContainText([/Ada\s+Failure/, /Bram\s+Success/]);

  for (const mode of ["gm", "blind", "self"]) {
    await screen.setRollMode(gm, mode);
    await gm.evaluate(() =>
      game.system.api.actions.requestRoll(game.actors.contents, "openLocks", { circumstances: ["Dwarf-made lock"] }),
    );
    await table.settled();
    await expect(screen.lastCard(gm).getByRole("listitem")).toHaveCount(3);
    await expect(screen.lastCard(bram).getByRole("listitem")).toContainText([/Bram\s+13\+/]);
    expect(await screen.lastCard(bram).innerHTML()).not.toMatch(/Ada|Cyr/);
  }
});

test("a player binds another player's cut with no GM connected", async ({ table }) => {
  const gm = await table.join("gm");
  await gather(gm, "Bram", "Cyr");
  await wound(gm, "Bram", "cut");
  await table.leave(gm);
  const cyr = await table.join("cyr");
  await target(cyr, "Bram");
  const sheet = await sheetTab(cyr, "Cyr", "Disciplines");
  await scriptDice(cyr, [
    [20, 1],
    [20, 20],
  ]);
  await button(sheet, "Roll Bind a cut").click();
  await expect(screen.lastCard(cyr)).toContainText("goes on bleeding");
  await button(screen.lastCard(cyr), "Try again").click();
  await expect(screen.lastCard(cyr)).toContainText("Waiting for the patient’s player");

  const bram = await table.join("bram");
  await screen.openTab(bram, "chat");
  await button(screen.lastCard(bram), "Apply to Bram").click();
  await expect(screen.lastCard(cyr)).toContainText("Applied.");
  expect((await woundOf(cyr, "Bram")).treatedAt).toBe(0);
});

test("a bone is set once with two GMs connected, and nobody learns how until the cast is off", async ({ table }) => {
  const [gm, cyr] = [await table.join("gm"), await table.join("cyr")];
  await table.join("assistant");
  await gather(gm, "Bram", "Cyr");
  await wound(gm, "Bram", "bruise");
  await table.settled();
  const sheet = await sheetTab(cyr, "Cyr", "Disciplines");
  await button(sheet, "Roll Set a bone").click();
  const dialog = screen.windowTitled(cyr, "Skill roll");
  await expect(dialog.getByLabel("Patient")).toContainText("Bram");
  await scriptDice(cyr, [[20, 1]]);
  table.writes.length = 0;
  await button(dialog, "Roll").click();
  await expect(screen.lastCard(cyr)).toContainText(/Only the GM sees the result\.\s+Applied\./);
  await table.settled();
  expect(table.writes.map(({ type }) => type)).toEqual(["ChatMessage", "Actor"]);
  expect(await woundOf(gm, "Bram")).toMatchObject({ treatedAt: 0, setWell: false });

  const choice = { patient: await gm.evaluate(() => game.actors.getName("Bram").uuid), wound: "w" };
  await pass(gm, 30 * 86400 - 1);
  await table.settled();
  await expect(roll(cyr, "Cyr", "setBone", 20, choice)).rejects.toThrow(/does not need this treatment/);
  await pass(gm, 1);
  await table.settled();
  await roll(cyr, "Cyr", "setBone", 20, choice);
  await expect.poll(() => woundOf(gm, "Bram")).toMatchObject({ setWell: true });
});

test("a wounded character rolls to bind from the wound, with a better healer's help", async ({ table }) => {
  const [gm, bram] = [await table.join("gm"), await table.join("bram")];
  await gather(gm, "Bram", "Cyr");
  await wound(gm, "Bram", "cut");
  const sheet = await screen.openSheet(bram, "Bram");
  await button(sheet, "Roll to bind").click();
  const dialog = screen.windowTitled(bram, "Skill roll");
  await expect(dialog.getByRole("status")).toContainText(/10\s+needed/);
  await dialog.getByLabel("Working with").selectOption({ index: 1 });
  await expect(dialog.getByRole("status")).toContainText(/Helper of level/);
  await scriptDice(bram, [[20, 5]]);
  await button(dialog, "Roll").click();
  await expect(button(sheet, "Roll to bind")).toBeHidden();
  expect((await woundOf(bram, "Bram")).treatedAt).toBe(0);
});

test("the GM grants level zero, a skill is split off, and a skill rolls from the hotbar", async ({ table }) => {
  const gm = await table.join("gm");
  await gather(gm, "Cyr");
  const sheet = await sheetTab(gm, "Cyr", "Disciplines");
  await button(sheet, "Grant level 0").click();
  const grants = screen.windowTitled(gm, "Grant level 0");
  await expectPresentable(gm, grants);
  await button(grants, "Grant: Mountaineer").dblclick();
  await expect(button(grants, "Grant: Mountaineer")).toBeHidden();
  await screen.closeWindow(grants);
  await sheet.getByLabel("Mountaineer: level").fill("3,5");
  await gm.keyboard.press("Tab");
  await button(sheet, "Split a skill off Mountaineer").click();
  const splits = screen.windowTitled(gm, "Split a skill");
  await button(splits, "Split off: Climber").click();
  await expect(sheet.getByLabel("Climber: level")).toHaveValue("3.5");
  await expect(sheet.locator(".discipline")).toHaveCount(5);
  await screen.closeWindow(splits);

  await sheet.locator("[data-skill=navigate]").dragTo(screen.hotbarSlot(gm, 1));
  await screen.closeWindow(sheet);
  await expect.poll(() => gm.evaluate(() => game.macros.map(({ name }) => name))).toEqual(["Navigate"]);
  await screen.hotbarSlot(gm, 1).click();
  await expect(screen.lastCard(gm)).toContainText(/Navigate[^]*Needed 9/);
});

test("a species is unfamiliar until it has been ridden for five hours", async ({ table }) => {
  const gm = await table.join("gm");
  await gather(gm, "Ada");
  const sheet = await sheetTab(gm, "Ada", "Disciplines");
  for (const [hours, needed] of [
    [4, 9],
    [5, 4],
  ]) {
    await button(sheet, "Rider").click();
    const editor = screen.windowTitled(gm, "Rider");
    if (hours === 4) await button(editor, "Add a species").click();
    await editor.getByLabel("Hours", { exact: true }).fill(`${hours}`);
    await gm.keyboard.press("Tab");
    await screen.closeWindow(editor);
    await button(sheet, "Roll Ride with options").click();
    const dialog = screen.windowTitled(gm, "Skill roll");
    await dialog.getByRole("combobox", { name: "Mount" }).selectOption(`Species (${hours} h ridden)`);
    await expect(dialog.locator(".saga-figure strong").first()).toHaveText(`${needed}`);
    await screen.closeWindow(dialog);
  }
});

test("a group makes a discipline of its own, with a skill and a preset", async ({ table }) => {
  const odd = `Al's 3" <b>axe</b> [old] & co.`;
  const gm = await table.join("gm");
  await gather(gm, "Ada");
  await gm.evaluate(async () => void (await Item.create({ name: "Diver", type: "discipline" })));
  const editor = await screen.openSheet(gm, "Diver", "items");
  const skill = editor.locator(".saga-own-skill");
  const type = async (label, text) => {
    await skill.getByLabel(label, { exact: true }).fill(text);
    await gm.keyboard.press("Tab");
  };
  await button(editor, "Add a skill").click();
  await type("Name", odd);
  await type("Reference difficulty", "14");
  await skill.getByLabel("Toughness", { exact: true }).check();
  await button(skill, "Add a preset").click();
  await type("Name of the preset", odd);
  await type("Difficulty of the preset", "4");
  await editor.getByText("Include existing skills").click();
  await editor.getByLabel("Sail", { exact: true }).check();
  await expect(editor.getByRole("table")).toContainText("Sail");
  await expectPresentable(gm, editor);
  await screen.closeWindow(editor);

  await gm.evaluate(() => game.system.api.actions.grantDiscipline(game.actors.getName("Ada"), "diver"));
  const sheet = await sheetTab(gm, "Ada", "Disciplines");
  await expect(sheet.locator("[data-skill=sail]")).toContainText("8+");
  await button(sheet, `Roll ${odd} with options`).click();
  const dialog = screen.windowTitled(gm, "Skill roll");
  await dialog.getByRole("checkbox", { name: odd }).check();
  await button(dialog, "Roll").click();
  await expect(screen.lastCard(gm).locator(".saga-card h4")).toHaveText(odd);
  await expect(screen.lastCard(gm)).toContainText("Needed 13");
  await button(sheet, "Diver").click();
  await expect(screen.windowTitled(gm, "Diver")).toContainText("follows the world’s item Diver");
});

test("a discipline that is deleted and granted again comes back with its picks, counted once", async ({ table }) => {
  const gm = await table.join("gm");
  await gather(gm, "Ada");
  const levels = await gm.evaluate(async () => {
    const ada = game.actors.getName("Ada");
    const { grantDiscipline, splitOff } = game.system.api.actions;
    const level = () => ada.items.getName("Ranger").system.discipline.level;
    const before = level();
    for (const key of ["tracker", "hunter", "forager", "camper", "navigator"]) await splitOff(ada, key);
    await ada.items.getName("Ranger").delete();
    await grantDiscipline(ada, "ranger");
    return [before, level()];
  });
  expect(levels).toEqual([1, 1]);
});

test("an untrained skill rolls from the hotbar, and follows later training", async ({ table }) => {
  const gm = await table.join("gm");
  await gather(gm, "Cyr");
  const sheet = await sheetTab(gm, "Cyr", "Disciplines");
  await sheet.getByText("Untrained skills").click();
  await sheet.locator("[data-skill=camp]").dragTo(screen.hotbarSlot(gm, 1));
  await screen.closeWindow(sheet);
  await expect.poll(() => gm.evaluate(() => Object.keys(game.user.hotbar))).toEqual(["1"]);
  await screen.hotbarSlot(gm, 1).click();
  await expect(screen.lastCard(gm)).toContainText(/Camp[^]*Needed 13/i);
  await gm.evaluate(() => game.system.api.actions.grantDiscipline(game.actors.getName("Cyr"), "ranger"));
  await screen.hotbarSlot(gm, 1).click();
  await expect(screen.lastCard(gm)).toContainText(/Camp[^]*Needed 8/i);
  await gm.evaluate(async () => void (await game.actors.getName("Cyr").delete()));
  await screen.hotbarSlot(gm, 1).click();
  await expect(screen.notifications(gm, "warning")).toContainText("is gone");
});

test("the wait after a failure gives away no hidden toughness or difficulty", async ({ table }) => {
  const [gm, bram] = [await table.join("gm"), await table.join("bram")];
  await gather(gm, "Bram", "Guard");
  await table.settled();
  await screen.openTab(gm, "chat");
  await target(bram, "Guard");
  for (const [skill, choice] of [
    ["torture", {}],
    ["openLocks", { secret: true }],
  ]) {
    await roll(bram, "Bram", skill, 1, choice);
    await table.settled();
    await expect(screen.lastCard(bram)).toContainText("The GM knows when");
    await expect(screen.lastCard(bram)).not.toContainText("hours");
    await expect(screen.lastCard(gm)).toContainText(/tried again in \d+ hours/);
  }
});

test("a world of format 1 keeps who has rolled, its own disciplines and presets, and its proposals", async ({
  table,
}) => {
  const stored = structuredClone(savedWorlds.get("0.1.0.json").stored);
  const [climb, request] = ["skillRoll", "skillRequest"].map((kind) =>
    stored.ChatMessage.find(({ type }) => type === kind),
  );
  climb.system.follows = request._id;
  request.system.choice.circumstances = ["Climbing down"];
  const plan = {
    name: "Lúthe",
    species: "elf",
    sex: "female",
    age: 90,
    elfroids: true,
    allocation: { int: 4 },
    purseDollars: 15_000,
  };
  const levels = [{ training: {}, picks: { first: "sorcerer" } }];
  const system = {
    name: "Lúthe",
    actor: null,
    level: 1,
    choices: null,
    plan: { ...plan, levels, spells: ["Hot Stones"] },
  };
  stored.ChatMessage.push({ ...request, _id: "proposal00000000", type: "proposal", system });
  const wizard = stored.Item.find(({ type }) => type === "discipline");
  stored.Item.push({ ...wizard, _id: "diver00000000000", name: "Pearl diver", system: { ...wizard.system, key: "" } });
  const tables = stored.Setting.find(({ key }) => key === "saga.tables");
  const skillCircumstances = ["Climbing down", "Ice"].map((name) => ({ name, skill: "climb", difficulty: 7 }));
  tables.value = JSON.stringify({ ...JSON.parse(tables.value), skillCircumstances });
  await table.restart({ whileStopped: (dataDir) => writeShelves(dataDir, stored) });

  const gm = await table.join("gm");
  const seen = await gm.evaluate(async (climb) => {
    await game.system.api.actions.migrateWorld();
    await game.messages.get(climb).delete();
    await game.items.getName("Pearl diver").update({ name: "Diver" });
    return {
      keys: [game.items.getName("Diver").system.discipline.key, game.items.getName("Animation IV").system.identifier],
      presets: game.settings.get("saga", "tables").skillCircumstances.map(({ name }) => name),
    };
  }, climb._id);
  expect(seen).toEqual({ keys: ["pearlDiver", "animation-iv"], presets: ["climbing-down", "Ice"] });
  await screen.openTab(gm, "chat");
  const card = (text) => screen.chatCards(gm).filter({ hasText: text });
  await expect(card("Roll asked for")).toContainText(/Climbing down\s+Ada\s+Failure/);
  await button(card("Lúthe"), "Open").click();
  const builder = screen.windowTitled(gm, "Character builder");
  await builder.getByText("3. Disciplines").click();
  await expect(builder.getByLabel("Hot Stones (1)")).toBeChecked();
  await builder.getByText("1. Who").click();
  await expect(builder).toContainText("Trains 6 points");
});
