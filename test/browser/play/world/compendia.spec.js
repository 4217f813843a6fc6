import { expect, test } from "../../support/table.js";

test("every document of every compendium loads, with its picture", { tag: "@both" }, async ({ table }) => {
  const gm = await table.join("gm");
  const packs = await gm.evaluate(() =>
    Promise.all(
      game.packs.map(async (pack) => {
        const documents = await pack.getDocuments();
        const pictures = documents.flatMap(({ img }) => img ?? []);
        const ours = documents.flatMap((each) => (each.system ? [each, ...(each.items ?? [])] : []));
        const stale = ours.filter(({ flags }) => flags.saga?.format !== CONFIG.SAGA.migrations.length + 1);
        return { indexed: pack.index.size, loaded: documents.length, pictures, stale: stale.map(({ name }) => name) };
      }),
    ),
  );
  for (const { indexed, loaded } of packs) expect(loaded).toBe(indexed);
  expect(packs.flatMap(({ stale }) => stale)).toEqual([]);
  const pictures = new Set(packs.flatMap((pack) => pack.pictures));
  expect(pictures.size).toBeGreaterThan(100);
  for (const picture of pictures) expect((await gm.request.get(table.url + picture)).status(), picture).toBe(200);
});

test("the ready-made characters arrive equipped and ready to fight", async ({ table }) => {
  const gm = await table.join("gm");
  const figures = await gm.evaluate(async () => {
    const actors = await game.packs.get("saga.characters").getDocuments();
    return Object.fromEntries(
      actors.map(({ name, system: { stance, hp, dp } }) => [
        name,
        {
          accuracy: stance.accuracy.total,
          power: stance.power.total,
          armor: stance.armor.total,
          hp: hp.value,
          dp: dp.value,
        },
      ]),
    );
  });
  expect(figures).toEqual({
    Ada: { accuracy: 12, power: 14, armor: 10, hp: 15, dp: 2 },
    Bram: { accuracy: 9, power: 10, armor: 8, hp: 13, dp: 1 },
    Cyr: { accuracy: 2, power: 6, armor: 0, hp: 15, dp: 2 },
    Dara: { accuracy: 12, power: 10, armor: 6, hp: 15, dp: 2 },
  });
});

test("a player sees the equipment but not the creatures", async ({ table }) => {
  const ada = await table.join("ada");
  const visible = await ada.evaluate(() =>
    ["weapons", "creatures"].map((name) => game.packs.get(`saga.${name}`).visible),
  );
  expect(visible).toEqual([true, false]);
});
