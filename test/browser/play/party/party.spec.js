import { button } from "../../support/adventurers.js";
import { expectPoints, join, stage } from "../../support/fight.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

const DAY = 86_400;

/** Ada has 30 rations and training drugs, Bram 10 rations, and the stash 6. Pat plays the dice pool, and is hurt. */
async function setOut(table, gm) {
  await stage(table, gm, [
    { from: "Ada", owner: "Ada", system: { species: "elf", trainingDrugs: true, purseDollars: 15_000 } },
    { from: "Bram", owner: "Bram", system: { hp: { value: 2 }, dp: { value: 0 }, nightsAwake: 1 } },
  ]);
  await gm.evaluate(async () => {
    const pack = game.packs.get("saga.gear");
    const rations = (await pack.getDocument(pack.index.getName("Rations")._id)).toObject();
    const pat = await Actor.create({ name: "Pat", type: "poolCharacter", ownership: who("Ada").ownership });
    await game.system.api.actions.changeAreaDamage(pat, "torso", { by: 2 });
    const party = await Actor.create({ name: "The Company", type: "party" });
    for (const [holder, quantity] of [
      [who("Ada"), 30],
      [who("Bram"), 10],
      [party, 6],
    ]) {
      await holder.items.getName("Rations")?.delete();
      await Item.create({ ...rations, system: { ...rations.system, quantity } }, { parent: holder });
    }
  });
  await table.settled();
}

const state = (page) =>
  page.evaluate(() => {
    const [ada, bram, pat, party] = ["Ada", "Bram", "Pat", "The Company"].map((name) => game.actors.getName(name));
    const count = ({ items }) => items.filter(({ name }) => name === "Rations").map(({ system }) => system.quantity);
    return {
      time: game.time.worldTime,
      rations: [ada, bram, party].flatMap(count),
      purse: ada.system.purseDollars,
      str: Math.round(100 * ada.system.exact.str) / 100,
      bram: [bram.system.hp.value, bram.system.dp.value, bram.system.nightsAwake],
      pat: pat.system.harm.hurts.length,
      asleep: game.actors.getName("Bram").statuses.has("asleep"),
      areas: (game.release.generation < 14 ? canvas.scene.templates : canvas.scene.regions).size,
      cards: game.messages.filter(({ type }) => type === "report").length,
    };
  });

test("a party shows its members as far as each may see them, and the tools start from it", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await setOut(table, gm);
  await stage(table, gm, [{ from: "Cyr", name: "Spy", token: "Guide" }]);
  await gm.evaluate(() => who("Guide").update({ prototypeToken: { name: "Guide" } }));
  const [his, hers] = [await screen.openSheet(gm, "The Company"), await screen.openSheet(ada, "The Company")];
  const member = (sheet, name) => sheet.locator("[data-member]", { hasText: name });

  await his.getByLabel("Who joins").selectOption({ label: "Spy" });
  await button(his, "Add to the party").click();
  await expect(member(hers, "Guide")).toHaveText(/^\s*Guide\s*$/);
  await expect(member(hers, "Bram")).toHaveText(/^\s*Bram\s*$/);
  await expect(member(hers, "Pat")).toContainText("Torso: 2 damage.");
  await expect(member(hers, "Ada")).toContainText("$15000");
  await expect(member(his, "Bram")).toContainText(/2\/\d+\s*Hit points/);
  await expect(member(his, "Spy")).toContainText(/level 1\s*Wizard 1.*Accuracy\s*\d+\s*Armor/s);
  await gm.evaluate(() => game.system.api.actions.changePurse(who("Ada"), -14_978.5));
  await expect(member(hers, "Ada")).toContainText("$21.50");
  await gm.evaluate(() => who("Ada").toggleStatusEffect("poisoned"));
  await expect(member(hers, "Ada")).toContainText("Poisoned");
  await expectPresentable(gm, his);

  await button(his, "Take Bram out of the party").click();
  await expect(member(hers, "Bram")).toHaveCount(0);
  await his.getByRole("button", { name: "Award" }).click();
  const ticked = gm.locator(".saga-award tr:has(:checked)");
  await expect(ticked).toHaveText([/Ada/, /Spy/]);
});

test("a journey has one preview, does what it shows, and is undone whole @both", async ({ table }) => {
  const [gm, bram] = await join(table, "gm", "bram");
  await setOut(table, gm);
  await gm.evaluate(async () => {
    const area = { shape: "circle", sizeM: 1, widthM: null };
    const system = { aim: "area", area, conditions: ["asleep"], duration: { unit: "day", amount: 2 } };
    const pipe = await Item.create(
      { name: "Dream pipe", type: "gear", system: { ...system, quantity: 2, packed: false } },
      { parent: who("Ada") },
    );
    const { x, y } = tokenNamed("Bram");
    const placed = { ...area, sceneId: canvas.scene.id, x: x + 50, y: y + 50, direction: 0 };
    await game.system.api.actions.use(who("Ada"), pipe, { placed, targets: [tokenNamed("Bram")] });
  });
  await table.settled();
  const before = await state(gm);
  expect(before).toMatchObject({ asleep: true, areas: 1 });
  const road = await screen.openTool(gm, "Pass time");
  const row = (name) => road.locator("tr", { has: gm.getByRole("rowheader", { name }) });
  await road.getByLabel("How long").fill("1");
  await road.getByRole("radio", { name: "Months" }).check();
  await expect(road).toContainText("It is 1 January, year 0, 0:00. It will be 31 January, year 0, 0:00.");
  await expect(road.getByLabel("Bram slept unafraid")).toBeChecked();
  await road.getByRole("radio", { name: "A journey" }).check();
  await expect(road.getByLabel("Bram slept unafraid")).not.toBeChecked();
  await road.getByLabel("Bram slept unafraid").check();
  await road.getByLabel("Bram: training").selectOption("train");
  await road.getByLabel("Bram: hours a week on STR").fill("9");
  await expect(row("Bram")).toContainText("0 to 5");
  await road.getByLabel("Ada: training").selectOption("idle");
  await expect(row("Bram")).toContainText(/Rations eaten: 16 \(6 from the stash\)\s*Days without food: 14/);
  await expect(row("Bram"), "with the toughness that sleep gives back").toContainText("2 → 13 of 13");
  await expect(row("Ada")).toContainText("Drugs: $10000");
  await expect(row("Pat")).toContainText("Torso 2 → 0");
  await expect(road).toContainText("Bram: Dream pipe, after 2 days");
  await expectPresentable(gm, road);
  await road.getByLabel("Bram: training").selectOption("keep");
  await road.locator("[type=submit]").click();
  await expect(road).toHaveCount(0);
  await table.settled();

  const full = await gm.evaluate(() => [who("Bram").system.hp.max, who("Bram").system.dp.max, 0]);
  // Her four points of training sink over a gaining period of a year and a half.
  const str = Math.round(100 * (before.str - 4 * (1 - Math.exp(-30 / 365 / 1.5)))) / 100;
  expect(await state(bram)).toEqual({
    time: 30 * DAY,
    rations: [0, 0, 0],
    purse: 5000,
    str,
    bram: full,
    pat: 0,
    asleep: false,
    areas: 0,
    cards: 1,
  });
  await screen.openTab(bram, "chat");
  await expect(screen.lastCard(bram)).toContainText("Days without food: 14");
  await expect(screen.lastCard(bram)).not.toContainText("Drugs");

  await bram.evaluate(async () => void (await who("Bram").items.getName("Rations").delete()));
  await screen.openTab(gm, "chat");
  await button(screen.lastCard(gm), "Undo").click();
  await expect.poll(() => state(bram)).toEqual(before);
});

test("a journey and its undo are finished wherever the link is cut", async ({ table }) => {
  test.slow();
  const [gm] = await join(table, "gm");
  await setOut(table, gm);
  const travel = () =>
    gm.evaluate(async (seconds) => {
      const road = { rations: true, drugs: true, unafraid: true, members: { [who("Ada").uuid]: { effort: {} } } };
      await game.system.api.actions.passTime({ seconds, road });
    }, 30 * DAY);
  const undo = () => gm.evaluate(() => game.system.api.actions.undoTime());
  const before = await state(gm);
  await travel();
  const after = await state(gm);
  expect(after).toMatchObject({ time: 30 * DAY, rations: [0, 0, 0], purse: 5000, pat: 0 });

  await table.cutAfterEveryWrite(gm, {
    prepare: undo,
    act: travel,
    check: async () => expect(await state(gm)).toEqual(after),
  });
  await table.cutAfterEveryWrite(gm, {
    prepare: ({ writes }) => writes > 1 && travel(),
    act: undo,
    check: async () => expect(await state(gm)).toEqual(before),
  });

  await test.step("if the food is gone by then, all that was spent comes back and no time passes", async () => {
    const [bram] = await join(table, "bram");
    await table.cutAfter(gm, 1, travel);
    await bram.evaluate(async () => void (await who("Bram").items.getName("Rations").update({ "system.quantity": 9 })));
    await table.reload(gm);
    await expect(screen.notifications(gm, "warning")).toContainText("Bram no longer has the rations");
    await table.settled();
    expect(await state(gm)).toEqual({ ...before, rations: [30, 9, 6] });
  });
});

test("drugs that a player pays for leave a receipt, and a gift that crosses the payment counts", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await setOut(table, gm);
  const { incoming } = await table.link(gm);
  incoming.hold();
  await ada.evaluate(() => game.system.api.actions.payForDrugs(who("Ada")));
  const gift = gm.evaluate(() => game.system.api.actions.changePurse(who("Ada"), 7));
  await gm.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  incoming.release();
  await gift;
  await expect.poll(async () => (await state(ada)).purse).toBe(5007);
  await screen.openTab(gm, "chat");
  await expect(screen.lastCard(gm)).toContainText("$10,000 was taken out of the purse of Ada.");
});

test("a typed thief rests, idles, carries coin and eats like anyone else", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }]);
  const thief = (read) => gm.evaluate(`(${read})(game.actors.getName("Thief"), game.system.api.actions)`);
  await gm.evaluate(async () => {
    const attributes = { str: { value: 8 }, dex: { value: 6 }, tou: { value: 3 }, int: { value: 0 } };
    const system = { attributes, level: 10, dp: { value: 1 }, purseDollars: 50_000 };
    const actor = await Actor.create({ name: "Thief", type: "character", system, prototypeToken: { actorLink: true } });
    await canvas.scene.createEmbeddedDocuments("Token", [
      (await actor.getTokenDocument({ x: 100, y: 100 })).toObject(),
    ]);
  });
  const stay = await screen.openTool(gm, "Pass time");
  await stay.getByLabel("How long").fill("30");
  await stay.getByRole("radio", { name: "Days" }).check();
  await expect(stay).toContainText("1 → 13 of 13");
  await stay.locator("[type=submit]").click();
  await expectPoints(gm, "Thief", { dp: 13 });

  await thief((actor, { varyAttributes }) => varyAttributes(actor, {}, 1200));
  expect(await thief(({ system }) => system.lasting)).toEqual({ str: 4, dex: 3, tou: 1, int: 0 });
  await thief((actor, { varyAttributes }) => varyAttributes(actor, { str: 6 }, 1200));
  expect(await thief(({ system }) => system.lasting.str)).toBe(10);

  expect(await thief(({ system }) => system.kit.baggageKg)).toBe(5);
  await thief(async (actor) => void (await actor.update({ system: { coinPacked: false } })));
  expect(await thief(({ system }) => system.kit.baggageKg)).toBe(0);

  const left = await thief(async (actor, { passTime }) => {
    const food = await Item.create({ name: "New gear", type: "gear" }, { parent: actor });
    await food.update({ name: "Rations", system: { quantity: 5 } });
    await Actor.create({ name: "The Gang", type: "party", system: { members: [actor.uuid] } });
    await passTime({ seconds: 3 * 86_400, road: { rations: true } });
    return food.system.quantity;
  });
  expect(left).toBe(2);
});

test("players vote once each on one card, with no GM and with the caller gone", async ({ table }) => {
  const [ada, bram, otherTab] = await join(table, "ada", "bram", "bram");
  const question = 'No <b>demons</b> for "miles"?';
  const call = await screen.openTool(ada, "Call a vote");
  await call.locator("[type=submit]").click();
  await expect(screen.notifications(ada, "warning")).toContainText("A vote needs a question");
  await call.getByLabel("The question").fill(question);
  await call.getByRole("checkbox").first().check();
  await expectPresentable(ada, call);
  await call.locator("[type=submit]").click();
  for (const page of [ada, bram, otherTab]) await screen.openTab(page, "chat");
  const [hers, his] = [screen.lastCard(ada), screen.lastCard(bram)];
  await expect(his).toContainText(question);
  await expect(his).toContainText("it needs 2 of 3");

  await button(hers, "No").click();
  await expect(his).toContainText("So far 0 for, 1 against");
  await expectPresentable(bram, his);
  await table.settled();
  await table.leave(ada);
  await button(his, "Yes").dblclick();
  await expect(screen.lastCard(otherTab)).toContainText("So far 1 for, 1 against");
  await expect(screen.lastCard(otherTab).getByRole("button", { name: "Yes" })).toHaveCount(0);
  const again = otherTab.evaluate(() => game.system.api.actions.castVote(game.messages.contents[0], false));
  await expect(again).rejects.toThrow("voted on that already");

  const [gm] = await join(table, "gm");
  await screen.openTab(gm, "chat");
  await button(screen.lastCard(gm), "Yes").click();
  await expect(his).toContainText("Carried: 2 for, 1 against");
  await table.settled();
  const stored = () => game.messages.map(({ system }) => Object.values(system.ballots).sort());
  expect(await bram.evaluate(stored)).toEqual([[false, true, true]]);
});
