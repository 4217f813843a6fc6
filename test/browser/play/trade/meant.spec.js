import { join, stage } from "../../support/fight.js";
import { run } from "../../support/goods.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { addActor, enter, showSheet } from "../../support/sheets.js";
import { expect, test } from "../../support/table.js";

const undoLatest = ({ undoReceipt }) => undoReceipt(game.messages.filter(({ type }) => type === "receipt").at(-1));
const chosen = (window) => window.getByLabel("Who gets it").locator("option:checked");

test("goods go to a friend, a shop charges what it shows, and an undo gives back a suit as it was worn", async ({
  table,
}) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada" },
    { from: "Bram", owner: "Bram" },
    { from: "Bandit", token: "Chief" },
  ]);
  const rations = { name: "Rations", type: "gear", system: { quantity: 11, priceDollars: 250 } };
  const shopUuid = await addActor(
    gm,
    {
      name: "Store",
      type: "stash",
      system: { purseDollars: 9, shop: { open: true, unlimited: true } },
      items: [rations],
    },
    { Ada: 2 },
  );
  const chestUuid = await addActor(
    gm,
    { name: "Chest", type: "stash", items: [{ name: "Rope", type: "gear" }] },
    { Ada: 2 },
  );
  await table.settled();
  await ada.evaluate(() => tokenNamed("Chief").object.setTarget(true));
  const purse = () => ada.evaluate(() => who("Ada").system.purseDollars);

  await test.step("a foe who is still targeted is offered last, and never chosen", async () => {
    const sheet = await showSheet(ada, await ada.evaluate(() => who("Ada").uuid), "Gear");
    await sheet.getByRole("button", { name: "Give money" }).click();
    const giving = screen.windowTitled(ada, "Give money");
    await expect(giving.getByLabel("Who gets it").locator("option")).toHaveText(["Bram", "Chest", "Chief"]);
    await enter(giving.getByLabel("How much"), "100");
    await expect.poll(() => ada.evaluate(() => who("Bram").system.purseDollars)).toBe(900);
    await ada.evaluate(() => who("Ada").sheet.close());

    await screen.selectTokens(gm, "Chief");
    for (const page of [ada, gm]) {
      await (await showSheet(page, chestUuid)).getByRole("button", { name: "Take Rope" }).click();
      const taking = screen.windowTitled(page, "Take Rope");
      await expect(chosen(taking)).toHaveText("Ada");
      await taking.getByRole("button", { name: "Cancel" }).click();
      await page.evaluate(
        (uuid) =>
          fromUuidSync(uuid)
            .sheet.close()
            .then(() => null),
        chestUuid,
      );
    }
  });

  await ada.evaluate((uuid) => void fromUuidSync(uuid).sheet.render(true), shopUuid);
  const shop = screen.windowTitled(ada, "Store");

  await test.step("one click buys one, and a new markup is shown before it is charged", async () => {
    await shop.getByRole("button", { name: "Buy Rations" }).click();
    await expect.poll(purse).toBe(150);
    await run(gm, ({ changePurse }) => changePurse(who("Ada"), 850));
    await shop.getByRole("button", { name: "Buy several of Rations" }).click();
    const buying = screen.windowTitled(ada, "Buy Rations");
    await expect(buying).toContainText("$250");
    await run(gm, (_, is) => is("Store").update({ system: { shop: { markupPercent: 12 } } }));
    await expect(buying).toContainText("$280");
    await buying.getByRole("button", { name: "Buy" }).click();
    await expect(screen.notifications(ada, "warning")).toContainText("The price has changed. That costs $280");
    expect(await purse()).toBe(1000);
    await buying.getByRole("button", { name: "Buy" }).click();
    await expect.poll(purse).toBe(720);
  });

  await test.step("the suit that is worn is marked and listed last, and comes back worn", async () => {
    await run(gm, ({ giveItem }) => giveItem(who("Ada"), who("Ada").items.getName("Ring mail")));
    await shop.locator("button", { hasText: "Sell" }).click();
    await expect(shop.locator(".saga-sale .grow", { hasText: "Ring mail" })).toHaveText([
      "Ring mail",
      "Ring mail (in use)",
    ]);
    await expectPresentable(ada, shop);
    const suits = () =>
      gm.evaluate(() =>
        who("Ada")
          .itemTypes.armor.map(({ id, system }) => [system.slot, id])
          .sort(),
      );
    const before = await suits();
    for (const part of [
      ({ sell }, is) =>
        sell(
          who("Ada").itemTypes.armor.find(({ system }) => system.slot === "body"),
          is("Store"),
        ),
      ({ transferItem }) =>
        transferItem(
          who("Ada").itemTypes.armor.find(({ system }) => system.slot === "body"),
          who("Bram"),
        ),
    ]) {
      expect(await run(gm, part)).toBe("done");
      expect(await suits()).toEqual(before.slice(1));
      expect(await run(gm, undoLatest)).toBe(null);
      expect(await suits()).toEqual(before);
    }
    await screen.openTab(gm, "chat");
    await expect(screen.lastCard(gm)).toContainText("Undone: Bram gave Ring mail back to Ada.");
  });

  await test.step("a shop that is closed gives nothing away", async () => {
    const keeper = await showSheet(gm, shopUuid);
    await keeper.getByRole("checkbox", { name: "It is a shop" }).uncheck();
    await expect(keeper.getByRole("checkbox", { name: "Closed" })).toBeChecked();
    await expectPresentable(gm, keeper);
    await table.settled();
    const takeTill = ({ transferMoney }, is) => transferMoney(is("Store"), who("Ada"), 9);
    expect(await run(ada, takeTill)).toBe("This shop is closed.");
    await keeper.getByRole("checkbox", { name: "Closed" }).click();
    await table.settled();
    expect(await run(ada, takeTill)).toBe("done");
  });
});

test("looting leaves a drake its jaws, names each hoard, and is undone with armor worn", async ({ table }) => {
  const [gm] = await join(table, "gm");
  const loot = await gm.evaluate(async () => {
    const { lootFallen, undoReceipt } = game.system.api.actions;
    const pack = game.packs.get("saga.pool-foes");
    const drake = await game.actors.importFromCompendium(pack, pack.index.getName("Fire drake")._id);
    await drake.createEmbeddedDocuments("Item", [{ name: "Barding", type: "poolArmor" }]);
    const data = (await drake.getTokenDocument({ x: 0, y: 0 })).toObject();
    const tokens = await canvas.scene.createEmbeddedDocuments("Token", [data, data]);
    const hoards = [];
    for (const token of tokens) {
      await token.update({ name: "Fire drake" });
      await token.actor.toggleStatusEffect("dead");
      const { name, items } = await lootFallen(undefined, [token]);
      hoards.push([name, ...items.map(({ name }) => name)]);
    }
    await undoReceipt(game.messages.filter(({ type }) => type === "receipt").at(-1));
    return { hoards, worn: tokens.map(({ actor }) => actor.items.getName("Barding")?.system.worn ?? null) };
  });
  expect(loot).toEqual({
    hoards: [
      ["Loot of Fire drake", "Barding"],
      ["Loot of Fire drake (2)", "Barding"],
    ],
    worn: [null, true],
  });
});
