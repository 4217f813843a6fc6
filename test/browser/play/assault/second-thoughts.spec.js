import {
  answer,
  attackDialog,
  card,
  encounter,
  expectPoints,
  join,
  nextRound,
  phases,
  row,
  send,
  stage,
  strike,
} from "../../support/fight.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

const MISS = [[20, 1]];
const undo = (page, id) => page.evaluate((id) => game.system.api.actions.undoAnswer(game.messages.get(id)), id);

test("an undo is no reroll, no peek at a poison, and takes its consequences with it", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }]);

  const heavy = await send(table, gm, "Ada", { power: 16 });
  for (const dice of [
    [
      [20, 20],
      [20, 1],
    ],
    [
      [20, 1],
      [20, 20],
    ],
  ]) {
    await scriptDice(ada, dice);
    await answer(ada, heavy, "take");
    expect(await ada.evaluate(() => who("Ada").system.wounds)).toMatchObject([{ severity: 20, conscious: false }]);
    await undo(ada, heavy);
  }

  const poisoned = await send(table, gm, "Ada", { power: 1 }, { kind: "risk", depth: 1, level: 25, power: 4 });
  await answer(ada, poisoned, "take");
  await expect(undo(ada, poisoned)).rejects.toThrow("only the GM can undo");
  await answer(ada, poisoned, "resist", "0.1");
  await expectPoints(gm, "Ada", { hp: 10 });
  await undo(gm, poisoned);
  await expectPoints(ada, "Ada", { hp: 15 });

  await test.step("a shock behind a failed secret roll reaches her chat log", async () => {
    const trap = await send(table, gm, "Ada", { kind: "risk", level: 25, secret: true }, { depth: 1, power: 3 });
    await expect(await card(ada, trap)).toContainText("Take: 3 hp");
    await expect(await card(ada, trap)).not.toContainText("Risk");
  });

  await test.step("she cannot offer terms to her own fall, and a macro cannot post a card that breaks", async () => {
    const fall = await ada.evaluate(
      async () => (await game.system.api.actions.sendFall({ metres: 2, targets: [who("Ada")] })).id,
    );
    await expect(await card(ada, fall)).toContainText("Take:");
    await expect(await card(ada, fall)).not.toContainText("Offer terms");
    await expect(send(table, gm, "Ada", { kind: "hazard", attribute: "INT" })).rejects.toThrow(
      "attribute must be one of",
    );
  });

  await test.step("neither an old injury nor a windless world is a free cure", async () => {
    await gm.evaluate(() => game.system.api.actions.passTime({ seconds: 30 * 86_400 }).then(() => {}));
    await table.settled();
    await gm.evaluate(async () => {
      await who("Ada").update({ "system.hp.value": 3, "system.dp.value": 0 });
      await game.settings.set("saga", "maeonWind", 0);
      await game.time.advance(4);
      await game.system.api.actions.changePoints(who("Ada"), "hp", { by: -1 });
      await game.settings.set("saga", "maeonWind", 1);
    });
    await table.settled();
    await expectPoints(ada, "Ada", { hp: 2, dp: 0 });
  });
});

test("a typed wound that is undone comes back with the same dice, once", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }]);
  const wound = async (severity) => {
    await scriptDice(ada, [
      [20, severity],
      [20, 1],
    ]);
    return ada.evaluate(async () => {
      await game.system.api.actions.changePoints(who("Ada"), "hp", { to: Math.min(0, who("Ada").system.hp.value - 1) });
      return who("Ada").system.wounds.map(({ severity }) => severity);
    });
  };
  expect(await wound(20)).toEqual([20]);
  const sheet = await screen.openTokenSheet(ada, "Ada");
  await sheet.getByText("Recent changes").click();
  await sheet.getByRole("button", { name: /^Undo/ }).click();
  await expectPoints(ada, "Ada", { hp: 15 });
  expect(await wound(1)).toEqual([20]);
  expect(await wound(2)).toEqual([20, 2]);
});

test("a javelin earns the first strike while it stabs, and not while it is thrown", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Ada", at: [1, 1] },
    { from: "Sentry", at: [2, 1], system: { accuracy: -10 } },
  ]);
  await gm.evaluate(async () => {
    const pack = game.packs.get("saga.weapons");
    const source = (await pack.getDocument(pack.index.getName("Javelin")._id)).toObject();
    const [javelin] = await who("Ada").createEmbeddedDocuments("Item", [
      foundry.utils.mergeObject(source, { system: { quantity: 3 } }),
    ]);
    await game.system.api.actions.equip(who("Ada"), javelin);
  });
  await encounter(table, gm);
  const expectHerPhase = async (phase) => {
    await nextRound(table, gm, 2, 1);
    await expect.poll(async () => (await phases(gm))[0]).toEqual([phase, "Ada"]);
  };
  await expectHerPhase("Party: rolled 2");
  await strike(table, gm, "Ada", "Sentry", MISS, { item: "Javelin", mode: "melee", adjustment: -30 });
  await expectHerPhase("First strike: no roll needed");
  await strike(table, gm, "Ada", "Sentry", MISS, { item: "Javelin", mode: "missile", adjustment: -30 });
  await expectHerPhase("Party: rolled 2");
  await strike(table, gm, "Sentry", "Ada", MISS, { mode: "melee" });
  await expectHerPhase("First strike: no roll needed");
});

test("first strike, memory and group attacks follow the fight as it changes", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada", at: [1, 1] },
    { from: "Bandit chief", token: "Chief", at: [2, 1], system: { accuracy: 10 } },
    { from: "Sentry", tokens: ["Near", "Far"], at: [18, 1], system: { accuracy: 0 } },
  ]);
  await strike(table, ada, "Ada", "Near", MISS, { adjustment: -3, formidability: 2 });
  await encounter(table, gm);
  await nextRound(table, gm, 1, 2);

  await test.step("a new encounter keeps the trade and forgets the adjustments", async () => {
    expect((await strike(table, ada, "Ada", "Chief", MISS)).needed).toBe(15);
  });

  await test.step("creatures out of reach shoot, once a round, and never at their own side", async () => {
    const group = () =>
      gm.evaluate(async () =>
        (await game.system.api.actions.groupAttack([who("Near"), who("Far")])).system.blows.map(
          ({ attack, target }) => [attack.choice.mode, target.name],
        ),
      );
    await screen.targetTokens(gm, "Chief");
    await expect(group()).rejects.toThrow("no opponent yet");
    await screen.targetTokens(gm, "Ada");
    await scriptDice(gm, [...MISS, ...MISS]);
    expect(await group()).toEqual(Array(2).fill(["missile", "Ada"]));
    await expect(group()).rejects.toThrow("already attacked");
  });

  await test.step("her buttons do not follow an opponent into hiding", async () => {
    await gm.evaluate(() =>
      tokenNamed("Chief")
        .update({ hidden: true })
        .then(() => {}),
    );
    await expect(await row(ada, "Chief")).toHaveCount(0);
    await (await row(ada, "Ada")).getByRole("button", { name: "Choose an attack" }).click();
    await expect(screen.notifications(ada, "warning")).toHaveText(/Target a token first/);
    await expect(attackDialog(ada)).toHaveCount(0);
    await gm.evaluate(() =>
      tokenNamed("Chief")
        .update({ hidden: false })
        .then(() => {}),
    );
  });

  await test.step("one who drops out no longer denies her the first strike, but a bow does", async () => {
    const id = await send(table, gm, "Chief", { power: 12 });
    await scriptDice(gm, [
      [20, 1],
      [20, 20],
    ]);
    await answer(gm, id, "take");
    await nextRound(table, gm, 1, 2);
    await expect.poll(async () => (await phases(gm))[0]).toEqual(["First strike: no roll needed", "Ada"]);
    await gm.evaluate(() => game.system.api.actions.equip(who("Ada"), who("Ada").items.getName("Medium bow")));
    await nextRound(table, gm, 1, 2);
    await expect.poll(async () => (await phases(gm)).at(-1)).toEqual(["Party: rolled 1", "Ada"]);
  });

  await test.step("a sleeper is surprised, and a deleted token is no target", async () => {
    await gm.evaluate(() =>
      who("Near")
        .toggleStatusEffect("asleep")
        .then(() => {}),
    );
    expect(await strike(table, gm, "Ada", "Near", MISS, { item: "Sword" })).toMatchObject({
      mode: "surprise",
      needed: 1,
    });
    const late = gm.evaluate(async () => {
      const target = await tokenNamed("Far").delete();
      await game.system.api.actions.attack(who("Ada"), { target });
    });
    await expect(late).rejects.toThrow("has been deleted");
  });
});

test("a linked NPC stays hidden when the GM attacks from another scene", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada" },
    { from: "Bram", token: "Stranger", hidden: true },
  ]);
  await gm.evaluate(async () => void (await (await Scene.create({ name: "Elsewhere" })).view()));
  const { id } = await strike(table, gm, "Stranger", "Ada", MISS);
  await expect(await card(ada, id)).toContainText("Someone unseen → Ada");
  await expect(await card(ada, id)).not.toContainText(/Bram|Stranger/);
});

test("a target engages those who were selected with it, however slowly the system loads", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Ada", at: [1, 1] },
    { from: "Bram", at: [1, 3] },
    { from: "Bandit", tokens: ["Red", "Grey"] },
  ]);
  let load;
  const held = new Promise((resolve) => (load = resolve));
  let asked = false;
  await gm.route("**/engage-*.mjs", (route) => {
    asked = true;
    return held.then(() => route.continue());
  });
  await table.reload(gm);
  await gm.evaluate(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const combatants = canvas.scene.tokens.map(({ id, actorId }) => ({
      tokenId: id,
      sceneId: canvas.scene.id,
      actorId,
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
  });
  for (const [bandit, victim] of [
    ["Red", "Ada"],
    ["Grey", "Ada"],
    ["Grey", "Bram"],
  ]) {
    await screen.selectTokens(gm, bandit);
    await screen.targetTokens(gm, victim);
  }
  await screen.selectTokens(gm);
  await expect.poll(() => asked).toBe(true);
  load();
  await expect(await row(gm, "Red")).toContainText("Ada");
  await expect(await row(gm, "Grey")).toContainText("Bram");
});

test("the last of two quick targets is the opponent, and a blow never follows a later target", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Ada", at: [1, 1] },
    { from: "Bram", at: [1, 3] },
    { from: "Sentry", at: [2, 2] },
  ]);
  await screen.selectTokens(gm, "Sentry");
  await screen.targetTokens(gm, "Ada");
  let load;
  const held = new Promise((resolve) => (load = resolve));
  await gm.route("**/group-attack-*.mjs", (route) => held.then(() => route.continue()));
  await (await screen.openToolbox(gm)).locator("[data-tool=group]").click();
  await gm.evaluate(() => void tokenNamed("Bram").object.setTarget(true));
  load();
  await expect(screen.notifications(gm, "warning")).toContainText("Your targets changed");
  expect(await gm.evaluate(() => game.messages.size)).toBe(0);
  await screen.closeWindow(screen.windowTitled(gm, "SAGA tools"));

  await encounter(table, gm);
  await screen.targetTokens(gm, "Ada");
  await expect(await row(gm, "Sentry")).toContainText("Ada");
  const { outgoing } = await table.link(gm);
  outgoing.hold();
  for (const name of ["Bram", "Ada"]) await screen.targetTokens(gm, name);
  table.writes.length = 0;
  outgoing.release();
  await table.settled();
  expect(table.writes.filter(({ type }) => type === "Combatant")).toHaveLength(2);
  await expect(await row(gm, "Sentry")).toContainText("Ada");
});

test("the GM's target engages selected creatures, and no player's character", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada", at: [1, 1] },
    { from: "Bram", at: [1, 3] },
    { from: "Sentry", at: [2, 2] },
  ]);
  await encounter(table, gm);
  await screen.selectTokens(gm, "Ada", "Bram");
  await screen.targetTokens(gm, "Sentry");
  await expect(await row(gm, "Bram")).toContainText("Sentry");
  await table.settled();
  await expect(await row(gm, "Ada")).not.toContainText("Sentry");
});

test("a repeated attack asks before it first strikes an ally", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Ada", at: [1, 1] },
    { from: "Bram", at: [1, 2] },
    { from: "Sentry", at: [2, 1] },
  ]);
  await strike(table, gm, "Ada", "Sentry", MISS);
  const repeatAt = (name) =>
    gm.evaluate(async (name) => {
      await game.system.api.actions.repeatAttack(who("Ada"), undefined, { target: tokenNamed(name) });
      return game.messages.size;
    }, name);
  expect([await repeatAt("Sentry"), await repeatAt("Bram")]).toEqual([2, 2]);
  await attackDialog(gm).locator("[type=submit]").click();
  await expect(attackDialog(gm)).toHaveCount(0);
  expect(await repeatAt("Bram")).toBe(4);
});
