import { answer, expectPoints, join, send, stage, strike } from "../../support/fight.js";
import { expectPresentable } from "../../support/looks.js";
import { showSheet } from "../../support/sheets.js";
import { expect, scriptDice, test } from "../../support/table.js";

const falls = (page) =>
  page.evaluate(() =>
    game.messages.filter(({ system }) => system.title === "A fall from the saddle").map(({ id }) => id),
  );
const isRiding = (page) => page.evaluate(() => who("Ada").system.mount.riding);

test("a bought horse powers the charge, counts as a species, and throws its rider once when it falls", async ({
  table,
}) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada", at: [2, 2], system: { purseDollars: 30_000 } },
    { from: "Bandit", at: [3, 2], system: { dodgePolicy: "ask" } },
  ]);
  const sheet = await showSheet(ada, await ada.evaluate(() => who("Ada").uuid));
  await ada.evaluate(async () => {
    const pack = game.packs.get("saga.gear");
    await game.system.api.actions.buy(who("Ada"), await pack.getDocument(pack.index.getName("War horse")._id));
  });
  await sheet.getByLabel("Mount", { exact: true }).selectOption("War horse (bought)");
  await expect(sheet.locator(".saga-mount")).toContainText(/hp, strength \d+, carries \d+ of \d+ kg/);
  await table.settled();
  await expectPresentable(ada, sheet);
  const owned = () => [game.actors.getName("War horse").isOwner, who("Ada").items.getName("War horse")?.name ?? null];
  expect(await ada.evaluate(owned)).toEqual([true, null]);
  await gm.evaluate(async () => {
    const horse = game.actors.getName("War horse");
    await horse.update({ system: { attributes: { str: { value: 20 } }, hp: { max: 30 }, armor: 0, heightM: 2.5 } });
    await canvas.scene.createEmbeddedDocuments("Token", [
      (await horse.getTokenDocument({ x: 200, y: 300 })).toObject(),
    ]);
  });
  await table.settled();

  await test.step("the charge has its strength, unless it is overloaded", async () => {
    const gain = await ada.evaluate(() => 20 - who("Ada").system.attributes.str.value);
    const power = await ada.evaluate(() => who("Ada").system.stance.power.total);
    await ada.evaluate(() =>
      game.system.api.actions.openAttack(who("Ada"), undefined, { target: tokenNamed("Bandit") }),
    );
    const dialog = ada.locator(".saga-attack-window");
    await dialog.getByLabel("Charg").check();
    await expect(dialog.locator("[name='choice.power']")).toHaveAttribute("placeholder", String(power + gain));
    await dialog.getByRole("button", { name: "Cancel" }).click();
    await gm.evaluate(() => void who("War horse").update({ system: { carriesKg: 50 } }));
    await expect(sheet.locator(".saga-mount")).toContainText("Overloaded");
    await expect(strike(table, ada, "Ada", "Bandit", [], { charging: true })).rejects.toThrow("too much to charge");
  });

  await test.step("an unfamiliar species is 5 harder to ride", async () => {
    const needed = async (species) => {
      await gm.evaluate((species) => who("War horse").update({ system: { species } }).then(Boolean), species);
      await table.settled();
      await scriptDice(ada, [[20, 20]]);
      return ada.evaluate(async () => (await game.system.api.actions.rollSkill(who("Ada"), "ride")).system.needed);
    };
    expect((await needed("wyvern")) - (await needed(""))).toBe(5);
  });

  const [second] = await join(table, "gm");
  const blow = await send(table, gm, "War horse", { power: "35" });
  await answer(ada, blow, "take");
  await expect.poll(() => isRiding(ada)).toBe(false);
  await table.settled();
  const [fall, ...others] = await falls(second);
  expect(others).toEqual([]);
  const { hp, massKg } = await ada.evaluate(() => ({
    hp: who("Ada").system.hp.value,
    massKg: who("Ada").system.massKg,
  }));
  await answer(ada, fall, "take");
  await expectPoints(gm, "Ada", { hp: hp - Math.round((massKg * 10 * 2.5) / 250) });
  await sheet.getByLabel("Riding").click();
  await expect(ada.locator("#notifications")).toContainText("War horse is down");

  await gm.evaluate((id) => game.system.api.actions.undoAnswer(game.messages.get(id)), blow);
  await expect.poll(() => isRiding(ada)).toBe(true);
  await expectPoints(gm, "Ada", { hp });
  expect(await falls(gm)).toEqual([]);

  await gm.evaluate(() => void game.actors.getName("War horse").delete());
  await expect.poll(() => isRiding(ada)).toBe(false);
  expect(await falls(gm)).toEqual([]);
});

test("a fall from the air is longer, and goes with the mount's wound unless a later step holds it", async ({
  table,
}) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada" },
    { from: "War horse", system: { hp: { max: 30 }, armor: 0, heightM: 2, dodgePolicy: "ask" } },
  ]);
  const { hp, massKg } = await gm.evaluate(async () => {
    await game.system.api.actions.setMount(who("Ada"), who("War horse"));
    await tokenNamed("War horse").update({ elevation: 3 });
    await who("Ada").modifyTokenAttribute("hp", 10);
    return { hp: who("Ada").system.hp.value, massKg: who("Ada").system.massKg };
  });
  const undo = (id) => gm.evaluate((id) => game.system.api.actions.undoAnswer(game.messages.get(id)), id);
  const graze = await send(table, gm, "War horse", { power: "20" });
  await answer(gm, graze, "take");
  await answer(gm, await send(table, gm, "War horse", { power: "15" }), "take");
  await expect.poll(() => isRiding(gm)).toBe(false);
  const [fall] = await falls(gm);
  await answer(gm, fall, "take");
  await expectPoints(gm, "Ada", { hp: hp - Math.round((massKg * 10 * (3 + 2)) / 250) });

  await gm.evaluate(async (fall) => {
    await game.system.api.actions.classifyWound(who("Ada"), who("Ada").system.wounds[0].id, "cut");
    await game.messages.get(fall).delete();
  }, fall);
  await expect(undo(graze)).rejects.toThrow(/That threw Ada from the saddle.*Undo it first: Wound made a cut/);
  await expectPoints(gm, "War horse", { hp: -5 });

  const sheet = await showSheet(gm, await gm.evaluate(() => who("Ada").uuid));
  const step = await gm.evaluate(() => who("Ada").system.record.at(-1).id);
  await sheet.locator(`[data-action=undoEntry][data-id="${step}"]`).dispatchEvent("click");
  await table.settled();
  await undo(graze);
  await expect.poll(() => isRiding(gm)).toBe(true);
  await expectPoints(gm, "Ada", { hp });
  await expectPoints(gm, "War horse", { hp: 15 });
});

test("a mount that falls with no GM throws its rider once, wherever the link is cut", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada" },
    { from: "War horse", owner: "Ada" },
  ]);
  await table.leave(gm);
  await ada.waitForFunction(() => !game.users.activeGM);
  const setHp = (to) => ada.evaluate((to) => who("War horse").modifyTokenAttribute("hp", to).then(Boolean), to);
  await table.cutAfterEveryWrite(ada, {
    async prepare() {
      await setHp(10);
      await ada.evaluate(() => game.system.api.actions.setMount(who("Ada"), who("War horse")));
    },
    act: () => setHp(-1),
    async check({ writes }) {
      await expect.poll(() => isRiding(ada)).toBe(false);
      expect(await falls(ada)).toHaveLength(writes);
    },
  });
});
