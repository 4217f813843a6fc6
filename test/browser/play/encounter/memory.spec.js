import { savedWorlds, writeShelves } from "../../../saved-worlds/shelves.js";
import {
  answer,
  attackDialog,
  encounter,
  give,
  join,
  nextRound,
  phases,
  row,
  send,
  stage,
  strike,
} from "../../support/fight.js";
import { clearChatLog, exportData, importData } from "../../support/foundry.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

const MISS = [[20, 1]];
const BANDITS = ["Red", "Grey", "Tall"];
const clock = (page) => page.evaluate(() => game.time.worldTime);
const ticked = (page) =>
  page.evaluate(() => game.combat.combatants.filter(({ acted }) => acted).map(({ name }) => name));

/** What an attack would need and why, or why it is refused. Nothing is rolled. */
async function preview(page, attacker, target) {
  await page.evaluate(
    ([a, t]) => game.system.api.actions.openAttack(who(a), undefined, { target: tokenNamed(t) }),
    [attacker, target],
  );
  const text = await attackDialog(page).locator(".saga-parts, .saga-notice").allTextContents();
  await attackDialog(page).getByRole("button", { name: "Cancel" }).click();
  await expect(attackDialog(page)).toHaveCount(0);
  return text.join(" ");
}

test("a fight does not depend on the chat log, and tires until its fighters have rested", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada", at: [1, 1] },
    { from: "Bram", name: "Dara", at: [9, 9] },
    { from: "Bandit", tokens: BANDITS, at: [2, 1] },
  ]);
  await give(gm, "Dara", "weapons", "Crossbow", { minStr: null });
  await give(gm, "Dara", "gear", "Crossbow bolts");
  await encounter(table, gm);
  await gm.evaluate(async (bandits) => {
    const { attack } = game.system.api.actions;
    for (let round = 1; round <= 12; round++) {
      await game.combat.nextRound();
      await attack(who("Ada"), { target: tokenNamed("Red"), adjustment: -50 });
      for (const name of round === 1 ? bandits : [])
        await attack(who(name), { target: tokenNamed("Ada"), adjustment: -50 });
    }
    await attack(who("Dara"), {
      target: tokenNamed("Red"),
      itemId: who("Dara").items.getName("Crossbow").id,
      adjustment: -50,
    });
  }, BANDITS);
  await nextRound(table, gm, 2, 1);

  await test.step("clearing the log changes nothing", async () => {
    const fight = async () => [
      await preview(gm, "Grey", "Ada"),
      await preview(gm, "Ada", "Red"),
      await preview(gm, "Dara", "Red"),
      await phases(gm),
    ];
    const before = await fight();
    expect(before.slice(0, 3)).toEqual(
      ["3 against one−10", "Tired after 12 rounds+2", "reloaded until round 16"].map(expect.stringContaining),
    );
    await clearChatLog(gm);
    await table.reload(gm);
    expect(await fight()).toEqual(before);
    await nextRound(table, gm, 2, 1);
    expect(await phases(gm)).toEqual(before[3]);
  });

  await test.step("deleting her own card gives her no second blow", async () => {
    const { id } = await strike(
      table,
      ada,
      "Ada",
      "Red",
      [
        [20, 20],
        [10, 1],
      ],
      { adjustment: -5 },
    );
    await answer(gm, id, "take");
    await ada.evaluate(async (id) => void (await game.messages.get(id).delete()), id);
    await table.settled();
    table.writes.length = 0;
    await (await row(ada, "Ada")).getByRole("button", { name: "Attack with Ada" }).click();
    await expect(attackDialog(ada)).toContainText("already attacked in this round");
    await screen.closeWindow(attackDialog(ada));
    expect(table.writes).toEqual([]);
    expect(await ticked(gm)).toEqual(["Ada"]);
  });

  await test.step("ending the encounter warns of a waiting shock, and offers a minute for each round", async () => {
    await send(table, gm, "Ada", { power: 1 });
    const end = async () => {
      await (await screen.openTab(gm, "combat")).getByRole("button", { name: "End the encounter" }).click();
      return screen.windowTitled(gm, "End the encounter");
    };
    const dialog = await end();
    await expect(dialog).toContainText("still waiting (1)");
    await expectPresentable(gm, dialog);
    await dialog.locator("[data-action=yes]").click();
    await gm.waitForFunction(() => !game.combats.size);
    await gm.evaluate(async () => void (await game.time.advance(-365 * 86_400)));
    await table.settled();
    await gm.evaluate(async () => void (await game.time.advance(180)));
    await encounter(table, gm);
    // She struck in 13 rounds and only defended in one, and has rested for three minutes.
    expect(await preview(gm, "Ada", "Red")).toContain("Tired after 11 rounds");

    await nextRound(table, gm, 2, 1);
    const before = await clock(gm);
    await (await end()).getByRole("button", { name: "End and rest 11 min" }).click();
    await expect.poll(() => clock(gm)).toBe(before + 660);
    expect(await preview(gm, "Ada", "Red")).not.toContain("Tired");
  });
});

test("each round keeps its own dice and ticks, and encounters side by side share the clock", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Bram", at: [1, 1] },
    { from: "Cyr" },
    { from: "Bandit", tokens: ["Red", "Grey"], system: { accuracy: 5 } },
  ]);
  await encounter(table, gm, "Bram", "Red");
  const step = async (name) => {
    await gm.evaluate(async (name) => void (await game.combat[name]()), name);
    await table.settled();
  };
  await nextRound(table, gm, 3, 3);
  const { id } = await strike(table, gm, "Bram", "Red", [
    [20, 20],
    [10, 10],
  ]);
  await scriptDice(gm, [
    [20, 20],
    [20, 1],
  ]);
  await answer(gm, id, "take");
  await nextRound(table, gm, 6, 1);
  await (await row(gm, "Bram")).getByRole("button", { name: "Pass for Bram" }).click();
  await expect(await row(gm, "Red")).toContainText("out of the fight");
  const cards = await gm.evaluate(() => game.messages.size);

  await step("previousRound");
  await expect.poll(() => phases(gm)).toEqual([["Simultaneous: tied on 3", "Bram", "Red"]]);
  await expect(await row(gm, "Red")).toContainText("strikes this round");
  await strike(table, gm, "Red", "Bram", MISS);
  expect(await ticked(gm)).toEqual(["Bram", "Red"]);
  await step("nextRound");
  await expect
    .poll(() => phases(gm))
    .toEqual([
      ["Party: rolled 6", "Bram"],
      ["Foes: rolled 1", "Red"],
    ]);
  expect([await ticked(gm), await clock(gm), await gm.evaluate(() => game.messages.size)]).toEqual([
    ["Bram"],
    4,
    cards + 1,
  ]);

  await gm.evaluate(async () => {
    const first = game.combat;
    const second = await Combat.create({ scene: canvas.scene.id });
    const combatants = ["Cyr", "Grey"]
      .map(tokenNamed)
      .map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
    await second.createEmbeddedDocuments("Combatant", combatants);
    await second.startCombat();
    for (const combat of [first, second, second, first]) await combat.nextRound();
  });
  await expect.poll(() => clock(gm)).toBe(12);
  await strike(table, gm, "Cyr", "Grey", MISS);
  expect(
    await gm.evaluate(() => game.combats.map(({ combatants }) => combatants.filter(({ acted }) => acted).length)),
  ).toEqual([0, 1]);
});

test("an encounter left on another scene has no hold on its fighters", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Ada", at: [1, 1] },
    { from: "Sentry", at: [5, 1] },
  ]);
  await give(gm, "Ada", "weapons", "Crossbow");
  await give(gm, "Ada", "gear", "Crossbow bolts");
  await encounter(table, gm);
  await nextRound(table, gm, 2, 1);
  await strike(table, gm, "Ada", "Sentry", MISS, { item: "Crossbow", adjustment: -20 });
  await strike(table, gm, "Ada", "Sentry", MISS, { item: "Sword", roundsFought: 20 });
  await gm.evaluate(async () => {
    await game.system.api.actions.declare(tokenNamed("Ada").combatant, { escaped: true });
    await game.time.advance(7 * 86_400);
    const town = await Scene.create({ name: "Town" });
    const copies = ["Ada", "Sentry"].map((name) => ({ ...tokenNamed(name).toObject(), name: `${name} in town` }));
    await town.createEmbeddedDocuments("Token", copies);
    await town.view();
  });
  expect(await preview(gm, "Ada", "Sentry")).toContain("has escaped");
  expect(await preview(gm, "Ada", "Sentry in town")).not.toMatch(/escaped|Tired|encounter/);
  await strike(table, gm, "Ada", "Sentry in town", MISS, { item: "Crossbow", adjustment: -20 });
  await strike(table, gm, "Sentry in town", "Ada in town", MISS);
  expect(await gm.evaluate(() => game.messages.contents.slice(-2).map(({ system }) => system.blows[0].moment))).toEqual(
    [null, null],
  );
});

test("an arrow, an edge and a spell are spent once, wherever the link is cut", async ({ table }) => {
  test.slow();
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada", at: [1, 1] },
    { from: "Cyr", owner: "Ada", at: [1, 2] },
    { from: "Sentry", at: [2, 1] },
  ]);
  const attack = (name, item) =>
    ada.evaluate(
      async ([name, item]) => {
        const itemId = who(name).items.getName(item).id;
        await game.system.api.actions.attack(who(name), { itemId, target: tokenNamed("Sentry"), adjustment: -50 });
      },
      [name, item],
    );
  const tally = () =>
    ada.evaluate(() => {
      const { items, system } = who("Ada");
      return [items.getName("Arrows").system.quantity, items.getName("Sword").system.roundsUsed, system.fighting.made];
    });

  await test.step("the GM finishes for her, and a restored actor owes nothing", async () => {
    const saved = await exportData(gm, await gm.evaluate(() => who("Ada").uuid));
    await table.cutAfter(ada, 1, () => attack("Ada", "Medium bow"));
    await expect.poll(() => gm.evaluate(() => who("Ada").items.getName("Arrows").system.quantity)).toBe(19);
    await table.settled();
    await importData(gm, await gm.evaluate(() => who("Ada").uuid), saved);
    await table.reload(ada);
    await table.settled();
    expect(await tally()).toEqual([20, 0, 1]);
    await table.leave(gm);
  });

  for (const [item, after] of [
    ["Medium bow", (tries) => [20 - tries, 0, 1 + tries]],
    ["Sword", (tries) => [16, tries, 5 + tries]],
  ]) {
    const check = async ({ writes }) => expect(await tally()).toEqual(after(writes));
    expect(await table.cutAfterEveryWrite(ada, { act: () => attack("Ada", item), check })).toBe(3);
  }

  await test.step("with no GM there, another tab of hers that deletes the card finishes its attack", async () => {
    const [other] = await join(table, "ada");
    await table.cutAfter(ada, 1, () => attack("Ada", "Medium bow"));
    await other.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
    await table.settled();
    await table.reload(ada);
    expect(await tally()).toEqual([15, 4, 10]);
    await table.leave(other);
  });

  const slots = () =>
    ada.evaluate(() =>
      who("Cyr")
        .items.find(({ system }) => system.slots?.length)
        .system.slots.map(({ state }) => state),
    );
  await table.cutAfterEveryWrite(ada, {
    prepare: () =>
      ada.evaluate(async () => {
        const slot = { state: "prepared", spell: who("Cyr").items.getName("Beguile").id };
        await who("Cyr")
          .items.find(({ system }) => system.slots?.length)
          .update({ "system.slots": [slot, slot] });
      }),
    act: () => attack("Cyr", "Beguile"),
    check: async () => expect((await slots()).filter((state) => state === "prepared")).toHaveLength(1),
  });
});

test("a fight stored in format 1 goes on with what only its cards knew", async ({ table }) => {
  const stored = structuredClone(savedWorlds.get("0.1.0.json").stored);
  const [combat] = stored.Combat;
  const cardBy = (name) => stored.ChatMessage.find(({ system }) => system.blows?.[0].attack?.attacker.name === name);
  const [blow, shot, old] = ["Ada", "Whole", "Armed"].map((name) => cardBy(name).system.blows[0]);
  combat.round = 12;
  combat.combatants[1].flags = { saga: { passed: 12 } };
  Object.assign(blow, { target: old.attack.attacker, chain: [] });
  Object.assign(blow.moment, { round: 12 });
  Object.assign(blow.attack, { roundsFought: 11 });
  Object.assign(shot.moment, { round: 11 });
  Object.assign(shot.attack.choice, { mode: "missile" });
  Object.assign(old.moment, { combat: "endedLongAgo0000" });
  Object.assign(old.attack, { roundsFought: 30 });
  const bandit = stored.Actor.find(({ name }) => name === "Bandit");
  Object.assign(bandit.system.missile, { extentM: 4, secondsPerShot: 16 });
  stored.Actor.push({ ...bandit, _id: "anOgreOfFormat01", name: "Ogre", system: { ...bandit.system, sizeM: 2 } });
  stored.Compendium.push({ ...stored.Compendium[0], id: "world.foes", name: "foes", label: "Foes", type: "Actor" });
  stored["world.foes"] = [
    { ...bandit, _id: "aGiantOfFormat01", name: "Giant", system: { ...bandit.system, sizeM: 4 } },
  ];
  const { tokens } = stored.Scene.find(({ tokens }) => tokens.some(({ name }) => name === "Whole"));
  const whole = tokens.find(({ name }) => name === "Whole");
  tokens.push({ ...whole, _id: "aGrownToken00001", name: "Grown", delta: { system: { sizeM: 5 } } });
  await table.restart({ whileStopped: (dataDir) => writeShelves(dataDir, stored) });

  const [gm] = await join(table, "gm");
  await gm.evaluate(async () => void (await game.system.api.actions.migrateWorld()));
  await clearChatLog(gm);
  expect(await ticked(gm)).toEqual(["Ada", "Bram"]);
  await expect(await row(gm, "Ada")).toContainText("Fights Armed");
  await expect(await row(gm, "Whole")).toContainText("Reloading until round 15");
  const heights = await gm.evaluate(async () => {
    const [giant] = await game.packs.get("world.foes").getDocuments();
    return [game.actors.getName("Ogre"), giant, who("Grown"), who("Whole")].map(({ system }) => system.heightM);
  });
  expect(heights).toEqual([3, 4, 5, 1.8]);
  await nextRound(table, gm, 2, 1);
  expect(await preview(gm, "Ada", "Armed")).toContain("Tired after 12 rounds");
  expect(await preview(gm, "Armed", "Ada")).not.toContain("Tired");
  await gm.evaluate(async () => {
    while (game.combat.round > 1) await game.combat.previousRound();
  });
  expect(await ticked(gm)).toEqual(["Wren", "Cutthroat"]);
});
