import { join } from "../../support/fight.js";
import { exportData, importData } from "../../support/foundry.js";
import { gear, goodsIn, held, person, run } from "../../support/goods.js";
import { addActor } from "../../support/sheets.js";
import { stall } from "../../support/stall.js";
import { expect, test } from "../../support/table.js";

test("a write that an import overtakes changes nothing, and an export has all of a deal or none", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  const ann = await addActor(gm, person("Ann", 100, gear("Rope", 1), gear("Torch", 5)), { Ada: 3 });
  await addActor(gm, { name: "Chest", type: "stash", items: [gear("Lamp", 9)] }, { Ada: 2 });
  await gm.evaluate(() => game.settings.set("saga", "diary", false));
  const file = await exportData(gm, ann);
  const inFile = [100, "1 Rope", "5 Torch"];
  const give = (name) =>
    `({ transferItem }, is) => transferItem(is("Ann").items.getName("${name}"), is("Chest"), { quantity: 1 })`;
  const take = ({ transferItem }, is) => transferItem(is("Chest").items.getName("Lamp"), is("Ann"), { quantity: 1 });
  for (const [act, done] of [
    [({ changePurse }, is) => changePurse(is("Ann"), -30), [70, "1 Rope", "5 Torch"]],
    [give("Torch"), [100, "1 Rope", "4 Torch"]],
    [give("Rope"), [100, "5 Torch"]],
    [take, [100, "1 Lamp", "1 Rope", "5 Torch"]],
  ]) {
    for (let [writes, isWaiting] = [0, true]; isWaiting; writes++) {
      const slow = await stall(table, ada, () => run(ada, act), writes);
      isWaiting = slow.isWaiting;
      expect(isWaiting ? [inFile, done] : [done]).toContainEqual(goodsIn(JSON.parse(await exportData(gm, ann))));
      await importData(gm, ann, file);
      await slow.release();
      expect(await held(gm, "Ann"), `after ${writes} writes of ${act}`).toEqual(inFile);
    }
  }

  await test.step("a wound comes off the hit points that are in the file", async () => {
    const hurt = ({ changePoints }, is) => changePoints(is("Ann"), "hp", { by: -2 });
    const hp = () => gm.evaluate(() => game.actors.getName("Ann").system.health.hp.value);
    const whole = await hp();
    await run(ada, hurt);
    const slow = await stall(table, ada, () => run(ada, hurt));
    await importData(gm, ann, file);
    expect([await slow.release(), await hp()]).toEqual([null, whole - 2]);
  });
});

test("a journey's undo passes over the imported and the deleted, and a pony that is paid for is made", async ({
  table,
}) => {
  const [gm, ada] = await join(table, "gm", "ada");
  const ann = await addActor(gm, person("Ann", 0, gear("Rations", 5)), { Ada: 3 });
  for (const name of ["Bo", "Cy"]) await addActor(gm, person(name, 0, gear("Rations", 5)), { Ada: 3 });
  const file = await exportData(gm, ann);
  const travel = ({ passTime }) => passTime({ seconds: 86_400, road: { rations: true } });
  const time = () => gm.evaluate(() => game.time.worldTime);

  await test.step("the account has dropped the journey's line", async () => {
    await run(gm, travel);
    await importData(gm, ann, file);
    await run(gm, async ({ undoTime }, is) => {
      const ann = is("Ann");
      const [key] = Object.keys(ann.flags.saga.accounts);
      for (const line of Object.keys(ann.flags.saga.accounts[key].lines))
        await ann.unsetFlag("saga", `accounts.${key}.lines.${line}`);
      await undoTime();
    });
    expect([await held(gm, "Ann"), await held(gm, "Bo"), await time()]).toEqual([
      [0, "5 Rations"],
      [0, "5 Rations"],
      0,
    ]);
  });

  await test.step("a traveller is deleted as their rations come back", async () => {
    await run(gm, travel);
    const [assistant] = await join(table, "assistant");
    const undoing = await stall(table, gm, () => run(gm, ({ undoTime }) => undoTime()), 1);
    await run(assistant, (_, is) => is("Cy").delete());
    expect(await undoing.release()).toBeNull();
    expect([await held(gm, "Ann"), await held(gm, "Bo"), await time()]).toEqual([
      [0, "5 Rations"],
      [0, "5 Rations"],
      0,
    ]);
    await table.leave(assistant);
  });

  await test.step("the rider gives up the pony as it is paid for", async () => {
    await run(gm, ({ buy }, is, listed) => buy(is("Ann"), listed("Pony"), { dollars: 0 }));
    await gm.evaluate(
      async () => void (await fromUuid(game.actors.getName("Ann").items.getName("Pony").flags.saga.creature)),
    );
    const ask = (_, is) => {
      const mount = { rider: is("Ann").uuid, id: "ponyOfAnnsOwn001", bought: is("Ann").items.getName("Pony").id };
      return is("Ann")
        .update({ system: { mount } })
        .then(() => new Promise((resolve) => Hooks.once("createActor", resolve)));
    };
    const fetching = await stall(table, gm, () => run(gm, ask), 2);
    await run(ada, ({ setMount }, is) => setMount(is("Ann"), null));
    await fetching.release();
    expect([await held(gm, "Ann"), await held(gm, "Pony")]).toEqual([[0, "5 Rations"], [0]]);
  });
});
