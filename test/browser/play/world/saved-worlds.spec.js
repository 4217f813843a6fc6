import { readManifest } from "../../../../tools/build/manifest.ts";
import { seen } from "../../../saved-worlds/seen.js";
import { savedWorlds, writeShelves } from "../../../saved-worlds/shelves.js";
import { card } from "../../support/fight.js";
import { expect, scriptDice, test } from "../../support/table.js";

/** Runs in the page: what was stored, brought to today's format, beside what Foundry has made of it. */
async function readBeside(stored) {
  const convert = (name, { type, system, items = [] }) => {
    for (const migration of CONFIG.SAGA.migrations) migration[name]?.(system, type);
    return { system, ...(items.length && { items: items.map((item) => convert("Item", item)) }) };
  };
  const pairs = [];
  const kinds = { Actor: game.actors, Item: game.items, ChatMessage: game.messages };
  const shelves = [...Object.entries(kinds), ...stored.Compendium.map(({ id }) => [id, game.packs.get(id)])];
  for (const [shelf, collection] of shelves.filter(([, { documentName }]) => documentName in kinds)) {
    for (const source of stored[shelf]) {
      const document = collection.get(source._id) ?? (await collection.getDocument?.(source._id));
      pairs.push([
        `${shelf} ${source.name ?? source._id}`,
        document?.toObject(),
        convert(collection.documentName, source),
      ]);
    }
  }
  for (const { _id, tokens } of stored.Scene) {
    for (const token of tokens.filter(({ actorLink }) => !actorLink)) {
      const { actor } = game.scenes.get(_id).tokens.get(token._id);
      const { system } = convert("Actor", { type: actor.type, system: token.delta.system });
      pairs.push([token.name, actor.toObject(), { system }]);
      for (const item of token.delta.items)
        pairs.push([item.name, actor.items.get(item._id)?.toObject(), convert("Item", item)]);
    }
  }
  return pairs;
}

test("this release has saved a world, with an actor and an item of every type", () => {
  const { version, documentTypes } = readManifest();
  const { stored } = savedWorlds.get(`${version}.json`);
  for (const name of ["Actor", "Item"]) {
    expect(new Set(stored[name].map(({ type }) => type))).toEqual(new Set(Object.keys(documentTypes[name])));
  }
});

for (const [file, world] of savedWorlds) {
  test(`the world ${file} opens whole, and play goes on where it stopped @both`, async ({ table }) => {
    await table.restart({ whileStopped: (dataDir) => writeShelves(dataDir, world.stored) });
    const gm = await table.join("gm");
    expect((await gm.evaluate(() => game.system.api.actions.migrateWorld())).failed).toEqual([]);
    expect(await gm.evaluate(seen)).toEqual(world.seen);
    for (const [name, read, stored] of await gm.evaluate(readBeside, world.stored)) {
      expect(read, name).toMatchObject(stored);
    }
    for (const { key, value } of world.stored.Setting.filter(({ key }) => !/format/i.test(key))) {
      expect(await gm.evaluate((key) => game.settings.get(...key.split(".")), key), key).toEqual(JSON.parse(value));
    }

    const [shock, poolAttack] = world.seen.waiting;
    const [ada, cyr] = [await table.join("ada"), await table.join("cyr")];
    await (await card(ada, shock)).getByRole("button", { name: /^Dodge/ }).click();
    await scriptDice(cyr, Array(20).fill([6, 6]));
    await (
      await card(cyr, poolAttack)
    )
      .getByRole("button", { name: /^Dodge/ })
      .first()
      .click();
    await expect.poll(async () => (await gm.evaluate(seen)).waiting).toEqual([]);
    const dodgingPoints = ({ actors }) => Number.parseInt(actors.Ada.dp);
    expect(dodgingPoints(await gm.evaluate(seen))).toBe(dodgingPoints(world.seen) - 1);
  });
}
