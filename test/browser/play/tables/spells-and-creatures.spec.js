import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

const act = (page, name, ...args) =>
  page.evaluate(([name, args]) => game.system.api.actions[name](...args), [name, args]);
const press = (editor, name) => editor.getByRole("region").getByRole("button", { name }).click();

async function openTable(page, id) {
  await act(page, "openTables", id);
  return screen.windowTitled(page, "Tables");
}

async function apply(editor) {
  await press(editor, "Apply");
  await expect(editor.getByRole("navigation")).toBeVisible();
}

/** Cyr knows Flash, which we ship with no workings. */
async function importCyr(table, gm, name = "Cyr") {
  await gm.evaluate(async (name) => {
    const pack = game.packs.get("saga.characters");
    const ownership = { [game.users.getName("Ada").id]: 3 };
    await game.actors.importFromCompendium(pack, pack.index.find((entry) => entry.name === "Cyr")._id, {
      name,
      ownership,
    });
  }, name);
  await table.settled();
}

const flashOf = (page, name = "Cyr") =>
  page.evaluate((name) => game.actors.getName(name).items.getName("Flash").toObject().system, name);
const packed = (page, id) =>
  page.evaluate(async (id) => (await game.packs.get(id).getDocuments()).map((each) => each.toObject()), id);

test("pasted spells fill in ours on every sheet, add new ones, and go with a reset @both", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  await importCyr(table, gm);
  await importCyr(table, gm, "Tinkerer");
  await gm.evaluate(() =>
    game.actors
      .getName("Tinkerer")
      .items.getName("Flash")
      .update({ system: { aim: "self" } }),
  );

  const editor = await openTable(gm, "spells");
  await expectPresentable(gm, editor);
  await press(editor, "Import");
  const box = editor.getByLabel("Paste the table here");
  await box.fill("name,level,duration,effect\nOx's Back,1,soon,str +2");
  await expect(editor.getByRole("status")).toContainText("Row 2, column 3 (Duration): “soon” is not a duration.");
  await box.fill(
    "name,level,duration,effect,aim,assaults\nOx's Back,1,10 min,str +2,,\nflash,1,3 rounds,blind,circle 4,hazard level 12 tou",
  );
  await expect(editor.getByRole("status")).toContainText("1 changed, 1 added, 0 removed.");
  await expectPresentable(gm, editor);
  await apply(editor);
  await table.settled();

  const filled = { conditions: ["blind"], duration: { unit: "round", amount: 3 }, assaults: [{ level: 12 }] };
  expect(await flashOf(ada)).toMatchObject({ ...filled, aim: "area", area: { shape: "circle", sizeM: 4 } });
  expect(await flashOf(ada, "Tinkerer")).toMatchObject({ ...filled, aim: "self" });
  expect((await packed(ada, "world.saga-spells")).find(({ name }) => name === "Ox's Back").system).toMatchObject({
    identifier: "oxs-back",
    effects: [{ number: "str", amount: 2 }],
    duration: { unit: "minute", amount: 10 },
  });
  await table.restart();
  await importCyr(table, gm, "Latecomer");
  expect(await flashOf(gm, "Latecomer")).toMatchObject(filled);

  const csv = await act(gm, "exportTable", "spells");
  expect(csv).not.toMatch(/,custom,/);
  await act(gm, "resetTable", "spells");
  expect(await packed(gm, "world.saga-spells")).toEqual([]);
  expect(await flashOf(gm)).toMatchObject({ aim: "targets", conditions: [], assaults: [] });
  await act(gm, "importTable", "spells", csv);
  expect((await packed(gm, "world.saga-spells")).map(({ name }) => name).sort()).toEqual(["Flash", "Ox's Back"]);
  expect(await flashOf(gm)).toMatchObject(filled);
});

test("a Beguile of format 1 leaves its victim beguiled", async ({ table }) => {
  const gm = await table.join("gm");
  const conditions = await gm.evaluate(() =>
    [false, true].map((instant) => {
      const system = { extentM: 2, assaults: [{ kind: "hazard", level: 15 }], instant };
      return new Item.implementation({ name: "Beguile", type: "spell", system, effects: [] }).system.conditions;
    }),
  );
  expect(conditions).toEqual([["beguiled"], []]);
});

test("a creature's attacks are replaced whole, wherever the link is cut", async ({ table }) => {
  const gm = await table.join("gm");
  const put = (attacks) => act(gm, "importTable", "creatures", `name,hp,accuracy,attacks\nDrake,9,1,${attacks}`);
  const check = async () => {
    const [{ items }] = await packed(gm, "world.saga-creatures");
    expect(items.map(({ name, system }) => `${name} ${system.power}`).sort()).toEqual(["Bite 30", "Tail 9"]);
  };
  const [prepare, change] = ["Claws 12; Bite 25", "Tail 9; Bite 30"].map((attacks) => () => put(attacks));
  expect(await table.cutAfterEveryWrite(gm, { prepare, act: change, check })).toBe(6);
});

test("a saved page describes the spells that its headings name, without its scripts", async ({ table }) => {
  const gm = await table.join("gm");
  await importCyr(table, gm);
  const editor = await openTable(gm, "spells");
  const open = (html) =>
    editor
      .getByLabel("Open a saved page")
      .setInputFiles({ name: "magic.html", mimeType: "text/html", buffer: Buffer.from(html) });

  await open("<h1>Recipes</h1><p>Flash fry it.</p>");
  await expect(gm.getByText("No heading of this page names a spell.")).toBeVisible();
  await open(" ".repeat(5_000_001));
  await expect(gm.getByText("A page may be at most 5 MB.")).toBeVisible();
  await open(`<dl><dt>Flash</dt><dd>p. 3</dd></dl><h2>First level</h2>
    <div><h3><a name="f">1.1 Flash (level 1)</a></h3></div>
    <p onclick="window.ran = 1" style="color: red">A <b>bright</b> <font>light</font>.<img src="x.png" onerror="window.ran = 1"></p>
    <script>window.ran = 1</script><h4>Note</h4><p><b>Shock</b>: none. <a href="javascript:window.ran = 1">More</a></p>
    <h3>Fireball</h3>Hot.<h2>Appendix</h2><p>Not a spell.</p>`);
  await expect(editor.getByRole("status")).toContainText(
    /Found \(2\): Flash, Fireball\.\s*Not found \(86\): Adder[^]*First level, Note, Appendix\.\s*2 changed/,
  );
  await expectPresentable(gm, editor);
  await apply(editor);
  expect((await flashOf(gm)).description).toMatch(
    /^<p>A <b>bright<\/b> light.<\/p>\s*<h4>Note<\/h4><p><b>Shock<\/b>: none. <a>More<\/a><\/p>$/,
  );
  expect(await gm.evaluate(() => window.ran)).toBeUndefined();

  // The export has only the words, and importing it must not cost the formatting.
  await act(gm, "importTable", "spells", await act(gm, "exportTable", "spells"));
  expect((await flashOf(gm)).description).toContain("<b>bright</b>");

  await open("<p><b>Fear:</b> It frightens.</p><p>Badly.</p><p><b>Flare</b> - it flares.</p>");
  await expect(editor.locator("ins")).toHaveText(["It frightens. Badly.", "it flares."]);
});

test("pasted stat blocks become creatures with their attacks, which players cannot read @both", async ({ table }) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  const editor = await openTable(gm, "creatures");
  await expectPresentable(gm, editor);
  await press(editor, "Import");
  await expectPresentable(gm, editor);
  await editor
    .getByLabel("Paste the table here")
    .fill(
      "Name\tHP\tSA\tSTR\tAttacks\nOgre\t77\t-5\t\t\n" +
        "Marsh drake\t60\t5\t8\tClaws 12; Bite 25; Breath: cone 10, recharge 3; shock formidability 2 power 3D10",
    );
  await expect(editor.getByRole("status")).toContainText("1 changed, 1 added, 0 removed.");
  await expectPresentable(gm, editor);
  await apply(editor);

  const own = async (name) => (await packed(gm, "world.saga-creatures")).find((each) => each.name === name);
  const attacksOf = async (name) => (await own(name)).items.sort((a, b) => a.sort - b.sort);
  expect((await own("Ogre")).system).toMatchObject({ hp: { max: 77 }, armor: 25, rating: null });
  expect(await attacksOf("Ogre")).not.toEqual([]);
  expect(await own("Marsh drake")).toMatchObject({
    system: { hp: { max: 60 }, accuracy: 5, attributes: { str: { value: 8 } } },
    prototypeToken: { name: "Marsh drake", actorLink: false },
  });
  const [, bite, breath] = await attacksOf("Marsh drake");
  expect([bite.system.power, breath.system.area.sizeM, breath.system.assaults[0].power]).toEqual([25, 10, "3D10"]);

  await act(gm, "importTable", "creatures", "name,hp,accuracy,attacks\nMarsh drake,61,5,Tail 9; Bite 30");
  expect(await attacksOf("Marsh drake")).toMatchObject([
    { name: "Tail" },
    { _id: bite._id, name: "Bite", system: { power: 30 } },
  ]);

  const csv = await act(gm, "exportTable", "creatures");
  expect(csv).not.toMatch(/,custom,/);
  await table.settled();
  table.writes.length = 0;
  await act(gm, "importTable", "creatures", csv);
  expect(table.writes.filter(({ pack }) => pack)).toEqual([]);

  expect(await ada.evaluate(() => game.packs.get("world.saga-creatures").visible)).toBe(false);
  await expect(act(ada, "exportTable", "creatures")).rejects.toThrow("Only the GM can read");
  const hers = await openTable(ada, "spells");
  await expect(hers.getByRole("navigation")).not.toContainText(/creatures/i);

  await act(gm, "resetTable", "creatures");
  expect(await packed(gm, "world.saga-creatures")).toEqual([]);
});
