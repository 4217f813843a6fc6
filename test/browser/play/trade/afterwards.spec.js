import { join } from "../../support/fight.js";
import { exportData, importData } from "../../support/foundry.js";
import { gear, held, person, run } from "../../support/goods.js";
import * as screen from "../../support/screen.js";
import { addActor } from "../../support/sheets.js";
import { expect, test } from "../../support/table.js";

const TORCHES = { name: "Torch", type: "gear", system: { quantity: 5, lamp: { radiusM: 5, hours: 1 } } };

test("what is burnt, drunk or eaten comes back once, whatever has become of it or its owner", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await addActor(gm, { name: "Chest", type: "stash" });
  const has = async (name) => (await table.settled(), held(gm, name));
  const undoTime = () => run(gm, ({ undoTime }) => undoTime());

  await test.step("torches, after an import, a copy and a gift", async () => {
    const ann = await addActor(gm, person("Ann", 0, TORCHES), { Ada: 3 });
    const file = await exportData(gm, ann);
    const burn = () =>
      run(gm, async ({ use, passTime }, is) => {
        await use(is("Ann"), is("Ann").items.contents[0]);
        await passTime({ seconds: 86_400, resting: true, road: {} });
      });
    await burn();
    await table.settled();
    await importData(gm, ann, file);
    await burn();
    expect(await has("Ann")).toEqual([0, "4 Torch"]);
    await run(gm, (_, is) => is("Ann").createEmbeddedDocuments("Item", [is("Ann").items.contents[0].toObject()]));
    await run(gm, ({ transferItem }, is) => transferItem(is("Ann").items.contents[0], is("Chest")));
    expect(await undoTime()).toBeNull();
    expect([await has("Ann"), await has("Chest")]).toEqual([
      [0, "1 Torch", "4 Torch"],
      [0, "4 Torch"],
    ]);
  });

  await test.step("the last use of a piece, when the rest of the stack has been given away", async () => {
    await addActor(gm, person("Bo", 2));
    await run(gm, async ({ buy, use, transferItem }, is, listed) => {
      const [bo, token] = [is("Bo"), await is("Bo").getTokenDocument({ x: 0, y: 0 })];
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
      await buy(bo, listed("Healing potion"), { quantity: 2, dollars: 1 });
      const [potions] = bo.items.contents;
      await potions.update({ system: { uses: { max: 2 } } });
      await use(bo, potions);
      const card = await use(bo, potions);
      await transferItem(potions, is("Chest"));
      await card.update({ system: { takenBack: true } });
    });
    expect(await has("Bo")).toEqual([0, "1 Healing potion"]);
    expect(await gm.evaluate(() => game.actors.getName("Bo").items.contents[0].system.used.count)).toBe(1);
  });

  await test.step("the piece that has lost uses is handed over last, and an undo keeps what was written on it", async () => {
    const wands = { name: "Wand", type: "gear", system: { quantity: 2, uses: { max: 5 }, used: { count: 2 } } };
    await addActor(gm, person("Di", 0, wands));
    await addActor(gm, person("Ed", 0));
    const lost = (name) =>
      gm.evaluate((name) => game.actors.getName(name).items.map((one) => [one.name, one.system.used.count]), name);
    const give = ({ transferItem }, is) => transferItem(is("Di").items.contents[0], is("Ed"), { quantity: 1 });
    await run(gm, give);
    expect([await lost("Di"), await lost("Ed")]).toEqual([[["Wand", 2]], [["Wand", 0]]]);
    await run(gm, give);
    await run(gm, async ({ undoReceipt }, is) => {
      await is("Ed").items.contents[1].update({ name: "Old wand" });
      await undoReceipt(game.messages.contents.at(-1));
    });
    expect([await lost("Di"), await lost("Ed")]).toEqual([[["Old wand", 2]], [["Wand", 0]]]);
  });

  await test.step("a dose, after more changes than an account keeps", async () => {
    await run(gm, async ({ use, recoverMissiles }, is) => {
      const [bo, [potion]] = [is("Bo"), is("Bo").items.contents];
      await potion.update({ system: { uses: { max: null }, used: { count: 0 } } });
      const card = await use(bo, potion);
      const [dart] = await bo.createEmbeddedDocuments("Item", [{ name: "Dart", type: "ammunition" }]);
      for (let darts = 0; darts < 62; darts++) {
        await dart.update({ system: { quantity: 0, spent: 1 } });
        await recoverMissiles(dart, { undamaged: true });
      }
      await card.update({ system: { takenBack: true } });
    });
    expect(await has("Bo")).toEqual([0, "1 Dart", "1 Healing potion"]);
  });

  await test.step("rations, when their owner has been deleted and created again", async () => {
    const cy = await addActor(gm, person("Cy", 0, gear("Rations", 5)), { Ada: 3 });
    const saved = await gm.evaluate((uuid) => fromUuidSync(uuid).toObject(), cy);
    await run(gm, ({ passTime }) => passTime({ seconds: 3 * 86_400, road: { rations: true } }));
    expect(await has("Cy")).toEqual([0, "2 Rations"]);
    await run(gm, (_, is) => is("Cy").delete());
    await gm.evaluate(async (data) => void (await Actor.create(data, { keepId: true })), saved);
    expect([await undoTime(), await has("Cy")]).toEqual([null, [0, "5 Rations"]]);
  });
});

test("a macro's edits of flags and items make and lose nothing, and an offer keeps as it waits", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await addActor(gm, person("Ann", 100, gear("Rope", 5)), { Ada: 3 });
  await addActor(gm, person("Bo", 0), { Bram: 3 });
  const earn = ({ changePurse }, is) => changePurse(is("Ann"), 1);

  table.expectProblem(/SAGA skipped damaged data on (Ann|Rope)/);
  await run(gm, earn);
  await run(gm, (_, is) => is("Ann").unsetFlag("saga", "tally"));
  await run(gm, earn);
  await run(gm, (_, is) => is("Ann").setFlag("saga", "tally", "{"));
  await run(gm, (_, is) => is("Ann").items.getName("Rope").setFlag("saga", "tally", "{"));
  await table.reload(gm);
  await run(gm, earn);
  await run(gm, ({ transferItem }, is) => transferItem(is("Ann").items.getName("Rope"), is("Bo"), { quantity: 1 }));
  await run(gm, async ({ buy }, is, listed) => {
    await buy(is("Ann"), listed("Blanket"), { quantity: 2, dollars: 1 });
    const [thrownAway] = await is("Ann").deleteEmbeddedDocuments("Item", [is("Ann").items.getName("Blanket").id]);
    await new Promise((resolve) => Hooks.once("updateActor", resolve));
    await is("Ann").createEmbeddedDocuments("Item", [thrownAway.toObject()], { keepId: true });
  });
  await table.leave(gm);

  const [ada] = await join(table, "ada");
  await run(ada, async ({ transferItem }, is) => {
    const rope = is("Ann").items.getName("Rope");
    await transferItem(rope, is("Bo"), { quantity: 2 });
    await rope.update({ name: "Frayed rope" });
  });
  await join(table, "bram");
  await expect.poll(() => held(ada, "Bo")).toEqual([0, "3 Rope"]);
  await table.settled();
  expect(await held(ada, "Ann")).toEqual([101, "2 Blanket", "2 Frayed rope"]);
});

test("what is thrown away as the link is cut stays away, and a price that was paid stays paid", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  const ann = await addActor(gm, person("Ann", 100), { Ada: 3 });
  const file = await exportData(gm, ann);
  await run(ada, ({ buy }, is, listed) => buy(is("Ann"), listed("Blanket"), { dollars: 1 }));
  await table.cutAfter(ada, 1, () => run(ada, (_, is) => is("Ann").items.contents[0].delete()));
  await table.reload(ada);
  await table.settled();
  expect(await held(gm, "Ann")).toEqual([99]);

  await run(ada, ({ buy }, is) =>
    buy(is("Ann"), game.packs.get("saga.weapons").index.getName("Dagger").uuid, { bonus: 1 }),
  );
  await gm.evaluate(
    async () => void (await game.messages.contents.at(-1).update({ system: { state: "priced", dollars: 9 } })),
  );
  await screen.openTab(ada, "chat");
  const request = screen.chatCards(ada).filter({ hasText: "asks the price" });
  await request.getByRole("button", { name: "Buy" }).click();
  await expect.poll(() => held(ada, "Ann")).toEqual([90, "1 Dagger +1"]);
  await table.settled();
  await run(gm, () => game.messages.contents.at(-1).delete());
  await importData(gm, ann, file);
  await table.reload(ada);
  await screen.openTab(ada, "chat");
  await expect(request).toContainText("Bought for $9");
});
