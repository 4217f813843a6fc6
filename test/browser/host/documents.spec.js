import { builtTokenActors, enterDiceByHand, exportData, importData } from "../support/foundry.js";
import { expect, scriptDice, test } from "../support/table.js";
import { createHero, heroData, systemDir, updateHero } from "./sample.js";

test.use({ systemDir });

test("a player may write only what they own", async ({ table }) => {
  const [gm, ada, bram] = [await table.join("gm"), await table.join("ada"), await table.join("bram")];
  await createHero(gm, ["Ada"]);
  await gm.evaluate(
    async () => void (await Combat.create({ combatants: [{ actorId: game.actors.getName("Kit").id }] })),
  );
  await ada.evaluate(async () => void (await ChatMessage.create({ content: "Mine" })));
  await table.settled();
  await updateHero(ada, { "system.hp.value": 7 });
  await table.settled();

  const applied = table.writes.length;
  const outcomes = await bram.evaluate(async () => {
    const kit = game.actors.getName("Kit");
    const combat = game.combats.contents[0];
    const attempts = await Promise.allSettled([
      kit.update({ "system.hp.value": 1 }),
      kit.delete(),
      kit.items.contents[0].delete(),
      Actor.create({ name: "Another", type: "hero" }),
      game.messages.contents[0].update({ content: "Edited" }),
      ChatMessage.create({ content: "Forged", author: game.users.getName("Ada").id }),
      combat.setFlag("world", "note", 1),
      combat.combatants.contents[0].update({ initiative: 3 }),
      game.settings.set("sample", "motto", "Mine"),
      game.user.update({ role: 4 }),
    ]);
    return attempts.map(({ reason }) => reason?.message);
  });
  for (const outcome of outcomes) expect(outcome).toMatch(/Bram lacks permission/);
  expect(table.writes).toHaveLength(applied);
  expect((await heroData(bram)).hp.value).toBe(7);
});

test("an update is cut down to what differs, unless it is sent with diff: false", async ({ table }) => {
  const gm = await table.join("gm");
  await createHero(gm);
  const sent = () => table.writes.at(-1).entries[0].system;
  await updateHero(gm, { system: { hp: { value: "4", max: 10 }, unknown: 1 } });
  expect(sent()).toEqual({ hp: { value: 4 } });
  await updateHero(gm, { "system.hp.value": 4 });
  expect(table.writes).toHaveLength(2);
  await updateHero(gm, { system: { hp: { value: 4, max: 10 } } }, { diff: false });
  expect(sent()).toEqual({ hp: { value: 4, max: 10 } });
});

test("v14 cleans an update before its hooks see it, and v13 does not @both", async ({ table, foundry }) => {
  const gm = await table.join("gm");
  await createHero(gm);
  await gm.evaluate(() => void Hooks.on("preUpdateActor", (_, changes) => (globalThis.seen = changes.system)));
  await updateHero(gm, { system: { hp: { value: "4" }, unknown: 1 } });
  expect(await gm.evaluate(() => globalThis.seen)).toEqual(
    foundry === 14 ? { hp: { value: 4 } } : { hp: { value: "4" }, unknown: 1 },
  );
});

test("invalid data is reported and not written", async ({ table }) => {
  table.expectProblem(/hp: value: must be a finite number/);
  const gm = await table.join("gm");
  await createHero(gm);
  await updateHero(gm, { name: "Renamed", "system.hp.value": "plenty" });
  expect(table.writes).toHaveLength(1);
});

test("the last write wins: objects merge and arrays are replaced", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  await createHero(gm, ["Ada"]);
  await table.settled();
  const link = await table.link(ada);
  link.outgoing.hold();
  const slow = updateHero(ada, { system: { log: ["Ada"], hp: { value: 3 } } });
  await expect.poll(() => link.outgoing.waiting).toBeGreaterThan(0);
  await updateHero(gm, { system: { log: ["GM", "GM"], hp: { max: 12 } } });
  link.incoming.delayMs = 50;
  link.outgoing.release();
  await table.settled();
  for (const page of [gm, ada]) expect(await heroData(page)).toEqual({ log: ["Ada"], hp: { value: 3, max: 12 } });
  await slow;
  expect(table.writes.map(({ user }) => user)).toEqual(["gm", "gm", "ada"]);
});

test("an unlinked token inherits from its actor whatever it has not changed", async ({ table }) => {
  const gm = await table.join("gm");
  await createHero(gm);
  await gm.evaluate(async () => {
    const kit = game.actors.getName("Kit");
    const token = (await kit.getTokenDocument()).toObject();
    const [first, second] = await game.scenes.active.createEmbeddedDocuments("Token", [token, token, token]);
    await first.actor.update({ "system.hp.value": 2 });
    await first.actor.items.getName("Rope").update({ "system.quantity": 5 });
    await second.actor.items.getName("Rope").delete();
    await kit.update({ "system.hp": { value: 9, max: 20 } });
  });
  const read = () =>
    gm.evaluate(() => {
      const actors = [...game.scenes.active.tokens.map(({ actor }) => actor), game.actors.getName("Kit")];
      return actors.map(({ system, items }) => [
        system.hp.value,
        system.hp.max,
        items.map((item) => item.system.quantity),
      ]);
    });
  const expected = [
    [2, 20, [5]],
    [9, 20, []],
    [9, 20, [1]],
    [9, 20, [1]],
  ];
  expect(await read()).toEqual(expected);
  await table.restart();
  expect(await read()).toEqual(expected);
});

test("an effect changes the prepared value and never the source @both", async ({ table }) => {
  const gm = await table.join("gm");
  await createHero(gm);
  const values = await gm.evaluate(async () => {
    const kit = game.actors.getName("Kit");
    const changes = [{ key: "system.hp.max", mode: 2, value: "3" }];
    const [effect] = await kit.items.contents[0].createEmbeddedDocuments("ActiveEffect", [{ name: "Boon", changes }]);
    await kit.update({ name: "Kat" });
    const boosted = [kit.system.hp.max, kit._source.system.hp.max];
    await effect.delete();
    return [...boosted, kit.system.hp.max];
  });
  expect(values).toEqual([13, 10, 10]);
});

test("rolls, settings, time and world packs survive a restart @both", async ({ table }) => {
  const gm = await table.join("gm");
  await scriptDice(gm, [
    [20, 4],
    [20, 19],
    [6, 6],
    [6, 1],
  ]);
  await gm.evaluate(async () => {
    await Roll.create("2D20kh + (2d6cs>=5[luck] - @penalty) * 2", { penalty: -3 }).toMessage();
    await game.settings.set("sample", "motto", "Onward");
    await game.time.advance(60);
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ label: "Stores", type: "Item" });
    const item = await Item.create({ name: "Lamp", type: "gear" }, { pack: pack.collection });
    await item.update({ "system.quantity": 4 });
  });
  await table.restart();
  const found = await gm.evaluate(async () => {
    const index = await game.packs.get("world.stores").getIndex({ fields: ["system.quantity"] });
    const [roll] = game.messages.contents[0].rolls;
    const lamp = await fromUuid(index.contents[0].uuid);
    return [
      roll.total,
      roll.dice.length,
      game.settings.get("sample", "motto"),
      game.time.worldTime,
      index.contents[0].system.quantity,
      lamp.name,
    ];
  });
  expect(found).toEqual([27, 2, "Onward", 60, 4, "Lamp"]);
});

test("an inline roll in a message is made once", async ({ table }) => {
  const gm = await table.join("gm");
  await scriptDice(gm, [[1000, 777]]);
  await gm.evaluate(async () => void (await ChatMessage.create({ content: "Luck: [[1d1000]]" })));
  await table.reload(gm);
  await expect(gm.locator("#sidebar .inline-result")).toHaveText("777");
});

test("each version lacks the other's names, and unknown names throw @both", async ({ table, foundry }) => {
  const gm = await table.join("gm");
  const absent = foundry === 14 ? "rollMode" : "messageMode";
  await expect(gm.evaluate((key) => game.settings.get("core", key), absent)).rejects.toThrow(/not a registered/);
  await expect(gm.evaluate(() => globalThis.foundry.utils.madeUp)).rejects.toThrow(/does not offer/);
  await expect(gm.evaluate(() => new Roll("1000d6").evaluate())).rejects.toThrow(/999/);
  expect(await gm.evaluate(() => [crypto.randomUUID, navigator.locks, navigator.clipboard].some(Boolean))).toBe(false);
});

test("dice are asked for, exports come back past the hooks, and token actors wait to be read", async ({ table }) => {
  const gm = await table.join("gm");
  await createHero(gm);
  const dice = await enterDiceByHand(gm);
  await gm.evaluate(async () => {
    await new Roll("1d20 + (2d6)").evaluate();
    await new Roll("1d8").evaluate({ allowInteractive: false });
    await ui.chat.processMessage("/br 1d10");
  });
  expect(await dice.asked()).toEqual(["d20 d6 d6"]);

  const uuid = await gm.evaluate(() => game.actors.getName("Kit").uuid);
  const [saved, before] = [await exportData(gm, uuid), await heroData(gm)];
  await updateHero(gm, { "system.hp.value": 1 });
  await gm.evaluate(() => void Hooks.on("preUpdateActor", () => false));
  await importData(gm, uuid, saved);
  expect(await heroData(gm)).toEqual(before);

  await gm.evaluate(async () => {
    const tokens = ["One", "Two"].map((name) => ({ name, actorId: game.actors.getName("Kit").id }));
    await Scene.create({ name: "Elsewhere", tokens });
  });
  expect(await builtTokenActors(gm)).toEqual([]);
  await gm.evaluate(() => void game.scenes.getName("Elsewhere").tokens.getName("Two").actor);
  expect(await builtTokenActors(gm)).toEqual(["Two"]);

  await gm.getByRole("button", { name: "Clear the chat log" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(gm.locator(".chat-message")).toHaveCount(0);
});

test("a flag is removed without its neighbours @both", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  await ada.evaluate(async () => {
    await game.user.setFlag("world", "plans", { one: { step: 1 }, two: { step: 2 } });
    await game.user.unsetFlag("world", "plans.one");
    await game.user.unsetFlag("world", "plans.none");
  });
  const flags = () => gm.evaluate(() => game.users.find(({ active, isGM }) => active && !isGM).flags.world);
  await expect.poll(flags).toEqual({ plans: { two: { step: 2 } } });
});
