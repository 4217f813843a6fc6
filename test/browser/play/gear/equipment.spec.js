import { exportData, importData } from "../../support/foundry.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

const ODD_NAME = `Al's 3" <b>axe</b> [old] & co`;

/** A character of STR 5 who owns nothing, for the player Ada. */
async function newcomer(table, gm, purseDollars = 10_000) {
  await gm.evaluate(async (purseDollars) => {
    const ownership = { [game.users.getName("Ada").id]: 3 };
    const system = { purseDollars, attributes: { str: { allocation: 5 } } };
    await Actor.create({ name: "Wynn", type: "character", ownership, system });
  }, purseDollars);
  await table.settled();
}

async function openBrowser(page) {
  await page.evaluate(() => game.system.api.actions.openEquipmentBrowser(game.actors.getName("Wynn")));
  return screen.windowTitled(page, "Equipment browser");
}

const names = (browser) => browser.locator("[data-action=inspect]");
const row = (browser, name) =>
  browser.locator("tr[data-ware]").filter({ has: browser.page().getByRole("button", { name, exact: true }) });

const belongings = (page) =>
  page.evaluate(() => {
    const { items, system } = game.actors.getName("Wynn");
    return { purse: system.purseDollars, items: items.map(({ name }) => name).sort() };
  });

/** Resolves to the refusal's words, if there is one. */
const buy = (page, name) =>
  page.evaluate(async (name) => {
    const { uuid } = game.packs.get("saga.armor").index.find((entry) => entry.name === name);
    return game.system.api.actions.buy(game.actors.getName("Wynn"), uuid).then(
      () => null,
      ({ message }) => message,
    );
  }, name);

const buyTorches = (page, quantity) =>
  page.evaluate(async (quantity) => {
    const { uuid } = game.packs.get("saga.gear").index.find(({ name }) => name === "Torch");
    await game.system.api.actions.buy(game.actors.getName("Wynn"), uuid, { quantity, dollars: 2 });
  }, quantity);

const torches = (page) => page.evaluate(() => game.actors.getName("Wynn").items.getName("Torch").system.quantity);

test("a player finds and buys the best unburdening armor for a STR 5 character", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  await newcomer(table, gm);
  const sheet = await screen.openSheet(ada, "Wynn");
  await sheet.getByText("Gear", { exact: true }).first().click();
  await sheet.getByRole("button", { name: /Buy/ }).click();
  const browser = screen.windowTitled(ada, "Equipment browser");
  await browser.getByLabel("Kind").selectOption("Armor");
  await expect(row(browser, "Chain mail").locator(".effect").last()).toHaveText("4");
  await expect(browser.getByRole("button", { name: "Buy Chain mail" })).toBeDisabled();
  await browser.getByLabel("Only what I can use unburdened").check();
  await browser.getByRole("button", { name: "Protection" }).click();
  await expect(names(browser).nth(0)).toHaveText("Light plate");
  await expect(names(browser).nth(1)).toHaveText("Ring mail");
  await expect(row(browser, "Ring mail").locator(".effect")).toHaveText(["−5", "1D6", "10 +10", "0"]);

  await browser.getByRole("button", { name: "Compare Light plate" }).click();
  await browser.getByRole("button", { name: "Compare Ring mail" }).click();
  await expect(browser.locator("aside strong")).toHaveText(["75 gp"]);
  await expectPresentable(ada, browser);

  table.writes.length = 0;
  await browser.getByRole("button", { name: "Buy Ring mail" }).click();
  await expect(browser.locator(".purse")).toContainText("25 gp");
  await table.settled();
  // So large a purchase is also written in the diary.
  const writes = table.writes.filter(({ type }) => !/User|Journal/.test(type));
  expect(writes.map(({ action, type }) => `${action} ${type}`)).toEqual([
    "update Actor",
    "create Item",
    "create ChatMessage",
    "update Actor",
  ]);
  await table.reload(gm);
  expect(await belongings(gm)).toEqual({ purse: 2500, items: ["Ring mail"] });
  const worn = await gm.evaluate(() => game.actors.getName("Wynn").system.stance);
  expect([worn.armor.total, worn.armorBurden.total]).toEqual([10, 0]);
});

test("a double click buys once, two clicks pay twice, and an empty purse buys nothing", async ({ table }) => {
  const gm = await table.join("gm");
  await newcomer(table, gm, 9000);
  const browser = await openBrowser(gm);
  const button = browser.getByRole("button", { name: /^Buy Leather/ });
  await button.dblclick({ delay: 150 });
  await table.settled();
  expect(await belongings(gm)).toMatchObject({ purse: 6300, items: { length: 1 } });
  await button.click();
  await expect.poll(() => belongings(gm)).toMatchObject({ purse: 3600, items: { length: 2 } });
  expect(await buy(gm, "Ring mail")).toBe("That costs $7500, and the purse holds $3600.");
  expect(await belongings(gm)).toMatchObject({ purse: 3600, items: { length: 2 } });
});

for (const [purse, outcome, left] of [
  [30_000, "are both paid for", { purse: 7500, items: ["Light plate", "Ring mail"] }],
  [20_000, "leave only the one that is paid for", { purse: 12_500, items: ["Ring mail"] }],
]) {
  test(`two purchases that cross on the wire from a purse of ${purse} ${outcome}`, async ({ table }) => {
    const [gm, ada] = [await table.join("gm"), await table.join("ada")];
    await newcomer(table, gm, purse);
    await ada.evaluate(() =>
      game.packs
        .get("saga.armor")
        .getDocuments()
        .then(() => null),
    );
    const { outgoing } = await table.link(ada);
    outgoing.hold();
    const slow = buy(ada, "Light plate");
    await expect.poll(() => outgoing.waiting).toBe(1);
    await buy(gm, "Ring mail");
    outgoing.release();
    await slow;
    await table.settled();
    await expect.poll(() => belongings(ada)).toEqual(left);
    expect(await belongings(gm)).toEqual(left);
  });
}

test("a purchase is whole or nothing, for an unlinked token too @both", async ({ table }) => {
  const gm = await table.join("gm");
  await newcomer(table, gm);
  for (const hook of ["preCreateItem", "preUpdateActor"]) {
    await gm.evaluate((hook) => {
      const id = Hooks.on(hook, (_, { system }) => {
        if (system) Hooks.off(hook, id);
        return !system;
      });
    }, hook);
    expect(await buy(gm, "Ring mail")).toBe("Foundry did not save the change.");
    expect(await belongings(gm)).toEqual({ purse: 10_000, items: [] });
  }
  const double = await gm.evaluate(async () => {
    const data = await game.actors.getName("Wynn").getTokenDocument({ x: 0, y: 0, actorLink: false });
    const [{ actor }] = await canvas.scene.createEmbeddedDocuments("Token", [data.toObject()]);
    const { uuid } = game.packs.get("saga.gear").index.find(({ name }) => name === "Torch");
    await Promise.all([1, 2].map((quantity) => game.system.api.actions.buy(actor, uuid, { quantity, dollars: 2 })));
    return [actor.system.purseDollars, actor.items.map(({ system }) => system.quantity)];
  });
  expect(double).toEqual([9994, [3]]);
  expect(await belongings(gm)).toEqual({ purse: 10_000, items: [] });
});

test("a purchase that is slow to be closed already counts against the next purchase", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  await newcomer(table, gm, 20_000);
  const { outgoing } = await table.link(ada);
  await ada.exposeFunction("holdLink", () => outgoing.hold());
  await ada.evaluate(() => {
    const buyer = game.actors.getName("Wynn");
    buyer.update = async (...args) => {
      if (args[0].system) return Actor.implementation.prototype.update.apply(buyer, args);
      delete buyer.update;
      await globalThis.holdLink();
      return buyer.update(...args);
    };
  });
  const slow = buy(ada, "Light plate");
  await expect.poll(() => outgoing.waiting).toBe(1);
  expect(await buy(gm, "Ring mail")).toBe("That costs $7500, and the purse holds $5000.");
  outgoing.release();
  await slow;
  await expect.poll(() => belongings(ada)).toEqual({ purse: 5000, items: ["Light plate"] });
});

test("an actor restored from an export loses its later purchases, and is not charged for them again", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await newcomer(table, gm, 100);
  const uuid = await gm.evaluate(() => game.actors.getName("Wynn").uuid);
  await buyTorches(gm, 1);
  const exported = await exportData(gm, uuid);
  await buyTorches(gm, 2);
  await importData(gm, uuid, exported);
  await buyTorches(gm, 4);
  await table.settled();
  expect([(await belongings(gm)).purse, await torches(gm)]).toEqual([90, 5]);
});

test("with no character chosen, the GM saves a version to the world's items", async ({ table }) => {
  const gm = await table.join("gm");
  const browser = await openBrowser(gm);
  await browser.getByLabel("Search").fill("ring");
  await browser.getByRole("button", { name: "Make a version of Ring mail" }).click();
  await browser.getByLabel("Quality").fill("2");
  await browser.getByRole("button", { name: "Save to Items" }).dblclick({ delay: 150 });
  await expect(screen.notifications(gm, "info")).toContainText("Ring mail +2");
  await table.settled();
  const saved = await gm.evaluate(() => game.items.map(({ name, system }) => [name, system.asMade.protection]));
  expect(saved).toEqual([["Ring mail +2", 12]]);
});

test("torches that two tabs buy at once make one stack, all paid for", async ({ table }) => {
  const [gm, tab] = [await table.join("gm"), await table.join("gm")];
  await newcomer(table, gm, 100);
  await buyTorches(tab, 1);
  await table.settled();
  const { outgoing } = await table.link(tab);
  await tab.exposeFunction("holdLink", () => outgoing.hold());
  await tab.evaluate(() => {
    const buyer = game.actors.getName("Wynn");
    buyer.updateEmbeddedDocuments = async (...args) => {
      delete buyer.updateEmbeddedDocuments;
      await globalThis.holdLink();
      return buyer.updateEmbeddedDocuments(...args);
    };
  });
  const slow = buyTorches(tab, 2);
  await expect.poll(() => outgoing.waiting).toBe(1);
  await buyTorches(gm, 4);
  outgoing.release();
  await slow;
  await table.settled();
  await expect.poll(() => belongings(tab)).toEqual({ purse: 86, items: ["Torch"] });
  expect(await torches(tab)).toBe(7);
});

test("a version is bought or dragged, and does what the browser said", async ({ table }) => {
  const gm = await table.join("gm");
  await newcomer(table, gm, 20_000);
  const browser = await openBrowser(gm);
  const panel = browser.locator("aside");
  await browser.getByLabel("Search").fill("plate");
  await browser.getByRole("button", { name: "Make a version of Plate armor" }).click();
  await panel.getByLabel("Quality").fill("+2");
  await panel.getByLabel("Thickness").fill("50");
  await panel.getByLabel("Cover").fill("60");
  await expect(panel.getByRole("row", { name: "Mass" })).toContainText("9 kg");
  await expectPresentable(gm, browser);
  await panel.getByRole("button", { name: "Buy" }).click();
  await expect.poll(() => belongings(gm)).toEqual({ purse: 11_000, items: ["Plate armor +2 (light 50%, 60% cover)"] });

  await browser.getByLabel("Search").fill("sword");
  await browser.getByRole("button", { name: "Make a version of Sword", exact: true }).click();
  await panel.getByLabel("Blade mass").fill("1,2");
  await expect(panel.getByRole("row", { name: "Damage" })).toContainText("3D10+1");
  await expect(panel.getByRole("row", { name: "Burdening" }).getByRole("cell").last()).toHaveText("2");
  await panel.getByRole("button", { name: "Add unpaid" }).click();
  await expect.poll(() => belongings(gm)).toMatchObject({ purse: 11_000, items: { length: 2 } });
  const { armor, coverPercent, power, weaponBurden } = await gm.evaluate(
    () => game.actors.getName("Wynn").system.stance,
  );
  expect([armor.total, coverPercent, power.total, weaponBurden.total]).toEqual([12, 60, 16, 2]);

  await gm.evaluate(async () => {
    foundry.applications.instances.get("saga-equipment-browser").setPosition({ left: 340 });
    await game.actors.getName("Wynn").sheet.render({ force: true, position: { left: 0, top: 0 } });
  });
  const sheet = screen.windowTitled(gm, "Wynn");
  const corner = { targetPosition: { x: 20, y: 300 } };
  await panel.getByLabel("Quality").fill("1");
  await panel.getByRole("heading", { name: "Sword +1 (1200 g)" }).dragTo(sheet, corner);
  await browser.getByLabel("Search").fill("rope");
  await row(browser, "Rope").locator("td").nth(1).dragTo(sheet, corner);
  await expect
    .poll(async () => (await belongings(gm)).items.slice(1))
    .toEqual(["Rope", "Sword (1200 g)", "Sword +1 (1200 g)"]);
});

test("the version panel buys at the price that it shows, through an import and a refused field", async ({ table }) => {
  const gm = await table.join("gm");
  await newcomer(table, gm, 20_000);
  const browser = await openBrowser(gm);
  const panel = browser.locator("aside");
  const [price, purchase] = [panel.getByRole("row", { name: "Price" }), panel.getByRole("button", { name: "Buy" })];
  await browser.getByLabel("Search").fill("ring mail");
  await browser.getByRole("button", { name: "Make a version of Ring mail" }).click();
  await gm.evaluate(() => game.system.api.actions.importTable("armor", "name,protection,mass,cost\nRing,13,16,90"));
  await expect(price.getByRole("cell")).toHaveText(["90 gp", "90 gp"]);
  await purchase.click();
  await expect.poll(() => belongings(gm)).toEqual({ purse: 11_000, items: ["Ring mail"] });
  await table.settled();

  table.writes.length = 0;
  await panel.getByLabel("Agreed price").fill("cheap");
  await purchase.click();
  await expect(screen.notifications(gm, "warning").first()).toContainText("cheap");
  await table.settled();
  expect(table.writes).toEqual([]);
  for (const [typed, purse] of [
    ["$2000", 9000],
    ["2,500", 6500],
    ["20 gp", 4500],
  ]) {
    await panel.getByLabel("Agreed price").fill(typed);
    await purchase.click();
    await expect.poll(() => belongings(gm)).toMatchObject({ purse });
  }

  await browser.getByLabel("Search").fill("tent");
  const burden = row(browser, "Tent").locator(".effect").last();
  await expect(burden).not.toHaveText("0");
  await gm.evaluate(() => void game.actors.getName("Wynn").update({ system: { packDropped: true } }));
  await expect(burden).toHaveText("0");
});

test("things stack only with their like, and a stack of two daggers can fill both hands", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.evaluate(async () => {
    const { buy, equip, giveItem, importTable } = game.system.api.actions;
    const shipped = (pack, name) => fromUuid(game.packs.get(`saga.${pack}`).index.getName(name).uuid);
    const dara = await Actor.create(game.actors.fromCompendium(await shipped("characters", "Dara")));
    const counts = (name) => dara.items.filter((item) => item.name === name).map(({ system }) => system.quantity);
    await buy(dara, await shipped("gear", "Rations"));
    await importTable("gear", "name,mass,cost\nRations,1,1");
    await giveItem(dara, await shipped("gear", "Rations"));
    await buy(dara, await shipped("gear", "Rations"));
    for (const attribute of ["str", "dex", "str"]) {
      const effects = [
        { name: "Ring", changes: [{ key: `system.attributes.${attribute}.value`, mode: 2, value: "2" }] },
      ];
      await giveItem(dara, await Item.create({ name: "Ring", type: "gear", effects }));
    }
    await dara.items.getName("Dagger").update({ system: { quantity: 2 } });
    await equip(dara, dara.items.getName("Dagger"), "main");
    const { main, off } = dara.system.kit;
    return [dara.system.purseDollars, counts("Rations"), counts("Ring").sort(), counts("Dagger"), main.name, off.name];
  });
  expect(seen).toEqual([490, [5], [1, 2], [1, 1], "Dagger", "Dagger"]);
});

test("a purchase and a recovery of arrows are finished once, wherever the link is cut", async ({ table }) => {
  test.slow();
  await newcomer(table, await table.join("gm"));
  const ada = await table.join("ada");
  const prepare = () =>
    ada.evaluate(async () => {
      const wynn = game.actors.getName("Wynn");
      await wynn.deleteEmbeddedDocuments("Item", [...wynn.items.keys()]);
      await wynn.update({ system: { purseDollars: 1000 } });
      const arrows = await fromUuid(game.packs.get("saga.gear").index.getName("Arrows").uuid);
      await game.system.api.actions.giveItem(wynn, arrows);
      await wynn.items.getName("Arrows").update({ system: { quantity: 17, spent: 3 } });
    });
  const state = () =>
    ada.evaluate(() => {
      const { items, system } = game.actors.getName("Wynn");
      const stacks = items.map(({ system: { bonus, quantity, spent } }) => `${quantity} of ${bonus}, ${spent} spent`);
      return [system.purseDollars, ...stacks.sort()];
    });
  const writes = (act, wanted) =>
    table.cutAfterEveryWrite(ada, { prepare, act, check: () => expect.poll(state).toEqual(wanted) });

  const buyArrows = () =>
    ada.evaluate(() =>
      game.system.api.actions.buy(
        game.actors.getName("Wynn"),
        game.packs.get("saga.gear").index.getName("Arrows").uuid,
      ),
    );
  expect(await writes(buyArrows, [200, "37 of 0, 3 spent"])).toBe(4);
  const recover = async () => {
    await scriptDice(
      ada,
      [2, 2, 5].map((face) => [20, face]),
    );
    await ada.evaluate(() =>
      game.system.api.actions.recoverMissiles(game.actors.getName("Wynn").items.getName("Arrows")),
    );
  };
  expect(await writes(recover, [1000, "1 of -5, 0 spent", "17 of 0, 0 spent", "2 of -2, 0 spent"])).toBe(3);
});

test("a player browses 5,000 items from indexes alone, and never a hidden compendium", async ({ table }) => {
  const gm = await table.join("gm");
  await newcomer(table, gm);
  await gm.evaluate(async (oddName) => {
    const { CompendiumCollection } = foundry.documents.collections;
    const bazaar = await CompendiumCollection.createCompendium({ label: "Bazaar", type: "Item" });
    const wares = Array.from({ length: 5000 }, (_, n) => ({
      name: n ? `Trinket ${n}` : oddName,
      type: "gear",
      system: { priceDollars: n },
    }));
    await Item.createDocuments(wares, { pack: bazaar.collection });
    const ownership = { PLAYER: "NONE", ASSISTANT: "OWNER" };
    const hoard = await CompendiumCollection.createCompendium({ label: "Hoard", type: "Item", ownership });
    await Item.create({ name: "Trinket of doom", type: "gear" }, { pack: hoard.collection });
  }, ODD_NAME);
  const ada = await table.join("ada");
  const browser = await openBrowser(ada);
  await browser.getByLabel("Search").fill("trinket");
  await expect(browser.getByRole("status")).toHaveText("1–60 of 4999");
  await browser.getByRole("button", { name: "Next page" }).click();
  await expect(names(browser).first()).toHaveText("Trinket 61");
  await browser.getByLabel("Price (gp), at least").fill("49,98");
  await expect(names(browser)).toHaveText(["Trinket 4998", "Trinket 4999"]);
  await browser.getByLabel("Price (gp), at least").clear();
  await browser.getByLabel("Search").fill("<b>axe");
  await expect(names(browser)).toHaveText([ODD_NAME]);
  expect(await ada.evaluate(() => game.packs.filter((pack) => pack.size).length)).toBe(0);
});

test("an observer sees what an item would do but cannot buy, and a stranger sees nothing", async ({ table }) => {
  const [gm, bram] = [await table.join("gm"), await table.join("bram")];
  await newcomer(table, gm);
  const browser = await openBrowser(bram);
  await expect(browser.getByLabel("Character").locator("option")).toHaveText(["No character"]);
  await expect(browser.locator(".effect")).toHaveCount(0);
  await gm.evaluate(() => void game.actors.getName("Wynn").update({ ownership: { default: 2 } }));
  await browser.getByLabel("Character").selectOption("Wynn");
  await expect(browser.locator(".effect").first()).toBeVisible();
  await expect(browser.getByRole("button", { name: /^Buy/ })).toHaveCount(0);
  expect(await buy(bram, "Ring mail")).toBe("Only its owner or the GM can do that.");
});
