import { join } from "../../support/fight.js";
import { gear, person, run } from "../../support/goods.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { addActor, enter, itemRow, showSheet } from "../../support/sheets.js";
import { expect, test } from "../../support/table.js";

const ODD_NAME = `Al's 3" <b>axe</b> [old] & co`;
const stash = (name, system, ...items) => ({ name, type: "stash", system, items });

/** Each actor's purse, and then its goods. */
const held = (page, ...names) =>
  page.evaluate(
    (names) =>
      names.map((name) => {
        const { system, items } = game.actors.getName(name);
        return [
          system.purseDollars,
          ...items
            .filter(({ type }) => type !== "attack")
            .map((item) => `${item.system.quantity ?? 1} ${item.name}`)
            .sort(),
        ];
      }),
    names,
  );

test("two players hand over part of a stack and a whole weapon with no GM, and an offer waits @both", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const system = { bonus: 2, roundsUsed: 9, edged: true, slot: "main" };
  const axe = { name: ODD_NAME, type: "weapon", system, effects: [{ name: "Keen" }] };
  const ann = await addActor(gm, person("Ann", 50, gear("Torch", 5), axe), { Ada: 3 });
  const bo = await addActor(gm, person("Bo", 0, gear("Torch", 1)), { Bram: 3, Ada: 1 });
  await table.leave(gm);
  const ada = await table.join("ada");
  const sheet = await showSheet(ada, ann, "Gear");
  const giveTorches = async (count) => {
    await sheet.getByRole("button", { name: "Give Torch" }).click();
    await enter(screen.windowTitled(ada, "Give Torch").getByLabel("How many"), count);
  };

  await giveTorches("4");
  await expect(sheet.locator(".saga-offers")).toContainText("Offered to Bo: 4 × Torch.");
  await expectPresentable(ada, sheet);
  await sheet.getByRole("button", { name: "Withdraw" }).click();
  await expect.poll(() => held(ada, "Ann")).toEqual([[50, `1 ${ODD_NAME}`, "5 Torch"]]);
  await giveTorches("2");
  await expect(sheet.locator(".saga-offers")).toContainText("2 × Torch");
  const bram = await table.join("bram");
  await expect(screen.notifications(bram, "info")).toContainText("Bo has received 2 × Torch from Ann.");
  await expect(sheet.locator(".saga-offers")).toHaveCount(0);

  const friend = await showSheet(ada, bo);
  await ada.evaluate(
    ([ann, bo]) =>
      [ann, bo].forEach((uuid, at) => fromUuidSync(uuid).sheet.setPosition({ left: at * 640, width: 630 })),
    [ann, bo],
  );
  await itemRow(sheet, ODD_NAME).locator("img").dragTo(friend.locator(".saga-name"));
  await expect.poll(() => held(bram, "Bo")).toEqual([[0, `1 ${ODD_NAME}`, "3 Torch"]]);
  expect(await run(ada, ({ transferMoney }, is) => transferMoney(is("Ann"), is("Bo"), 12.5))).toBe("done");
  expect(await held(ada, "Ann", "Bo")).toEqual([
    [37.5, "3 Torch"],
    [12.5, `1 ${ODD_NAME}`, "3 Torch"],
  ]);
  const arrived = await bram.evaluate(() => game.actors.getName("Bo").itemTypes.weapon[0].toObject());
  expect(arrived).toMatchObject({ system: { ...system, slot: "stowed" }, effects: [{ name: "Keen" }] });
});

test("a transfer that cannot be made says why and writes nothing, and dice-pool gear moves too", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await addActor(gm, person("Ann", 50, gear("Torch", 5)), { Ada: 3 });
  await addActor(gm, person("Bo", 9, gear("Rope", 1)), { Ada: 2 });
  await addActor(gm, stash("Secret", { purseDollars: 9 }));
  await addActor(gm, stash("Shop", { shop: { open: true } }, gear("Lamp", 1)), { Ada: 2 });
  const items = [
    { name: "Pistol", type: "poolWeapon" },
    { name: "Flare", type: "poolGear", system: { quantity: 3 } },
  ];
  await addActor(gm, { name: "Rex", type: "poolCharacter", items }, { Ada: 3 });
  await addActor(gm, { name: "Sam", type: "poolCharacter" });
  await table.settled();
  table.writes.length = 0;
  const refusals = [
    [
      ({ transferItem }, is) => transferItem(is("Ann").items.contents[0], is("Bo"), { quantity: 6 }),
      "Ann has only 5 × Torch, not 6.",
    ],
    [({ transferItem }, is) => transferItem(is("Ann").items.contents[0], is("Bo"), { quantity: 1.5 }), /whole number/],
    [({ transferItem }, is) => transferItem(is("Ann").items.contents[0], is("Ann")), /are the same/],
    [({ transferItem }, is) => transferItem(is("Ann").items.contents[0], is("Sam")), /Torch/],
    [({ transferItem }, is) => transferItem(is("Bo").items.contents[0], is("Ann")), /permission/],
    [({ transferItem }, is) => transferItem(is("Shop").items.contents[0], is("Ann")), /must be bought/],
    [({ transferMoney }, is) => transferMoney(is("Ann"), is("Bo"), 50.01), "Ann has only $50, not $50.01."],
    [({ transferMoney }, is) => transferMoney(is("Ann"), is("Bo"), -5), /at least one cent/],
    [({ transferMoney }, is) => transferMoney(is("Ann"), is("Rex"), 5), "Rex has no purse."],
    [({ transferMoney }, is) => transferMoney(is("Secret"), is("Ann"), 5), /permission/],
    [({ shareMoney }, is) => shareMoney(is("Ann"), []), /nobody to share/],
  ];
  for (const [act, words] of refusals) expect(await run(ada, act)).toMatch(words);
  expect(table.writes).toEqual([]);

  await run(ada, ({ transferItem }, is) => transferItem(is("Rex").items.getName("Pistol"), is("Sam")));
  await run(ada, ({ transferItem }, is) => transferItem(is("Rex").items.getName("Flare"), is("Sam"), { quantity: 2 }));
  expect(await held(ada, "Rex", "Sam")).toEqual([
    [undefined, "1 Flare"],
    [undefined, "1 Pistol", "2 Flare"],
  ]);
});

test("the fallen are looted, the coin is shared, and one of two grabbers gets the last potion @both", async ({
  table,
}) => {
  const [gm, ada, bram] = await join(table, "gm", "ada", "bram");
  await addActor(gm, person("Ann", 0), { Ada: 3 });
  await addActor(gm, person("Bo", 0), { Bram: 3 });
  const orc = await addActor(gm, {
    name: "Orc",
    type: "creature",
    system: { purseDollars: 0.05 },
    items: [gear("Potion", 1, 30)],
  });
  await gm.evaluate(async (uuid) => {
    for (const [at, name] of ["Slain", "Alive"].entries()) {
      const data = await fromUuidSync(uuid).getTokenDocument({ name, x: 300 + 100 * at, y: 300 });
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data.toObject()]);
      if (name === "Slain") await game.system.api.actions.changePoints(token.actor, "hp", { to: -30 });
    }
  }, orc);
  await screen.selectTokens(gm, "Slain", "Alive");
  await screen.openTool(gm, "Loot the selected fallen");
  const loot = screen.windowTitled(gm, "Loot of Slain");
  await expect(loot.locator(".saga-worth")).toContainText("$30.05");
  await expectPresentable(gm, loot);
  expect(await gm.evaluate(() => ["Slain", "Alive"].map((name) => who(name).itemTypes.gear.length))).toEqual([0, 1]);
  expect(await held(gm, "Orc")).toEqual([[0.05, "1 Potion"]]);

  const sheet = await screen.openSheet(ada, "Loot of Slain");
  await sheet.getByRole("button", { name: "Share the coin" }).click();
  const sharing = screen.windowTitled(ada, "Share the coin");
  await expectPresentable(ada, sharing);
  await sharing.getByRole("button", { name: "Share", exact: true }).click();
  await expect(sharing).toHaveCount(0);
  expect((await held(ada, "Ann", "Bo", "Loot of Slain")).sort()).toEqual([[0, "1 Potion"], [0.02], [0.03]]);

  const { incoming } = await table.link(gm);
  incoming.hold();
  const grabs = [
    run(ada, ({ transferItem }, is) => transferItem(is("Loot of Slain").items.contents[0], is("Ann"))),
    run(bram, ({ transferItem }, is) => transferItem(is("Loot of Slain").items.contents[0], is("Bo"))),
  ];
  await expect.poll(() => incoming.waiting).toBeGreaterThanOrEqual(2);
  incoming.release();
  expect((await Promise.all(grabs)).sort()).toEqual(["Loot of Slain no longer has any Potion.", "done"]);
  expect((await held(gm, "Ann", "Bo", "Loot of Slain")).flatMap(([, ...goods]) => goods)).toEqual(["1 Potion"]);
});

test("a foe who bears only the skull is looted, and a hidden one's loot is hidden too", async ({ table }) => {
  const [gm] = await join(table, "gm");
  const effects = [{ name: "Strong", changes: [{ key: "system.attributes.str.value", mode: 2, value: "1" }] }];
  const items = [{ ...gear("Potion", 1), effects }];
  const orc = await addActor(gm, { name: "Orc", type: "creature", system: { purseDollars: 3 }, items });
  const loot = await gm.evaluate(async (uuid) => {
    const data = await fromUuidSync(uuid).getTokenDocument({ x: 300, y: 300, elevation: 6, hidden: true });
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data.toObject()]);
    await token.actor.toggleStatusEffect("dead");
    const { ownership, id } = await game.system.api.actions.lootFallen(undefined, [token]);
    const { elevation, hidden } = canvas.scene.tokens.find(({ actorId }) => actorId === id);
    return { players: ownership.default, elevation, hidden };
  }, orc);
  expect(loot).toEqual({ players: 0, elevation: 6, hidden: true });
  expect(await held(gm, "Loot of Orc")).toEqual([[3, "1 Potion"]]);
  await table.settled();
  expect(await gm.evaluate(() => who("Orc").statuses.has("dead"))).toBe(true);
});

test("a player buys and sells in a shop, and the GM undoes both from the receipts", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await addActor(gm, person("Ann", 2000, gear("Gem", 2, 100)), { Ada: 3 });
  const sword = { name: "Sword", type: "weapon", system: { quantity: 2, power: 12, priceDollars: 1000, massKg: 1 } };
  const uuid = await addActor(
    gm,
    stash("Smithy", { shop: { open: true, markupPercent: 20 } }, sword, gear("Torch", 9)),
    { Ada: 2 },
  );
  await table.settled();
  await ada.evaluate((uuid) => void fromUuidSync(uuid).sheet.render(true), uuid);
  const shop = screen.windowTitled(ada, "Smithy");
  const row = shop.locator("tr", { hasText: "Sword" });
  await expect(row).toContainText("2 in stock");
  await expect(row).toContainText("$1,200");
  await expect(row.locator(".effect")).toHaveCount(4);
  await row.getByRole("button", { name: "Buy Sword" }).click();
  await expect(row).toContainText("1 in stock");
  await shop.locator("button", { hasText: "Sell" }).click();
  await shop.getByRole("button", { name: "Sell Gem" }).click();
  const selling = screen.windowTitled(ada, "Sell Gem");
  await selling.getByLabel("How many").fill("1");
  await expect(selling).toContainText("The shop pays $50");
  await expectPresentable(ada, selling);
  await selling.getByRole("button", { name: "Sell" }).click();
  await expect(selling).toHaveCount(0);
  await expectPresentable(ada, shop);
  expect(await held(ada, "Ann", "Smithy")).toEqual([
    [850, "1 Gem", "1 Sword"],
    [1150, "1 Gem", "1 Sword", "9 Torch"],
  ]);

  await screen.openTab(gm, "chat");
  const bought = screen.chatCards(gm).filter({ hasText: "Ann bought Sword from Smithy for $1,200." });
  const sold = screen.chatCards(gm).filter({ hasText: "Ann sold Gem to Smithy for $50." });
  await bought.getByRole("button", { name: "Undo" }).click();
  await expect(screen.notifications(gm, "warning")).toContainText("Smithy has only $1150, not $1200. First take back");
  await sold.getByRole("button", { name: "Undo" }).click();
  await expect(sold).toContainText("Undone");
  await expectPresentable(gm, bought);
  await bought.getByRole("button", { name: "Undo" }).click();
  await expect
    .poll(() => held(ada, "Ann", "Smithy"))
    .toEqual([
      [2000, "2 Gem"],
      [0, "2 Sword", "9 Torch"],
    ]);

  const keeper = await showSheet(gm, uuid);
  await keeper.getByRole("checkbox", { name: "Unlimited" }).check();
  await table.settled();
  await table.leave(gm);
  await shop.getByRole("button", { name: "Buy Torch" }).click();
  await expect
    .poll(() => held(ada, "Ann", "Smithy"))
    .toEqual([
      [1997.6, "1 Torch", "2 Gem"],
      [0, "2 Sword", "9 Torch"],
    ]);
});

test("the GM names the price of better work, hears of an edited purse, and can close the compendia", async ({
  table,
}) => {
  const [gm, ada] = await join(table, "gm", "ada");
  const ann = await addActor(gm, person("Ann", 10_000), { Ada: 3 });
  await table.settled();
  await run(ada, ({ buy }, is) =>
    buy(is("Ann"), game.packs.get("saga.weapons").index.getName("Long sword").uuid, { bonus: 5 }),
  );
  expect(await held(ada, "Ann")).toEqual([[10_000]]);
  for (const page of [gm, ada]) await screen.openTab(page, "chat");
  await expect(screen.lastCard(gm)).toContainText("Ann asks the price of Long sword +5.");
  await expectPresentable(gm, screen.lastCard(gm));
  await screen.lastCard(gm).getByRole("button", { name: "Name the price" }).click();
  await enter(screen.windowTitled(gm, "A price for").getByLabel("How much"), "90 gp");
  const request = screen.chatCards(ada).filter({ hasText: "asks the price" });
  await request.getByRole("button", { name: "Buy" }).click();
  await expect(request).toContainText("Bought for $9,000");
  await expect.poll(() => held(ada, "Ann")).toEqual([[1000, "1 Long sword +5"]]);

  await enter((await showSheet(ada, ann, "Gear")).getByLabel("Purse in dollars"), "5000");
  await expect(screen.lastCard(gm)).toContainText("$4,000 was put into the purse of Ann.");
  await screen.lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => held(ada, "Ann")).toEqual([[1000, "1 Long sword +5"]]);

  await gm.evaluate(() => game.settings.set("saga", "listPriceBuying", false));
  await table.settled();
  const torch = ({ buy }, is) => buy(is("Ann"), game.packs.get("saga.gear").index.getName("Torch").uuid);
  expect(await run(ada, torch)).toBe("In this world players buy only in shops.");
});

for (const side of ["buyer", "GM who serves the shop"]) {
  test(`a purchase in a shop is made once, wherever the link of the ${side} is cut`, async ({ table }) => {
    test.slow();
    const [gm, ada] = await join(table, "gm", "ada");
    await addActor(gm, person("Ann", 100), { Ada: 3 });
    await addActor(gm, stash("Shop", { shop: { open: true } }, gear("Torch", 20)), { Ada: 2 });
    const buy = () => run(ada, ({ buy }, is) => buy(is("Ann"), is("Shop").items.contents[0]));
    const writes = await table.cutAfterEveryWrite(side === "buyer" ? ada : gm, {
      act: buy,
      check: ({ writes: n }) =>
        expect
          .poll(() => held(gm, "Ann", "Shop"))
          .toEqual([
            [100 - 2 * n, `${n} Torch`],
            [2 * n, `${20 - n} Torch`],
          ]),
    });
    expect(writes).toBe(side === "buyer" ? 4 : 2);
  });
}

test("an account stays short, and a write that is slower than all of it loses nothing", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await addActor(gm, person("Ann", 100), { Ada: 3 });
  await table.settled();
  const { outgoing } = await table.link(ada);
  await ada.exposeFunction("holdLink", () => outgoing.hold());
  await ada.evaluate(() => {
    const ann = game.actors.getName("Ann");
    ann.update = async (...args) => {
      if (args[0].system && delete ann.update) await globalThis.holdLink();
      return Actor.implementation.prototype.update.apply(ann, args);
    };
  });
  const slow = run(ada, ({ changePurse }, is) => changePurse(is("Ann"), -30));
  await expect.poll(() => outgoing.waiting).toBe(1);
  await run(gm, async ({ changePurse }, is) => {
    for (let gains = 0; gains < 85; gains++) await changePurse(is("Ann"), 1);
  });
  outgoing.release();
  await slow;
  await table.settled();
  expect(await held(gm, "Ann")).toEqual([[155]]);
  const lines = await gm.evaluate(() => Object.values(game.actors.getName("Ann").flags.saga.accounts)[0].lines);
  expect(Object.keys(lines).length).toBeLessThan(65);
});

test("what a player drags from the sidebar leaves a receipt, whose undo is refused once it has been used", async ({
  table,
}) => {
  const [gm, ada] = await join(table, "gm", "ada");
  const ann = await addActor(gm, person("Ann", 0), { Ada: 3 });
  await gm.evaluate(async () => {
    await Item.create({ name: "Wand", type: "gear", system: { uses: { max: 3 } }, ownership: { default: 2 } });
  });
  await table.settled();
  const sheet = await showSheet(ada, ann, "Gear");
  await screen.entry(await screen.openTab(ada, "items"), "Wand").dragTo(sheet.locator(".saga-belongings"));
  await screen.openTab(gm, "chat");
  const receipt = screen.chatCards(gm).filter({ hasText: "Ann added Wand, unpaid." });
  await expect(receipt.getByRole("button", { name: "Undo" })).toBeVisible();
  await table.settled();
  const setUsed = (count) =>
    gm.evaluate(
      async (count) =>
        void (await game.actors
          .getName("Ann")
          .items.getName("Wand")
          .update({ system: { used: { count } } })),
      count,
    );

  await setUsed(1);
  await receipt.getByRole("button", { name: "Undo" }).click();
  await expect(screen.notifications(gm, "warning")).toContainText("Ann has used Wand.");
  expect(await held(gm, "Ann")).toEqual([[0, "1 Wand"]]);
  await setUsed(0);
  await receipt.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => held(ada, "Ann")).toEqual([[0]]);
});
