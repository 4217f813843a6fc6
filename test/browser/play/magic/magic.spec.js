import { button, gather, sheetTab, target } from "../../support/adventurers.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

const slotsOf = (sheet) => sheet.locator(".saga-slots > li");
const spellsOf = (sheet) => sheet.locator(".saga-spells");

function act(page, action, actorName, spellName) {
  return page.evaluate(
    async ([action, actorName, spellName]) => {
      const actor = game.actors.getName(actorName);
      const pack = game.packs.get("saga.spells");
      const spell = actor.items.getName(spellName) ?? (await pack.getDocument(pack.index.getName(spellName)._id));
      await game.system.api.actions[action](actor, spell);
    },
    [action, actorName, spellName],
  );
}

test("a wizard prepares, casts, ends and prepares again", async ({ table }) => {
  const [gm, cyr] = [await table.join("gm"), await table.join("cyr")];
  await gather(gm, "Cyr");
  await gm.evaluate(async () => {
    const description = "<p>[[100 + @attributes.int.value]] candles</p>";
    await game.actors.getName("Cyr").items.getName("Flash").update({ system: { description } });
  });
  const sheet = await sheetTab(cyr, "Cyr", "Magic");
  await expect(slotsOf(sheet)).toHaveCount(2);
  await expect(act(cyr, "castSpell", "Cyr", "Flash")).rejects.toThrow(/not prepared/);
  await button(spellsOf(sheet), "Prepare Flash").click();
  await sheet.getByRole("combobox", { name: "Slot 2" }).selectOption("Beguile");
  await expect(slotsOf(sheet)).toContainText(["Prepared", "Prepared"]);
  await expect(act(cyr, "prepareSpell", "Cyr", "Flash")).rejects.toThrow(/No free slot/);

  await button(spellsOf(sheet), "Cast Flash").dblclick();
  await expect(screen.chatCards(cyr)).toContainText([/Casts Flash[^]*110 candles/]);
  const animated = await gm.evaluate(() => {
    const { flags, speaker } = game.messages.contents.at(-1);
    return [fromUuidSync(flags.saga.itemUuid).name, canvas.scene.tokens.get(speaker.token).name];
  });
  expect(animated).toEqual(["Flash", "Cyr"]);
  await expect(slotsOf(sheet)).toContainText(["In effect", "Prepared"]);
  await expectPresentable(cyr, sheet);
  await expectPresentable(cyr, screen.lastCard(cyr));
  await button(sheet, "End Flash").click();
  await expect(slotsOf(sheet)).toContainText(["Spent", "Prepared"]);
  await button(sheet, "Prepare spent slots again").click();
  await expect(slotsOf(sheet)).toContainText(["Prepared", "Prepared"]);
  await expect(screen.chatCards(cyr)).toHaveCount(1);
});

test("one prepared spell cannot be cast twice at once, nor a slot be prepared or emptied in a fight that is on", async ({
  table,
}) => {
  const [gm, cyr] = [await table.join("gm"), await table.join("cyr")];
  await gather(gm, "Cyr");
  await table.settled();
  await act(cyr, "prepareSpell", "Cyr", "Flash");
  const casts = await Promise.allSettled([1, 2].map(() => act(cyr, "castSpell", "Cyr", "Flash")));
  expect(casts.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await screen.addToCombat(gm, "Cyr");
  await gm.evaluate(async () => void (await game.combat.startCombat()));
  await table.settled();
  await expect(act(cyr, "prepareSpell", "Cyr", "Flash")).rejects.toThrow(/not in a fight/);
  await act(gm, "prepareSpell", "Cyr", "Beguile");
  const sheet = await sheetTab(cyr, "Cyr", "Magic");
  await sheet.getByRole("combobox", { name: "Slot 2" }).selectOption("");
  await expect(screen.notifications(cyr, "warning")).toContainText("cannot be emptied in a fight");
  await expect(sheet.getByRole("combobox", { name: "Slot 2" }).locator("option:checked")).toHaveText("Beguile");

  await gm.evaluate(async () => {
    const scene = await Scene.create({ name: "A week later" });
    await scene.createEmbeddedDocuments("Token", [(await game.actors.getName("Cyr").getTokenDocument()).toObject()]);
    await scene.activate();
  });
  await expect.poll(() => cyr.evaluate(() => canvas.scene.name)).toBe("A week later");
  await sheet.getByRole("combobox", { name: "Slot 2" }).selectOption("Flash");
  await expect(spellsOf(sheet)).toContainText(/Flash[^]*1 prepared/);
});

test("a spell over the wizard's intelligence is refused from the list and from a drop", async ({ table }) => {
  const [gm, cyr] = [await table.join("gm"), await table.join("cyr")];
  await gather(gm, "Cyr");
  const sheet = await sheetTab(cyr, "Cyr", "Magic");
  await button(sheet, "Learn a spell").click();
  const list = screen.windowTitled(cyr, "Learn a spell");
  await expect(button(list, "Learn: Animation V")).toBeDisabled();
  await list.getByRole("searchbox").fill("torn");
  await button(list, "Learn: Tornado").click();
  await expect(spellsOf(sheet)).toContainText("Tornado");
  await expect(button(sheet, "Prepare Tornado")).toBeDisabled();
  await screen.closeWindow(list);
  await screen.dragFromCompendium(cyr, "Spells", "Animation V", sheet);
  await expect(screen.notifications(cyr, "warning")).toContainText("over intelligence 10");
  await expect(spellsOf(sheet)).not.toContainText("Animation V");
  await act(gm, "learnSpell", "Cyr", "Animation V");
  await expect(spellsOf(sheet)).toContainText("Animation V");
});

test("Beguile is aimed as a missile, uses its slot only when rolled, and is then an intelligence hazard", async ({
  table,
}) => {
  const [gm, cyr] = [await table.join("gm"), await table.join("cyr")];
  await gather(gm, "Cyr", "Bram");
  await table.settled();
  await act(cyr, "prepareSpell", "Cyr", "Beguile");
  await target(cyr, "Bram");
  const sheet = await sheetTab(cyr, "Cyr", "Magic");
  const dialog = cyr.locator(".saga-window");
  await button(spellsOf(sheet), "Cast Beguile").click();
  await button(dialog, "Cancel").click();
  await expect(dialog).toBeHidden();
  await expect(slotsOf(sheet).first()).toContainText("Prepared");

  await button(spellsOf(sheet), "Cast Beguile").click();
  await scriptDice(cyr, [[20, 2]]);
  await dialog.locator("[type=submit]").click();
  await expect(slotsOf(sheet).first()).toContainText("In effect");
  await table.settled();
  expect(await gm.evaluate(() => game.messages.contents.at(-1).system.toObject().blows[0])).toMatchObject({
    attack: { toHit: { needed: 2 }, damage: null },
    chain: [{ kind: "hazard", level: 15, attribute: "int" }],
  });
});

test("a spell with an assault needs a target, and casts from the hotbar", async ({ table }) => {
  const [gm, cyr] = [await table.join("gm"), await table.join("cyr")];
  await gather(gm, "Cyr", "Bandit");
  await gm.evaluate(async () => {
    const system = { instant: true, assaults: [{ kind: "shock", formidability: 2, power: "18" }] };
    await game.actors.getName("Cyr").items.getName("Flash").update({ system });
  });
  await table.settled();
  await act(cyr, "prepareSpell", "Cyr", "Flash");
  const sheet = await sheetTab(cyr, "Cyr", "Magic");
  await spellsOf(sheet).getByRole("listitem").filter({ hasText: "Flash" }).dragTo(screen.hotbarSlot(cyr, 1));
  await expect.poll(() => cyr.evaluate(() => Object.keys(game.user.hotbar))).toEqual(["1"]);
  await screen.hotbarSlot(cyr, 1).click();
  await expect(screen.notifications(cyr, "warning")).toContainText("Target at least one token");
  await target(cyr, "Bandit");
  await screen.hotbarSlot(cyr, 1).click();
  await expect(screen.lastCard(cyr)).toContainText(/Flash[^]*Bandit[^]*18/);
  await expect(slotsOf(sheet).first()).toContainText("Spent");
  expect(await gm.evaluate(() => fromUuidSync(game.messages.contents.at(-1).flags.saga.itemUuid).name)).toBe("Flash");
});

test("a sorcerer casts without preparing, one spell at a time", async ({ table }) => {
  const gm = await table.join("gm");
  await gather(gm, "Ada");
  await gm.evaluate(() => game.system.api.actions.grantDiscipline(game.actors.getName("Ada"), "sorcerer"));
  for (const spell of ["Flash", "Fear"]) await act(gm, "learnSpell", "Ada", spell);
  const sheet = await sheetTab(gm, "Ada", "Magic");
  await button(sheet, "Cast Flash").click();
  await expect(button(sheet, "End Flash")).toBeVisible();
  await button(sheet, "Cast Fear").click();
  await expect(button(sheet, "End Fear")).toBeVisible();
  await expect(button(sheet, "End Flash")).toBeHidden();

  await button(sheet, "Fear").click();
  const editor = screen.windowTitled(gm, "Fear");
  await expect(editor.getByRole("link")).toBeVisible();
  await expect(editor.getByLabel("In a sorcerer’s repertoire")).toBeChecked();
  await expectPresentable(gm, editor);
  await editor.getByLabel("Link to its rules").fill("javascript:alert(1)");
  await gm.keyboard.press("Tab");
  await expect(editor.getByRole("link")).toBeHidden();
});

test("Cast uses the slot that was clicked, aimed or not", async ({ table }) => {
  const gm = await table.join("gm");
  await gather(gm, "Cyr", "Bram");
  await target(gm, "Bram");
  const sheet = await sheetTab(gm, "Cyr", "Magic");
  for (const spell of ["Flash", "Flash"]) await act(gm, "prepareSpell", "Cyr", spell);
  await button(slotsOf(sheet).first(), "Cast Flash").click();
  await expect(slotsOf(sheet)).toContainText(["In effect", "Prepared"]);
  const again = gm.evaluate(() => {
    const actor = game.actors.getName("Cyr");
    return game.system.api.actions.castSpell(actor, actor.items.getName("Flash"), { slot: 0 });
  });
  await expect(again).rejects.toThrow(/not prepared/);
  await button(sheet, "End Flash").click();
  await expect(slotsOf(sheet)).toContainText(["Spent", "Prepared"]);

  for (const name of ["Slot 1", "Slot 2"]) await sheet.getByRole("combobox", { name }).selectOption("Beguile");
  await expect(button(slotsOf(sheet), "Cast Beguile")).toHaveCount(2);
  await button(slotsOf(sheet).first(), "Cast Beguile").click();
  await gm.locator(".saga-window [type=submit]").click();
  await expect(slotsOf(sheet)).toContainText(["In effect", "Prepared"]);
});
