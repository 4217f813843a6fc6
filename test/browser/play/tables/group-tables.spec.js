import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { LISTS } from "../../../../src/rules/tables/lists.ts";
import { savedWorlds, writeShelves } from "../../../saved-worlds/shelves.js";
import { attackDialog, join, stage } from "../../support/fight.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

/** The ready-made Ada, who wears ring mail and strikes with a power of 14. */
async function importAda(table, gm) {
  await gm.evaluate(async () => {
    const pack = game.packs.get("saga.characters");
    const ownership = { [game.users.getName("Ada").id]: 3 };
    await game.actors.importFromCompendium(pack, pack.index.find(({ name }) => name === "Ada")._id, { ownership });
  });
  await table.settled();
}

async function openTable(page, title) {
  await screen.openToolbox(page);
  await page.getByRole("button", { name: "Tables" }).click();
  const editor = screen.windowTitled(page, "Tables");
  await editor
    .getByRole("navigation")
    .getByRole("button", { name: new RegExp(`^${title}`) })
    .click();
  await expect(editor.getByRole("heading", { level: 2 })).toHaveText(title);
  return editor;
}

const press = (editor, name) => editor.getByRole("region").getByRole("button", { name }).click();
const row = (editor, name) => editor.getByRole("row").filter({ has: editor.page().getByText(name, { exact: true }) });
const stanceOf = (page, name) => page.evaluate((name) => game.actors.getName("Ada").system.stance[name].total, name);

async function paste(editor, text) {
  await press(editor, "Import");
  await editor.getByLabel("Paste the table here").fill(text);
}

async function apply(editor) {
  await press(editor, "Apply");
  await editor.getByRole("navigation").waitFor();
}

test("a pasted damage table shows on an open sheet and in a roll", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  await importAda(table, gm);
  const sheet = await screen.openSheet(ada, "Ada");
  await expect(sheet).toContainText("2D10+4");

  const editor = await openTable(gm, "Damage rolls");
  await expect(row(editor, "10")).toContainText("2D10 stated");
  await expectPresentable(gm, editor);
  await paste(editor, "Damage Rolls\n\nPOWER\tRoll\n10\t2D10\n+14\t5d6 − 1\n20\t4D10\n");
  await expect(editor.getByRole("status")).toHaveText(
    /ends at 20\. Outside it, each five[^]*1 changed, 0 added, 37 removed/,
  );
  await editor.getByLabel("Keep the rows").check();
  await expect(editor.locator("tbody tr")).toHaveText([/Changed\s*14\s*2D10\+4 5D6-1/]);
  await expectPresentable(gm, editor);
  await apply(editor);
  await expect(row(editor, "14")).toContainText("5D6-1 house rule");
  await expect(sheet).toContainText("5D6-1");

  await gm.evaluate(async () => {
    const target = await Actor.create({ name: "Straw man", type: "creature" });
    const fighters = [game.actors.getName("Ada"), target];
    const tokens = await Promise.all(fighters.map((actor, at) => actor.getTokenDocument({ x: 100 * at, y: 100 })));
    await canvas.scene.createEmbeddedDocuments(
      "Token",
      tokens.map((token) => token.toObject()),
    );
  });
  await table.settled();
  await scriptDice(ada, [
    [20, 9],
    [6, 4],
  ]);
  const rolls = await ada.evaluate(async () => {
    const target = canvas.scene.tokens.getName("Straw man");
    const { rolls } = await game.system.api.actions.attack(game.actors.getName("Ada"), { target });
    return rolls.map(({ total }) => total);
  });
  expect(rolls).toEqual([9, 19]);
  await expect(screen.chatCards(ada).last()).toContainText("5D6-1");
});

test("an edited figure survives a restart, and a reset brings ours back", async ({ table }) => {
  const gm = await table.join("gm");
  await importAda(table, gm);
  let editor = await openTable(gm, "Burdening");
  await press(editor, "Edit");
  await editor.getByLabel("Value, row 3").fill("lots");
  await expect(editor.getByRole("status")).toHaveText("Row 3, column 2 (Value): “lots” is not a number.");
  await expect(editor.getByRole("button", { name: "Apply" })).toBeDisabled();
  await expectPresentable(gm, editor);
  await editor.getByLabel("Value, row 3").fill("7,5");
  await editor.getByLabel("Value, row 3").blur();
  await gm.keyboard.press("Escape");
  await expect(editor).toHaveCount(0);
  await gm.evaluate(() => game.system.api.actions.openTables());
  await expect(editor.getByLabel("Value, row 3")).toHaveValue("7,5");
  await apply(editor);
  expect(await stanceOf(gm, "armorBurden")).toBe(11);
  await table.restart();
  expect(await stanceOf(gm, "armorBurden")).toBe(11);

  editor = await openTable(gm, "Burdening");
  await press(editor, "Reset");
  await expect(editor.locator("ins")).toHaveText(["15"]);
  await apply(editor);
  expect(await stanceOf(gm, "armorBurden")).toBe(0);
  expect(await gm.evaluate(() => game.settings.get("saga", "tables"))).toEqual({});
});

test("an armor file goes to the world's compendium, the browser and the sheets @both", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  await importAda(table, gm);
  await ada.evaluate(() => game.system.api.actions.openEquipmentBrowser(undefined, "armor"));
  const suits = ada.locator("[data-action=inspect]");
  await expect(suits).toHaveCount(15);

  const editor = await openTable(gm, "Armor");
  await press(editor, "Import");
  const file = (buffer) =>
    editor.getByLabel("Open a CSV file").setInputFiles({ name: "armor.csv", mimeType: "text/csv", buffer });
  await file(
    Buffer.from("name,ap,mass,cost\r\nPlate,20,30,300\r\nStudded,8,12,48\r\nBr\xfcnne \x96 alt,9,9,9", "latin1"),
  );
  await expect(editor.locator("tbody tr").last()).toContainText("Brünne – alt");
  await expect(editor.locator(".saga-notice")).toHaveText([
    /“Plate” is added.*Plate armor, Plate mail/,
    /Studded leather/,
  ]);
  await expectPresentable(gm, editor);
  const buffer = Buffer.from("\ufeffType;ap;Mass (g);Cost\nRing;11;15000;75\n=<b>Bone</b>;3;4500;0,5\n", "utf16le");
  await file(buffer);
  await expect(editor.getByRole("status")).toContainText("1 changed, 1 added, 0 removed.");
  await editor.getByLabel("Keep the rows").uncheck();
  table.writes.length = 0;
  await apply(editor);
  await table.settled();
  expect(new Set(table.writes.flatMap(({ pack }) => pack ?? []))).toEqual(new Set(["world.saga-equipment"]));
  await expect(suits).toHaveText(["=<b>Bone</b>", "Ring mail"]);
  await expect(row(editor, "Ring mail").getByRole("cell")).toHaveText(["11 house rule", "15 stated", "75 stated"]);
  expect(await stanceOf(ada, "armor")).toBe(11);

  const download = gm.waitForEvent("download");
  await press(editor, "Export CSV");
  expect(readFileSync(await (await download).path(), "utf8")).toContain(`"'=<b>Bone</b>",3,4.5,0.5,house rule`);

  await press(editor, "Edit");
  await editor.getByLabel("Protection, row 2").fill("12");
  await press(editor, "Remove row 1");
  await apply(editor);
  await expect(suits).toHaveText(["Ring mail"]);
  await expect.poll(() => stanceOf(ada, "armor")).toBe(12);

  await press(editor, "Reset");
  await apply(editor);
  await expect(suits).toHaveCount(15);
  await expect.poll(() => stanceOf(ada, "armor")).toBe(10);
});

test("copies follow a list, on unlinked tokens too, except in figures that their owner changed", async ({ table }) => {
  const gm = await table.join("gm");
  await importAda(table, gm);
  const swords = await gm.evaluate(async () => {
    const actor = game.actors.getName("Ada");
    const double = (await actor.getTokenDocument({ x: 0, y: 0, actorLink: false })).toObject();
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [double]);
    await token.actor.items.getName("Sword").update({ system: { power: 20 } });
    await game.system.api.actions.importTable("weapons", "name,power,mass\nSword,10,0.95");
    return [actor, token.actor].map(({ items }) => items.getName("Sword").toObject().system);
  });
  expect(swords).toMatchObject([
    { power: 10, massKg: 0.95, lengthCm: 90, evidence: { massKg: null, lengthCm: "estimated" } },
    { power: 20, massKg: 0.95, lengthCm: 90 },
  ]);
});

test("what comes from the system's compendia after a change has the group's figures @both", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  await gm.evaluate(() =>
    game.system.api.actions.importTable("armor", "name,protection,mass,cost\nRing,11,15,75\nChain,15,21,147"),
  );
  await importAda(table, gm);
  await expect.poll(() => stanceOf(ada, "armor")).toBe(11);

  const sheet = await screen.openSheet(ada, "Ada");
  await table.settled();
  table.writes.length = 0;
  await screen.dragFromCompendium(ada, "Armor", "Chain mail", sheet, { targetPosition: { x: 700, y: 650 } });
  const protection = () => gm.evaluate(() => game.actors.getName("Ada").items.getName("Chain mail")?.system.protection);
  await expect.poll(protection).toBe(15);
  await table.settled();
  const itemWrites = table.writes.filter(({ type }) => type === "Item");
  expect(itemWrites.map(({ user, action }) => `${user} ${action}`)).toEqual(["ada create"]);
});

test("copies and versions follow their list through removal, reset, renaming and edits in the compendium", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await importAda(table, gm);
  const seen = await gm.evaluate(async () => {
    const { buy, importTable, resetTable } = game.system.api.actions;
    const ada = game.actors.getName("Ada");
    const put = (rows, keepRest = true) => importTable("armor", `name,protection,mass,cost\n${rows}`, { keepRest });
    const ours = (name) => game.packs.get("world.saga-equipment").index.getName(name).uuid;
    const seen = [];
    const look = () =>
      seen.push(ada.itemTypes.armor.map(({ system }) => system.asMade.protection).sort((a, b) => a - b));
    await ada.items.getName("Ring mail").update({ name: "Grandmother's shirt" });
    await put("Ring,13,16,80\nBone,3,4,5");
    for (const name of ["Ring mail", "Bone"]) await buy(ada, ours(name), { bonus: 1, dollars: 0 });
    look();
    await put("Bone,4,4,5", false);
    look();
    await resetTable("armor");
    look();
    // Neither of two saves at once may undo the other.
    await Promise.all([put("Ring,15,16,80"), put("Bone,6,4,5")]);
    look();
    await (await fromUuid(ours("Ring mail"))).update({ name: "Ringpanzer", system: { protection: 17 } });
    return seen;
  });
  expect(seen).toEqual([
    [4, 13, 14],
    [5, 10, 11],
    [5, 10, 11],
    [7, 15, 16],
  ]);
  await expect.poll(() => stanceOf(gm, "armor")).toBe(17);

  const csv = await gm.evaluate(async () => {
    const { exportTable, importTable } = game.system.api.actions;
    await Item.create(game.actors.getName("Ada").items.getName("Ring mail +1").toObject(), {
      pack: "world.saga-equipment",
    });
    await importTable("armor", "name,protection,mass,cost\nRing mail,18,16,80");
    return exportTable("armor");
  });
  expect(csv.match(/^Ring.*?,\d+/gm)).toEqual(["Ring mail +1,17", "Ringpanzer,18"]);
  expect(await stanceOf(gm, "armor")).toBe(18);
});

test("a save of a list is finished, wherever it is cut short or stopped", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await importAda(table, gm);
  const put = (rows, keepRest) =>
    gm.evaluate(
      (args) => game.system.api.actions.importTable(...args),
      ["armor", `name,protection,mass,cost\n${rows}`, { keepRest }],
    );
  const prepare = async () => {
    await gm.evaluate(() => game.system.api.actions.resetTable("armor"));
    await put("Ring,12,15,75\nHide,2,2,2", true);
  };
  const act = () => put("Ring,11,15,75\nBone,3,4,5", false);
  const lines = async () =>
    (await gm.evaluate(() => game.system.api.actions.exportTable("armor"))).trim().split("\r\n");
  const check = async () => {
    await expect.poll(() => gm.evaluate(() => Object.keys(game.user.flags.saga.intents))).toEqual([]);
    expect((await lines()).slice(1)).toEqual([
      expect.stringMatching(/^Bone,3,4,5,/),
      expect.stringMatching(/^Ring mail,11,15,75,/),
    ]);
    expect(await gm.evaluate(() => game.packs.get("world.saga-equipment").index.size)).toBe(2);
    expect(await stanceOf(gm, "armor")).toBe(11);
  };
  expect(await table.cutAfterEveryWrite(gm, { prepare, act, check })).toBe(7);

  await prepare();
  await gm.evaluate(() => void Hooks.on("preUpdateItem", () => false));
  await expect(act()).rejects.toThrow("Foundry did not save the change.");
  await table.reload(gm);
  await check();
});

test("format 1 items get their identifiers and shields their protection, and a cut save is finished", async ({
  table,
}) => {
  const stored = structuredClone(savedWorlds.get("0.1.0.json").stored);
  const { items } = stored.Actor.find(({ name }) => name === "Ada");
  const mail = items.find(({ name }) => name === "Ring mail");
  mail.name = "Grandmother's shirt";
  const [hide] = stored["world.saga-equipment"];
  const compendiumSource = `Compendium.world.saga-equipment.Item.${hide._id}`;
  const version = { _id: "dragonHidePlus01", name: "Smaug's coat", _stats: { ...hide._stats, compendiumSource } };
  items.push({ ...hide, ...version, system: { ...hide.system, bonus: 1 } });
  const rows = [
    ["Ring mail", 13],
    ["Dragon hide", 16],
  ].map(([name, protection]) => ({ name, protection, mass: 1, cost: 1 }));
  const value = JSON.stringify([{ id: "armor", rows, afresh: false }]);
  stored.Setting.push({ ...stored.Setting[0], _id: "unfinishedLists1", key: "saga.unfinishedLists", value });
  await table.restart({ whileStopped: (dataDir) => writeShelves(dataDir, stored) });

  const gm = await table.join("gm");
  const seen = await gm.evaluate(async () => {
    await game.system.api.actions.migrateWorld();
    const { armor, shield } = game.actors.getName("Ada").itemTypes;
    const all = [...armor, ...shield, game.items.getName("Small shield")];
    return all.map(({ system }) => `${system.identifier} ${system.protection}`).sort();
  });
  expect(seen).toEqual(["dragon-hide 16", "medium-shield 20", "ring-mail 13", "small-shield 20"]);
  expect(await gm.evaluate(() => game.settings.get("saga", "unfinishedLists"))).toEqual([]);
});

test("a changed table reaches the odds in an open attack dialog", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [{ from: "Ada" }, { from: "Bandit chief", token: "Chief" }]);
  await gm.evaluate(() => game.system.api.actions.openAttack(who("Ada"), undefined, { target: tokenNamed("Chief") }));
  const mean = attackDialog(gm).locator(".mean");
  await expect(mean).not.toHaveText(/^0/);
  // No multiple of a flat 1 gets through his armor.
  await gm.evaluate(() => game.system.api.actions.importTable("damage", "power,roll\n14,1", { keepRest: true }));
  await expect(mean).toHaveText("0");
});

test("the dice-pool game's lists are the group's too", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.evaluate(async () => {
    const pack = game.packs.get("saga.pool-weapons");
    const pistol = await game.items.importFromCompendium(pack, pack.index.find(({ name }) => name === "Pistol")._id);
    await game.system.api.actions.importTable("poolWeapons", "Weapon\tDC\tAttribute\npistol\t3\t\nWhip\t1\tWit");
    const own = await game.packs.get("world.saga-equipment").getDocuments();
    return [pistol, ...own].map(({ name, system }) => `${name} ${system.damageClass} ${system.attribute}`).sort();
  });
  expect(seen).toEqual(["Pistol 3 dexterity", "Pistol 3 dexterity", "Whip 1 wit"]);
  const armor = await gm.evaluate(() => game.system.api.actions.exportTable("poolArmor"));
  expect(armor.match(/,stated/g)).toHaveLength(7);
  expect(armor).toMatch(/Chain mail,2,stated[^]*Ship suit,1,estimated/);
});

test("every table comes back from its own export with nothing to save", async ({ table }) => {
  const gm = await table.join("gm");
  const editor = await openTable(gm, "Armor");
  const ids = await editor.locator("[data-table]").evaluateAll((all) => all.map(({ dataset }) => dataset.table));
  const after = await gm.evaluate(async (ids) => {
    const { exportTable, importTable } = game.system.api.actions;
    for (const id of ids) await importTable(id, await exportTable(id), { keepRest: false });
    return [
      game.settings.get("saga", "tables"),
      game.settings.get("saga", "withdrawn"),
      game.packs.has("world.saga-equipment"),
    ];
  }, ids);
  expect(ids).toEqual(expect.arrayContaining(["launchers", "damage"]));
  expect(after).toEqual([{}, [], false]);
});

test("a refused table changes nothing, and a player can only look", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  table.writes.length = 0;
  const editor = await openTable(gm, "Armor");
  await paste(editor, "name\tap\tmass\tcost\nBone\t3\t4\t5\nChain\t14\t21\t1,470");
  await expect(editor.getByRole("status")).toContainText("Row 3, column 4 (Cost): “1,470” could be 1.47 or 1470");
  await expect(editor.getByRole("button", { name: "Apply" })).toBeDisabled();
  await editor.getByLabel("Decimal mark").selectOption("point");
  await expect(editor.locator("ins").first()).toHaveText("1470");
  const buffer = Buffer.alloc(20_000_001, "x");
  await editor.getByLabel("Open a CSV file").setInputFiles({ name: "big.csv", mimeType: "text/csv", buffer });
  await expect(screen.notifications(gm, "warning")).toHaveText(/at most 1 MB/);
  await press(editor, "Cancel");

  const view = await openTable(ada, "Critical hits");
  await expect(view.getByRole("region").getByRole("button")).toHaveText(["Export CSV"]);
  for (const id of ["damage", "armor"]) {
    await expect(ada.evaluate((id) => game.system.api.actions.resetTable(id), id)).rejects.toThrow("Only the GM");
  }
  expect(table.writes).toEqual([]);
});

test("check-table prints only rows on standard output, and fails on a refusal", async ({}, testInfo) => {
  const file = testInfo.outputPath("armor.csv");
  const check = (text, ...args) => {
    writeFileSync(file, text);
    return spawnSync(process.execPath, ["--import", "tsx", "tools/cli/main.ts", "check-table", ...args], {
      encoding: "utf8",
    });
  };
  const text = "Cost;Name;Protection;Mass (g)\n75;Ring;10;15.000\n";
  expect(check(text, "armor", file, "--decimal", "comma")).toMatchObject({
    status: 0,
    stdout: '{"name":"Ring","protection":10,"mass":15,"cost":75}\n',
    stderr: expect.stringContaining("converted from g to kg"),
  });
  const utf16 = Buffer.from("\ufeffname\tap\tmass\tcost\r\nÉcu\t1\t2\t3\r\n", "utf16le");
  expect(check(utf16, "armor", file).stdout).toBe('{"name":"Écu","protection":1,"mass":2,"cost":3}\n');
  for (const [args, cause] of [
    [["armor", file], "Row 2, column 4 (Mass)"],
    [["armour", file], 'there is no table "armour"'],
    [["armor", `${file}.gone`], "cannot read"],
  ]) {
    expect(check(text, ...args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
  }
});

test("the editor applies only what was typed, renames in place, and names what would go", async ({ table }) => {
  const gm = await table.join("gm");
  const cell = async (editor, name, column) => {
    const names = await editor
      .locator("tbody tr td:nth-child(2) input")
      .evaluateAll((all) => all.map((one) => one.value));
    return editor.getByLabel(`${column}, row ${names.indexOf(name) + 1}`, { exact: true });
  };
  const ours = (pack) =>
    gm.evaluate(async (pack) => (await game.packs.get(pack).getDocuments()).map((one) => one.toObject()), pack);

  const editor = await openTable(gm, "Armor");
  await press(editor, "Edit");
  await expect(editor.getByLabel("Name, row 1", { exact: true })).toBeVisible();
  await (await cell(editor, "Ring mail", "Cost")).fill("77");
  await (await cell(editor, "Chain mail", "Name")).fill("Hauberk");
  await screen.closeWindow(editor);
  await gm.evaluate(() => game.system.api.actions.importTable("armor", "name,ap,mass,cost\nElven mail,14,5,900"));
  await screen.openToolbox(gm);
  await gm.getByRole("button", { name: "Tables" }).click();
  await expect(editor.getByRole("status")).toContainText("2 changed, 0 added, 0 removed");
  await editor.getByRole("button", { name: "Remove row 1", exact: true }).click();
  await expect(editor.getByRole("status")).toContainText(/This removes \w+/);
  await expectPresentable(gm, editor);
  await apply(editor);
  const suits = await ours("world.saga-equipment");
  expect(suits.map(({ name }) => name).sort()).toEqual(["Elven mail", "Hauberk", "Ring mail"]);
  const chain = await gm.evaluate(async () =>
    (await game.packs.get("saga.armor").getDocuments()).find(({ name }) => name === "Chain mail").toObject(),
  );
  expect(suits.find(({ name }) => name === "Hauberk")).toMatchObject({ img: chain.img, system: chain.system });

  await editor
    .getByRole("navigation")
    .getByRole("button", { name: /^Creatures/ })
    .click();
  await press(editor, "Edit");
  await expect(editor.getByLabel("Name, row 1", { exact: true })).toBeVisible();
  await (await cell(editor, "Bandit", "Name")).fill("Brigand");
  await apply(editor);
  const bandit = await gm.evaluate(async () =>
    (await game.packs.get("saga.creatures").getDocuments()).find(({ name }) => name === "Bandit").toObject(),
  );
  const [brigand] = await ours("world.saga-creatures");
  expect(brigand).toMatchObject({
    name: "Brigand",
    img: bandit.img,
    system: { notes: bandit.system.notes, rating: bandit.system.rating },
  });
  expect(brigand.items.map(({ name }) => name).sort()).toEqual(bandit.items.map(({ name }) => name).sort());
});

test("no column of a list takes a figure that its document would clamp", async ({ table }) => {
  const columns = LISTS.flatMap(({ id, kind, columns }) =>
    Object.values(columns)
      .filter((column) => column.kind !== "text")
      .map(({ figure, min, max, factor = 1 }) => ({ id, kind, figure, min: min * factor, max: max * factor })),
  );
  const gm = await table.join("gm");
  const clamped = await gm.evaluate(
    (columns) =>
      columns.filter(({ kind, figure, min, max }) => {
        const { schema } =
          CONFIG.Actor.dataModels[kind] ?? CONFIG.Item.dataModels[kind] ?? CONFIG.Item.dataModels.weapon;
        const field = [`${figure}.max`, `attributes.${figure}.value`, figure]
          .map((path) => schema.getField(path))
          .find(Boolean);
        return !(field.min <= min && field.max >= max);
      }),
    columns,
  );
  expect(clamped).toEqual([]);
});
