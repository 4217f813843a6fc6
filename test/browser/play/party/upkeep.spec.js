import { button } from "../../support/adventurers.js";
import { diaryLines } from "../../support/diary.js";
import { join, stage } from "../../support/fight.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

const DAY = 86_400;

test("a newcomer is of the party, a hireling is paid and has the share that is set, and time leaves its marks", async ({
  table,
}) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada", system: { age: 34, purseDollars: 0 } },
    { from: "Dara", name: "Porter", system: { purseDollars: 0 } },
    { from: "Hippogriff" },
  ]);
  await gm.evaluate(() => Actor.create({ name: "The Company", type: "party", system: { purseDollars: 500 } }));
  await stage(table, gm, [{ from: "Bram", owner: "Bram", system: { purseDollars: 0 } }]);
  await expect(screen.notifications(gm, "info")).toContainText("Bram has joined The Company");
  const sheet = await screen.openSheet(gm, "The Company");
  await sheet.getByLabel("Who joins").selectOption({ label: "Porter" });
  await button(sheet, "Hire").click();
  await expect(sheet.locator("[data-member] .saga-link").filter({ hasText: /^\w+$/ })).toHaveText([
    "Ada",
    "Bram",
    "Porter",
  ]);
  await sheet.getByRole("button", { name: "Award" }).click();
  await expect(gm.locator(".saga-award tr:has(:checked)")).toHaveText([/Ada/, /Bram/]);
  await screen.closeWindow(gm.locator(".saga-award"));

  await gm.evaluate(async () => {
    const system = { hoursToMaster: 100, hoursPractised: 2 };
    await Item.create({ name: "Staff sling", type: "weapon", system }, { parent: who("Ada") });
    await game.system.api.actions.setMount(who("Ada"), who("Hippogriff"));
    await game.system.api.actions.hire(who("Porter"), { dollars: 0 });
    await game.time.advance(360 * 86_400);
  });
  await table.settled();
  await sheet.getByLabel("Porter: wage").fill("10");
  await sheet.getByLabel("Porter: period").selectOption("hour");
  const state = () =>
    gm.evaluate(() => ({
      age: who("Ada").system.age,
      sling: who("Ada").items.getName("Staff sling").system.hoursPractised,
      saddle: who("Ada").itemTypes.discipline.flatMap(({ system }) => system.mounts.map(({ hours }) => hours)),
      purses: [game.actors.getName("The Company"), ...["Ada", "Porter"].map(who)].map(
        ({ system }) => system.purseDollars,
      ),
    }));
  const before = { age: 34, sling: 2, saddle: [], purses: [500, 0, 0] };
  expect(await state()).toEqual(before);

  await sheet.getByRole("button", { name: "Pass time" }).click();
  const time = screen.windowTitled(gm, "Pass time");
  await time.getByLabel("Days", { exact: true }).check();
  await time.getByLabel("A journey").check();
  await expect(time).toContainText("Staff sling: 2 → 12 of 100 hours");
  await expect(time).toContainText(/In the saddle \(hippogriff\): 0 → 80 hours/i);
  await expect(time).toContainText("Turns 35. Attribute points to give up: 1");
  await expect(time).toContainText("Wages: $493.15. The party's purse is short: $54.79 stays owed");
  await expectPresentable(gm, time);
  await time.locator("[type=submit]").click();
  await expect.poll(state).toEqual({ age: 35, sling: 12, saddle: [80], purses: [6.85, 0, 493.15] });
  await expect(sheet).toContainText("Is owed $54.79");
  await expectPresentable(gm, sheet);
  await gm.evaluate(() => game.system.api.actions.undoTime());
  expect(await state()).toEqual(before);
  expect(await diaryLines(gm)).toEqual(["The party hired Porter."]);

  await test.step("a calendar that is set to another era ages nobody and pays nothing", async () => {
    await gm.evaluate((seconds) => game.time.advance(seconds), 2400 * 365 * DAY);
    await table.settled();
    await gm.evaluate(() => game.system.api.actions.passTime({ seconds: 60 }));
    expect(await state()).toEqual(before);
  });

  await sheet.getByLabel("Porter: percent").fill("50");
  await sheet.getByRole("tab", { name: "Goods" }).click();
  await sheet.getByRole("button", { name: "Share" }).click();
  await screen.windowTitled(gm, "Share").locator("[type=submit]").click();
  await expect.poll(state).toMatchObject({ purses: [0, 200, 100] });

  await test.step("a day's foraging yields a ration, once, with an undo", async () => {
    await scriptDice(gm, [[20, 20]]);
    await gm.evaluate(async () => {
      await who("Ada").items.getName("Rations")?.delete();
      await game.system.api.actions.rollSkill(who("Ada"), "forage");
    });
    await screen.closeWindow(sheet);
    await screen.openTab(gm, "chat");
    const rations = () => gm.evaluate(() => who("Ada").items.getName("Rations")?.system.quantity ?? 0);
    for (const [name, count] of [
      ["Add a day's ration", 1],
      ["Undo", 0],
      ["Add a day's ration", 1],
    ]) {
      await button(screen.lastCard(gm), name).click();
      await expect.poll(rations).toBe(count);
    }
    await expect(button(screen.lastCard(gm), "Add a day's ration")).toHaveCount(0);
  });
});

test("a fallen foe neither fills nor stops the night, and a dice-pool world rests its own by the hour", async ({
  table,
}) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada", system: { dp: { value: 0 } } },
    { from: "Bandit", tokens: ["Bandit 1", "Bandit 2"] },
  ]);
  await gm.evaluate(async () => {
    const cut = { id: "cut", kind: "cut", severity: 9, time: 0, felled: true };
    for (const bandit of ["Bandit 1", "Bandit 2"].map(who))
      await bandit.update({ system: { hp: { value: 2 - bandit.system.hp.max }, wounds: [cut] } });
  });
  const night = await screen.openTool(gm, "A night's rest");
  await expect(night.locator("tbody th")).toHaveText(["Ada"]);
  await expect(night).toContainText("Fallen foes who die of their wounds: 2 × Bandit");
  await night.getByLabel("Nobody stands guard").check();
  await expect(night.getByLabel("Ada slept unafraid")).toBeChecked();
  await night.locator("[type=submit]").click();
  const state = () => [game.time.worldTime, who("Ada").system.dp.value > 0, who("Bandit 2").statuses.has("dead")];
  await expect.poll(() => gm.evaluate(state)).toEqual([8 * 3600, true, true]);

  const after = await gm.evaluate(async () => {
    const { changeAreaDamage, passTime } = game.system.api.actions;
    await game.settings.set("saga", "game", "pool");
    const data = {
      name: "Pat",
      type: "poolCharacter",
      ownership: who("Ada").ownership,
      system: { attributes: { body: 4 } },
    };
    const pat = await Actor.create(data);
    const party = await Actor.create({ name: "The Watch", type: "party" });
    await changeAreaDamage(pat, "torso", { by: 7 });
    for (const hours of [36, 36, 16, 16, 16]) await passTime({ seconds: hours * 3600 });
    return [party.system.members.map((uuid) => fromUuidSync(uuid).name), pat.system.harm.hurts[0].damage];
  });
  expect(after).toEqual([["Pat"], 2]);
});

test("a unanimous vote waits for all players, a deleted voter counts for none, and lines need no GM", async ({
  table,
}) => {
  const [ada, bram] = await join(table, "ada", "bram");
  const call = (question, terms) =>
    ada.evaluate(
      async ([question, kind]) => {
        const absent = [game.users.getName("Cyr").id];
        return (await game.system.api.actions.callVote(question, { kind, absent })).id;
      },
      [question, terms],
    );
  const cast = (page, id, approves) =>
    page.evaluate(
      ([id, approves]) => game.system.api.actions.castVote(game.messages.get(id), approves),
      [id, approves],
    );
  const votes = { Amend: ["unanimous", true], Tie: ["majority", false], Carry: ["majority", true] };
  for (const [question, [kind, approves]] of Object.entries(votes)) {
    const id = await call(question, kind);
    await table.settled();
    await Promise.all([cast(ada, id, true), cast(bram, id, approves)]);
  }
  await screen.openTab(ada, "chat");
  const verdicts = screen.chatCards(ada).getByRole("status");
  await expect(verdicts).toHaveText([/So far 2 for, 0/, /So far 1 for, 1/, /Carried/]);
  await expect(screen.chatCards(ada).first().locator(".saga-ballots .grow")).toHaveText([
    "GM",
    "Ada",
    "Bram",
    "Cyr",
    "Dara",
  ]);

  // There is no diary yet, so the line has waited for a GM.
  const [gm] = await join(table, "gm");
  await expect.poll(() => diaryLines(bram)).toEqual(["A vote was carried: “Carry”"]);
  await gm.evaluate(() => game.users.getName("Cyr").delete());
  await expect(verdicts).toHaveText([/So far 2 for, 0/, /Not carried: 1 for, 1/, /Carried/]);
  await table.settled();
  await table.leave(gm);
  await ada.waitForFunction(() => !game.users.activeGM);
  const id = await ada.evaluate(async () => (await game.system.api.actions.callVote("Again")).id);
  await table.settled();
  await Promise.all([cast(ada, id, true), cast(bram, id, true)]);
  await table.settled();
  expect(await diaryLines(bram)).toEqual([
    "A vote was carried: “Carry”",
    "A vote was not carried: “Tie”",
    "A vote was carried: “Again”",
  ]);
});
