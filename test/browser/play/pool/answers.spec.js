import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";
import { BULLET, d6s, damageOf, enlist, GUARD, lastAttack, press, statusesOf, strike } from "./cast.js";

const ONE_SUCCESS = [6, 1, 1, 1, 1, 1, 1];
const THREE_SUCCESSES = [6, 6, 6, 1, 1, 1, 1];

const dodgesOf = (page, id) =>
  page.evaluate(
    (id) => canvas.scene.tokens.get(id).actor.system.record.filter(({ change }) => change.dodge).length,
    id,
  );

test("an attack is answered exactly once, whoever clicks and whenever", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const [bullet] = await enlist(gm, BULLET, { owner: "Ada", columns: [1] });
  const [niobe] = await enlist(
    gm,
    { ...BULLET, name: "Niobe", system: { attributes: { body: 9 } } },
    { owner: "Bram", columns: [2] },
  );
  const [guard, twin] = await enlist(gm, GUARD, { columns: [3, 4] });
  const [ada, bram] = [await table.join("ada"), await table.join("bram")];
  for (const page of [gm, ada, bram]) await screen.openTab(page, "chat");
  const attackNiobe = async (faces) => {
    await strike(ada, bullet, niobe, faces);
    await table.settled();
    await expect(lastAttack(bram).getByRole("button", { name: "Dodge with" })).toBeVisible();
  };

  await test.step("a player dodges a player, once for a double click, and a tie is a dodge", async () => {
    await attackNiobe(ONE_SUCCESS);
    await expect(lastAttack(ada).getByRole("button")).toHaveCount(0);
    await d6s(bram, 6, 1, 1, 1, 1, 1);
    await lastAttack(bram).getByRole("button", { name: "Dodge with" }).dblclick();
    await expect(lastAttack(ada)).toContainText("Dodged");
    await table.settled();
    expect([await dodgesOf(gm, niobe), await damageOf(gm, niobe)]).toEqual([1, {}]);
  });

  await test.step("the GM moves a hit, and undo reopens the attack and leaves later damage", async () => {
    await attackNiobe(THREE_SUCCESSES);
    await press(lastAttack(bram), "Don't dodge");
    await expect(lastAttack(bram)).toContainText("The GM is choosing");
    await press(lastAttack(gm), "Head");
    await press(lastAttack(gm), "Move the hit");
    await press(lastAttack(gm), "Neck");
    await expect.poll(() => damageOf(bram, niobe)).toEqual({ neck: 3 });
    await bram.evaluate(
      (id) => game.system.api.actions.changeAreaDamage(canvas.scene.tokens.get(id).actor, "neck", { by: 2 }),
      niobe,
    );
    await press(lastAttack(bram), "Undo");
    await expect(lastAttack(ada)).toContainText("An earlier answer was undone");
    expect(await damageOf(ada, niobe)).toEqual({ neck: 2 });
    await press(lastAttack(bram), "Other dice");
    const window = screen.windowTitled(bram, "Dodge: Niobe");
    await window.getByRole("textbox", { name: "Dice" }).fill("3@2");
    await expect(window).toContainText("12.5% to dodge");
    await d6s(bram, 4, 5, 6);
    await press(window, /Roll$/);
    await expect(lastAttack(ada)).toContainText("Dodged");
  });

  await gm.evaluate(() => game.settings.set("saga", "poolLocation", "dice"));
  const takeOnTorso = async (page, card) => {
    await scriptDice(page, [[4, 1]]);
    await press(card, "Don't dodge");
  };

  await test.step("two owners answer one attack over a slow link, and it lands once", async () => {
    await attackNiobe(ONE_SUCCESS);
    const { outgoing, incoming } = await table.link(bram);
    for (const lane of [outgoing, incoming]) lane.hold();
    await takeOnTorso(bram, lastAttack(bram));
    await expect.poll(() => outgoing.waiting).toBeGreaterThan(0);
    await takeOnTorso(gm, lastAttack(gm));
    await expect(lastAttack(ada)).toContainText("Torso");
    for (const lane of [outgoing, incoming]) lane.release();
    await table.settled();
    await expect(lastAttack(bram)).toContainText("Torso");
    for (const page of [gm, bram]) await expect.poll(() => damageOf(page, niobe)).toEqual({ neck: 2, torso: 1 });
  });

  await test.step("answers to two attacks cross, and both land", async () => {
    await attackNiobe(ONE_SUCCESS);
    await attackNiobe(ONE_SUCCESS);
    const { outgoing, incoming } = await table.link(bram);
    for (const lane of [outgoing, incoming]) lane.hold();
    await takeOnTorso(bram, lastAttack(bram));
    await expect.poll(() => outgoing.waiting).toBeGreaterThan(0);
    await takeOnTorso(gm, screen.chatCards(gm).nth(-2));
    await expect(screen.chatCards(ada).nth(-2)).toContainText("Torso");
    for (const lane of [outgoing, incoming]) lane.release();
    await table.settled();
    for (const page of [gm, bram]) await expect.poll(() => damageOf(page, niobe)).toEqual({ neck: 2, torso: 3 });
  });

  await test.step("two tokens of one guard are two defenders", async () => {
    await strike(ada, bullet, [guard, twin], THREE_SUCCESSES);
    await expect(lastAttack(gm).locator("[data-defender]")).toHaveCount(2);
    await scriptDice(gm, [[6, 1]]);
    await press(lastAttack(gm).locator("[data-defender]").first(), "Don't dodge");
    await expect.poll(() => damageOf(ada, guard)).toEqual({ head: 2 });
    await expect(lastAttack(ada).locator("[data-defender]").last()).toContainText("Yet to dodge");
    expect(await damageOf(gm, twin)).toEqual({});
    expect(await gm.evaluate(() => game.actors.getName("Vampire").system.hurts)).toEqual([]);
  });

  await test.step("with no GM, a waiting hit survives a reload and the defender rolls its location", async () => {
    await gm.evaluate(() => game.settings.set("saga", "poolLocation", "gm"));
    await attackNiobe(THREE_SUCCESSES);
    await press(lastAttack(bram), "Don't dodge");
    await table.settled();
    await table.reload(bram);
    await screen.openTab(bram, "chat");
    await expect(lastAttack(bram)).toContainText("The GM is choosing");
    await table.leave(gm);
    await scriptDice(bram, [[6, 6]]);
    await press(lastAttack(bram), "Let the dice pick");
    await expect(lastAttack(ada)).toContainText("Left foot: hurt");
  });
});

test("an undo is no second roll of the dodge, the location or Willpower", async ({ table }) => {
  const gm = await table.join("gm");
  const [bullet] = await enlist(gm, BULLET, { owner: "Ada", columns: [1] });
  const [guard] = await enlist(gm, GUARD, { columns: [2] });
  await gm.evaluate(() => game.settings.set("saga", "poolLocation", "dice"));
  const ada = await table.join("ada");
  for (const page of [gm, ada]) await screen.openTab(page, "chat");
  await strike(gm, guard, bullet, [6, 6, 6, 1]);
  const card = lastAttack(ada);
  const dodge = async (...faces) => {
    await d6s(ada, ...faces);
    await press(card, "Dodge with");
    await expect(card).toContainText("Head: useless");
  };
  const undo = async (page) => {
    await press(lastAttack(page), "Undo");
    await expect(card.getByRole("button", { name: "Dodge with" })).toBeVisible();
    expect(await damageOf(ada, bullet)).toEqual({});
  };

  await dodge(1, 1, 1, 1, 1, 1, 1);
  await undo(ada);
  await dodge();
  expect(await damageOf(ada, bullet)).toEqual({ head: 6 });

  await d6s(ada, 1, 1, 1);
  await press(card, "Willpower");
  await expect.poll(() => statusesOf(ada, bullet)).toContain("unconscious");
  await expect(card.getByRole("button", { name: "Undo" })).toHaveCount(0);
  const undoByMacro = () =>
    ada.evaluate((id) => {
      const attack = game.messages.contents.findLast(({ type }) => type === "poolAttack");
      return game.system.api.actions.undoPoolAnswer(attack, canvas.scene.tokens.get(id).actor.uuid);
    }, bullet);
  await expect(undoByMacro()).rejects.toThrow("only the GM can undo");
  const sheet = await screen.openSheet(ada, "Bullet");
  await sheet.getByRole("tab", { name: "Body" }).click();
  await expect(sheet.locator(".changes li")).toHaveCount(2);
  await expect(sheet.locator(".changes").getByRole("button")).toHaveCount(0);
  await screen.closeWindow(sheet);
  await screen.openTab(ada, "chat");
  await expect(screen.lastCard(ada)).toContainText("Falls unconscious");
  await undo(gm);
  await expect(screen.lastCard(ada)).not.toContainText("Falls unconscious");
  await expect.poll(() => statusesOf(ada, bullet)).toEqual([]);

  await strike(gm, guard, bullet, [6, 1, 1, 1]);
  await table.settled();
  await screen.setRollMode(gm, "blind");
  await d6s(gm, 6, 6, 2, 1, 1, 1);
  await press(lastAttack(gm), "Dodge with");
  await expect(card).toContainText("Dodged");
  await expect(undoByMacro()).rejects.toThrow("only the GM can undo");
});

test("private rolls stay private, and still reach the defender @both", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const [bullet] = await enlist(gm, BULLET, { owner: "Ada", columns: [1] });
  const [guard] = await enlist(gm, GUARD, { columns: [2] });
  const [ada, bram] = [await table.join("ada"), await table.join("bram")];
  for (const page of [ada, bram]) await screen.openTab(page, "chat");

  for (const mode of ["public", "gm", "blind", "self"]) {
    await screen.setRollMode(gm, mode);
    await strike(gm, guard, bullet, [6, 6, 1, 1]);
    const audiences = await gm.evaluate(async (id) => {
      const { actor } = canvas.scene.tokens.get(id);
      const { actions } = game.system.api;
      await actions.rollPool(actor, { attribute: "wit", needed: 1 });
      await actions.setConscious(actor, true);
      await actions.changeAreaDamage(actor, "torso", { to: 0 });
      await actions.changeAreaDamage(actor, "torso", { to: 4 });
      await actions.rollWillpower(actor);
      return game.messages.contents.slice(-3).map(({ type, whisper, blind }) => [type, whisper.length > 0, blind]);
    }, guard);
    const audience = [mode !== "public", mode === "blind"];
    expect(audiences).toEqual(["poolAttack", "poolRoll", "poolRoll"].map((type) => [type, ...audience]));
    await table.settled();
    await expect(screen.chatCards(ada).nth(-3)).toContainText(/2 successes[^]*Dodge with 3@6/);
    if (mode === "public") continue;
    await expect(screen.chatCards(ada).nth(-3)).not.toContainText("Sword");
    for (const place of [-3, -2, -1]) {
      await expect(screen.chatCards(bram).nth(place).locator(".message-content")).toHaveText("A private roll.");
    }
  }

  await test.step("a private dodge of a public attack shows its outcome and not its dice", async () => {
    await gm.evaluate((id) => game.system.api.actions.setConscious(canvas.scene.tokens.get(id).actor, true), guard);
    await strike(ada, bullet, guard, ONE_SUCCESS);
    await table.settled();
    await d6s(gm, 6, 6, 1);
    await press(lastAttack(gm), "Dodge with");
    await expect(lastAttack(gm)).toContainText("Dodge: 2 successes");
    await expect(lastAttack(ada).locator("[data-defender]")).toHaveText(/^\s*Guard\s+Dodged\s*$/);
  });

  await test.step("a hidden token is not named", async () => {
    await gm.evaluate(async (id) => void (await canvas.scene.tokens.get(id).update({ hidden: true })), guard);
    await screen.setRollMode(gm, "public");
    await strike(gm, guard, bullet, [6, 6, 6, 6]);
    await expect(lastAttack(ada)).toContainText("4 successes");
    await expect(lastAttack(ada)).not.toContainText("Guard");
  });

  for (const page of [ada, bram]) expect(await page.locator("#chat").innerHTML()).not.toContain("Vampire");
});

test("the sheet and the tracker prompt for each step, and keep a foe's injuries secret @both", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const [bullet] = await enlist(gm, BULLET, { owner: "Ada", columns: [1] });
  await enlist(gm, { name: "Niobe" }, { columns: [3] });
  const [guard] = await enlist(gm, GUARD, { columns: [2] });
  const ada = await table.join("ada");
  const gmTracker = await screen.addToCombat(gm, "Bullet", "Guard");
  const sheet = await screen.openSheet(ada, "Bullet");
  const tracker = await screen.openTab(ada, "combat");

  await test.step("the defender dodges on the sheet, and the GM places the hit in the tracker", async () => {
    await strike(gm, guard, bullet, [6, 6, 1, 1]);
    await expect(sheet.getByRole("button", { name: "Dodge 2 successes now" })).toBeVisible();
    await expectPresentable(ada, sheet);
    await d6s(ada, 1, 1, 1);
    await press(sheet, "Dodge 2 successes now");
    await expect(tracker).toContainText("The GM is choosing");
    await expect(lastAttack(ada).locator("[data-defender] dt")).toHaveText(["Dexterity 3@6"]);
    await expect(gmTracker.locator("[data-area]")).toHaveText([/Vitals/, /Right arm/, /Left arm/]);
    await expectPresentable(gm, gmTracker);
    await press(gmTracker, "Left arm");
    await expect(tracker).toContainText("Left arm: useless");
  });

  await test.step("undoing the hit on the sheet reopens the attack for all to see", async () => {
    await sheet.getByRole("tab", { name: "Body" }).click();
    await press(sheet, "Undo: Hit");
    await expect(lastAttack(gm)).toContainText("An earlier answer was undone");
    await expect(tracker.getByRole("button", { name: "Dodge 2 successes" })).toBeVisible();
    expect(await damageOf(gm, bullet)).toEqual({});
  });

  await test.step("a dropped weapon goes last, and an attack is first offered at a foe", async () => {
    await screen.dragFromCompendium(ada, "Dice-pool Weapons", "Bow", sheet, { targetPosition: { x: 700, y: 650 } });
    await screen.closeWindow(screen.windowTitled(ada, "Bullet"));
    const weapons = () => ada.evaluate(() => game.actors.getName("Bullet").system.weapons.map(({ name }) => name));
    await expect.poll(weapons).toEqual(["Dagger", "Bow"]);
    await press(await screen.openSheet(ada, "Bullet"), "Attack: Dagger");
    await expect(screen.windowTitled(ada, "Attack: Dagger").locator("option")).toHaveText([/Guard/, /Niobe/, /Nobody/]);
  });

  await test.step("a player sees that the guard has fallen, and not where he is hurt", async () => {
    await gm.evaluate(async (id) => {
      const { actor } = canvas.scene.tokens.get(id);
      await game.system.api.actions.changeAreaDamage(actor, "neck", { to: 7 });
      await game.system.api.actions.setConscious(actor, false);
    }, guard);
    await expect(gmTracker).toContainText("Unconscious. Neck: crippled.");
    await expect(tracker).toContainText("Unconscious.");
    await expect(tracker).not.toContainText("Neck");
  });
});

test("a target that is left over strikes neither the attacker nor, unasked, an ally", async ({ table }) => {
  const gm = await table.join("gm");
  const [bullet] = await enlist(gm, BULLET, { columns: [1] });
  const [niobe] = await enlist(gm, { ...BULLET, name: "Niobe" }, { columns: [2] });
  await enlist(gm, GUARD, { columns: [3] });
  const useDaggerOn = (id) =>
    gm.evaluate(async (id) => {
      canvas.tokens.get(id).setTarget(true);
      await game.system.api.actions.useItem(game.actors.getName("Bullet").system.weapons[0].uuid);
      return game.messages.size;
    }, id);
  const window = screen.windowTitled(gm, "Attack: Dagger");

  await expect(strike(gm, bullet, bullet, ONE_SUCCESS)).rejects.toThrow("The attacker is the target");
  expect(await useDaggerOn(bullet)).toBe(0);
  await expect(window.getByRole("combobox").locator("option:checked")).toHaveText("Guard");
  await screen.closeWindow(window);
  expect(await useDaggerOn(niobe)).toBe(0);
  await window.locator("[type=submit]").click();
  await expect(window).toHaveCount(0);
  expect(await useDaggerOn(niobe)).toBe(2);
});
