import { join } from "../../support/fight.js";
import { FIRST_LEVEL } from "../../support/first-level.js";
import { exportData, importData } from "../../support/foundry.js";
import { gear, goodsIn, held, person, run } from "../../support/goods.js";
import * as screen from "../../support/screen.js";
import { addActor } from "../../support/sheets.js";
import { expect, test } from "../../support/table.js";

const building = (name, outfit) =>
  `({ buildCharacter }, is) => buildCharacter(${JSON.stringify({ ...FIRST_LEVEL, name, outfit })}, { actor: is("${name}") })`;

test("an import is the truth, and an export holds all that the actor owns @both", async ({ table }) => {
  const [gm] = await join(table, "gm");
  const ann = await addActor(gm, person("Ann", 5000), { Ada: 3 });
  await addActor(gm, person("Bo", 0), { Bram: 3 });

  await test.step("a duplicate's export goes over the original", async () => {
    await run(gm, async ({ buy, changePurse, use }, is, listed) => {
      await buy(is("Ann"), listed("Healing potion"), { quantity: 2, dollars: 1750 });
      const copy = await is("Ann").clone({ name: "Copy" }, { save: true });
      await changePurse(copy, -1);
      await use(copy, copy.items.getName("Healing potion"));
    });
    const file = JSON.parse(await exportData(gm, await gm.evaluate(() => game.actors.getName("Copy").uuid)));
    await importData(gm, ann, JSON.stringify({ ...file, name: "Ann" }));
    await table.settled();
    expect(await held(gm, "Ann")).toEqual([1499, "1 Healing potion"]);
    await run(gm, ({ changePurse }, is) => changePurse(is("Ann"), 1));
    expect(await held(gm, "Ann")).toEqual([1500, "1 Healing potion"]);
    const undo = ({ undoReceipt }) => undoReceipt(game.messages.find(({ type }) => type === "receipt"));
    expect(await run(gm, undo)).toMatch(/too long ago/);
  });

  await test.step("a copy of what was bought since can be given away only once", async () => {
    const file = await exportData(gm, ann);
    await run(gm, async ({ buy, changePurse }, is, listed) => {
      for (let edits = 0; edits < 5; edits++) await changePurse(is("Ann"), 1);
      await buy(is("Ann"), listed("Rope"));
      await Item.create(is("Ann").items.getName("Rope").toObject());
    });
    await importData(gm, ann, file);
    await run(gm, (_, is) => is("Ann").createEmbeddedDocuments("Item", [game.items.getName("Rope").toObject()]));
    await run(gm, ({ transferItem }, is) => transferItem(is("Ann").items.getName("Rope"), is("Bo")));
    await table.settled();
    expect([await held(gm, "Ann"), await held(gm, "Bo")]).toEqual([
      [1500, "1 Healing potion"],
      [0, "1 Rope"],
    ]);
  });

  await test.step("what is thrown away stays away", async () => {
    await run(gm, (_, is) => is("Bo").items.getName("Rope").delete());
    await run(gm, ({ changePurse }, is) => changePurse(is("Bo"), 1));
    await table.reload(gm);
    await table.settled();
    expect(await held(gm, "Bo")).toEqual([1]);
  });

  await test.step("a scene's import is the truth for its unlinked tokens", async () => {
    const orc = await addActor(gm, { name: "Orc", type: "creature", items: [gear("Torch", 5)] });
    const scene = await gm.evaluate(async (uuid) => {
      const data = await fromUuidSync(uuid).getTokenDocument({ x: 0, y: 0 });
      await canvas.scene.createEmbeddedDocuments("Token", [data.toObject()]);
      return canvas.scene.uuid;
    }, orc);
    const heldByOrc = async () => goodsIn(await gm.evaluate(() => who("Orc").toObject()));
    await run(gm, ({ changePurse }) => changePurse(who("Orc"), 30));
    const file = await exportData(gm, scene);
    await run(gm, ({ changePurse }) => changePurse(who("Orc"), 12));
    await importData(gm, scene, file);
    await table.settled();
    expect(await heldByOrc()).toEqual([30, "5 Torch"]);
    await run(gm, ({ changePurse }) => changePurse(who("Orc"), 1));
    await table.settled();
    expect(await heldByOrc()).toEqual([31, "5 Torch"]);
  });

  await test.step("an export holds what is on offer, and its import withdraws the offer", async () => {
    await table.leave(gm);
    const [ada] = await join(table, "ada");
    await run(ada, ({ transferMoney }, is) => transferMoney(is("Ann"), is("Bo"), 400));
    await run(ada, ({ transferItem }, is) => transferItem(is("Ann").items.getName("Healing potion"), is("Bo")));
    expect(await held(ada, "Ann")).toEqual([1100]);
    const file = await exportData(ada, ann);
    expect(goodsIn(JSON.parse(file))).toEqual([1500, "1 Healing potion"]);
    await importData(ada, ann, file);
    await join(table, "bram");
    await table.settled();
    expect([await held(ada, "Ann"), await held(ada, "Bo")]).toEqual([[1500, "1 Healing potion"], [1]]);
  });
});

test("rations, starting money and a gift to a deleted token are neither made nor lost", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await addActor(gm, person("Ann", 0, gear("Rations", 20)), { Ada: 3 });
  await addActor(gm, { name: "Chest", type: "stash" }, { Ada: 3 });
  await table.settled();
  const give = ({ transferItem }, is) => transferItem(is("Ann").items.contents[0], is("Chest"), { quantity: 15 });
  const travel = ({ passTime }) => passTime({ seconds: 10 * 86_400, road: { rations: true } });

  for (const [late, lateAct, early, earlyAct, refusal, left] of [
    [ada, give, gm, travel, /at the same moment/, [[0, "20 Rations"], [0]]],
    [
      gm,
      travel,
      ada,
      give,
      /no longer has the rations/,
      [
        [0, "5 Rations"],
        [0, "15 Rations"],
      ],
    ],
  ]) {
    await test.step("a gift and a journey want the same rations", async () => {
      const { outgoing } = await table.link(late);
      outgoing.hold();
      const slow = run(late, lateAct);
      await expect.poll(() => outgoing.waiting).toBe(1);
      await run(early, earlyAct);
      outgoing.release();
      expect(await slow).toMatch(refusal);
      await run(gm, ({ undoTime }) => undoTime());
      await table.settled();
      expect([await held(gm, "Ann"), await held(gm, "Chest")]).toEqual(left);
    });
  }

  await test.step("undoing the first level and building again gives no second starting money", async () => {
    await addActor(gm, person("Dee", 0), { Ada: 3 });
    await table.settled();
    await run(ada, building("Dee"));
    await run(ada, ({ transferMoney }, is) => transferMoney(is("Dee"), is("Chest"), 15_000));
    await run(ada, ({ undoLevelUp }, is) => undoLevelUp(is("Dee")));
    const refusal = await run(ada, building("Dee"));
    expect([refusal, await held(ada, "Dee"), (await held(ada, "Chest"))[0]]).toEqual([null, [0], 15_000]);
  });

  await test.step("coin that arrives while a kit is being loaded is kept", async () => {
    await addActor(gm, person("Fay", 1000), { Ada: 3 });
    await table.settled();
    await ada.evaluate(() => {
      const pack = game.packs.get("saga.gear");
      pack.getDocument = async (id) => {
        delete pack.getDocument;
        await game.system.api.actions.changePurse(game.actors.getName("Fay"), 5);
        return pack.getDocument(id);
      };
    });
    expect(await run(ada, building("Fay", { goods: [{ ware: "Spyglass", count: 1 }] }))).toBeNull();
    expect(await held(ada, "Fay")).toEqual([405, "1 Spyglass"]);
  });

  await test.step("of two owners who build at once, one pays and is equipped", async () => {
    await addActor(gm, person("Eve", 0), { Ada: 3 });
    await table.settled();
    const build = building("Eve", { main: "Dagger" });
    // Neither payment is sent until both have been worked out.
    const paying = [];
    for (const page of [gm, ada]) {
      await page.exposeFunction("awaitRival", async () => {
        await new Promise((resolve) => paying.push(resolve) === 2 && paying.forEach((each) => each()));
      });
      await page.evaluate(() => {
        const eve = game.actors.getName("Eve");
        eve.update = async (...args) => {
          if (args[0].flags?.saga?.accounts && delete eve.update) await globalThis.awaitRival();
          return Actor.implementation.prototype.update.apply(eve, args);
        };
      });
    }
    const lanes = [(await table.link(gm)).outgoing, (await table.link(ada)).outgoing];
    for (const lane of lanes) lane.hold();
    const builds = [run(gm, build), run(ada, build)];
    await expect.poll(() => lanes.every(({ waiting }) => waiting > 0)).toBe(true);
    for (const lane of lanes) lane.release();
    expect((await Promise.all(builds)).filter((refusal) => refusal === null)).toHaveLength(1);
    await table.settled();
    expect(await held(gm, "Eve")).toEqual([14_800, "1 Dagger"]);
  });

  await test.step("a token is deleted as it receives a gift", async () => {
    const orc = await addActor(gm, { name: "Orc", type: "creature" });
    await gm.evaluate(async (uuid) => {
      const data = await fromUuidSync(uuid).getTokenDocument({ x: 0, y: 0 });
      await canvas.scene.createEmbeddedDocuments("Token", [data.toObject()]);
    }, orc);
    await table.settled();
    const { outgoing } = await table.link(gm);
    outgoing.hold();
    const deleting = run(gm, () => tokenNamed("Orc").delete());
    const giving = run(ada, ({ transferItem }, is) => transferItem(is("Ann").items.contents[0], who("Orc")));
    await expect.poll(() => outgoing.waiting).toBe(2);
    outgoing.release();
    await deleting;
    expect(await giving).toMatch(/has been deleted/);
    await table.settled();
    expect(await held(ada, "Ann")).toEqual([0, "5 Rations"]);
  });
});

test("a GM who joins while purchases and a gift wait shows no error, and the players are told", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await addActor(gm, person("Ann", 100), { Ada: 3 });
  await addActor(gm, person("Bo", 0), { Bram: 3 });
  const stock = ["Torch", "Rope", "Lamp"].map((name) => gear(name, 5));
  await addActor(gm, { name: "Shop", type: "stash", system: { shop: { open: true } }, items: stock }, { Ada: 2 });
  await table.leave(gm);
  await expect.poll(() => ada.evaluate(() => game.users.activeGM)).toBeFalsy();
  await run(ada, async ({ buy, transferMoney }, is) => {
    for (const item of is("Shop").items) await buy(is("Ann"), item);
    await transferMoney(is("Ann"), is("Bo"), 4);
  });
  const [back] = await join(table, "gm");
  await expect.poll(() => held(ada, "Ann")).toEqual([90, "1 Lamp", "1 Rope", "1 Torch"]);
  await expect(screen.notifications(ada, "info").filter({ hasText: "Ann bought Torch from Shop for $2." })).toHaveCount(
    1,
  );
  await table.settled();
  expect(table.duplicates).toBe(0);
  for (const page of [back, ada]) await expect(screen.notifications(page, "error")).toHaveCount(0);

  const [bram] = await join(table, "bram");
  await expect(screen.notifications(bram, "info")).toHaveText(["Ann gave $4 to Bo."]);
  await screen.openTab(bram, "chat");
  await expect(screen.chatCards(bram)).toContainText(["Ann gave $4 to Bo."]);
});
