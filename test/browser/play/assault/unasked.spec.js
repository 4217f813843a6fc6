import { card, encounter, expectPoints, join, points, send, stage } from "../../support/fight.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";
import { BULLET, damageOf, enlist, GUARD, lastAttack, statusesOf, strike } from "../pool/cast.js";

const creature = (dp) => ({ dodgePolicy: "ask", armor: 0, hp: { max: 50 }, dp: { max: dp } });
const press = (within, name) => within.getByRole("button", { name }).click();
const standing = (page, name) =>
  page.evaluate((name) => who(name).system.record.flatMap(({ undone, change }) => (undone ? [] : change.kind)), name);

test("a GM's creature gives its one possible answer once, and what is left is answered in one click", async ({
  table,
}) => {
  const [ada, first] = await join(table, "ada", "gm");
  await stage(table, first, [
    { from: "Bandit", name: "Orc", tokens: ["Orc 1", "Orc 2"], system: creature(0) },
    { from: "Bandit", name: "Chief", tokens: ["Chief 1", "Chief 2"], system: creature(2) },
    { from: "Bandit", name: "Lurker", system: creature(0), hidden: true },
    { from: "Bandit", name: "Dog", owner: "Ada", system: creature(2) },
  ]);
  await table.leave(first);
  const early = await send(table, ada, ["Orc 1", "Dog"], { power: 3, formidability: 3 });
  const [gm, twin, assistant] = await join(table, "gm", "gm", "assistant");

  await test.step("a GM who joins later answers, in two tabs and beside another GM", async () => {
    await expectPoints(ada, "Orc 1", { hp: 47 });
    await send(table, assistant, "Orc 2", { power: 4 }, { kind: "risk", depth: 1, level: 21, power: 1 });
    await expectPoints(ada, "Orc 2", { hp: 45 });
    await table.settled();
    expect([await standing(ada, "Orc 1"), await standing(ada, "Orc 2")]).toEqual([["take"], ["take", "resist"]]);
    expect(await standing(ada, "Dog"), "a player is asked even so").toEqual([]);
    await Promise.all([table.leave(twin), table.leave(assistant)]);
  });

  await test.step("an undo waits for a click, even after a reload", async () => {
    await press(await card(gm, early), "Undo");
    await table.settled();
    await table.reload(gm);
    await table.settled();
    expect(await points(gm, "Orc 1")).toMatchObject({ hp: 50 });
    await expect((await card(gm, early)).getByRole("button", { name: "Take: 3 hp (50 → 47)" })).toHaveCount(2);
  });

  await test.step("a player's area asks about a hidden token", async () => {
    const blast = await send(table, ada, ["Lurker", "Orc 2"], { power: 5 });
    await expectPoints(gm, "Orc 2", { hp: 40 });
    await press(await card(gm, blast), "Not there");
    await expect(await card(gm, blast)).toContainText("Not there.");
    await send(table, gm, "Lurker", { power: 1 });
    await expectPoints(gm, "Lurker", { hp: 49 });
  });

  await test.step("the last dodging point leaves no more to ask", async () => {
    const id = await send(table, gm, "Chief 1", { power: 6, formidability: 2 }, { power: 7 });
    expect(await standing(gm, "Chief 1")).toEqual([]);
    await press(await card(gm, id), /^Dodge: 2 dp/);
    await expectPoints(gm, "Chief 1", { hp: 43, dp: 0 });
  });

  await test.step("a player dodges the worst that they can pay for, and takes the rest", async () => {
    const id = await send(table, gm, "Dog", { power: 9, formidability: 2 }, { power: 5 }, { power: 6 });
    await expect((await card(ada, id)).getByRole("button", { name: "Dodge all" })).toBeDisabled();
    await press(await card(ada, id), "Dodge the worst 2 2 dp, 9 hp");
    await expectPoints(ada, "Dog", { hp: 41, dp: 0 });
  });

  await test.step("the GM answers for all their creatures, and for no player", async () => {
    await gm.evaluate(() => game.system.api.actions.changePoints(who("Chief 1"), "dp", { to: 2 }));
    await encounter(table, gm, "Chief 1", "Chief 2", "Dog");
    await send(table, gm, ["Chief 1", "Chief 2", "Dog"], { power: 2 });
    await (await screen.openTab(gm, "combat")).getByRole("button", { name: "Dodge all" }).first().click();
    for (const name of ["Chief 1", "Chief 2"]) await expectPoints(gm, name, { dp: 1 });
    await table.settled();
    expect(await points(gm, "Dog")).toMatchObject({ hp: 41 });
  });
});

test("with dice pools the GM's characters roll Willpower and take what they cannot dodge", async ({ table }) => {
  const [gm, twin] = await join(table, "gm", "gm");
  const [bullet] = await enlist(gm, BULLET, { owner: "Ada", columns: [1] });
  const [one, two] = await enlist(gm, GUARD, { columns: [2, 3] });
  await screen.openTab(gm, "chat");
  const failEveryDie = () => void (CONFIG.Dice.randomUniform = () => 0.99);
  const stab = async (targets) => {
    await strike(gm, bullet, targets, [6, 6, 6, 6, 6, 1, 1]);
    await gm.evaluate(failEveryDie);
    await table.settled();
  };
  const kinds = (id) =>
    gm.evaluate(
      (id) =>
        canvas.scene.tokens.get(id).actor.system.record.flatMap(({ undone, change }) => (undone ? [] : change.kind)),
      id,
    );
  await twin.evaluate(failEveryDie);

  await stab([one, two]);
  await press(lastAttack(gm), "Roll all");
  for (const id of [one, two]) {
    await expect.poll(() => statusesOf(gm, id)).toEqual(["unconscious", "useless"]);
    expect([await damageOf(gm, id), await kinds(id)]).toEqual([{ rightEye: 4 }, ["dodge", "blow", "willpower"]]);
  }
  await expect(lastAttack(gm)).toContainText("Went down.");

  await stab(one);
  await expect(lastAttack(gm)).toContainText("Did not dodge.");
  await press(lastAttack(gm), "Undo");
  await table.settled();
  await expect(lastAttack(gm).getByRole("button", { name: "Take the blow" })).toBeVisible();

  const [wary] = await enlist(gm, { ...GUARD, system: { dodgePolicy: "always" } }, { columns: [4] });
  await table.leave(twin);
  await strike(gm, bullet, wary, [6, 1, 1, 1, 1, 1, 1, 6, 1, 1]);
  await expect(lastAttack(gm)).toContainText("Dodged");
});
