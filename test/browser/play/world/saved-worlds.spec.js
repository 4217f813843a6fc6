import { readManifest } from "../../../../tools/build/manifest.ts";
import { seen } from "../../../saved-worlds/seen.js";
import { savedWorlds, writeShelves } from "../../../saved-worlds/shelves.js";
import { card } from "../../support/fight.js";
import { expect, scriptDice, test } from "../../support/table.js";

/** What each format changed, by the format that it left. Any other stored value must still be there, as it was. */
const CHANGED = {
  1: [
    "character.elfroids", // now trainingDrugs
    "character.record.*.undoes", // now a mark on the entry that was undone
    // A creature's blow and shot are now items.
    ...["accuracy", "extentM", "power", "secondsPerShot", "weapon", "wound"].map((name) => `creature.missile.${name}`),
    "creature.record.*.change.woundDice.*", // now in the change's injury
    "creature.record.*.undoes",
    "creature.weapon",
    "creature.wound",
    "discipline.key", // now identifier
    "poolCharacter.record.*.undoes",
    "shield.protection", // corrected to the book's
    "spell.instant", // now the duration's unit
  ],
};

/** The paths of the values in `stored` that `read` lacks or has otherwise. A place in a list is a star. */
function differences(stored, read, path) {
  if (stored === null || typeof stored !== "object") return stored === read ? [] : [path];
  return Object.entries(stored).flatMap(([key, value]) =>
    differences(value, read?.[key], `${path}.${Array.isArray(stored) ? "*" : key}`),
  );
}

/** A release may correct its evidence for a figure, which is a table's last column. */
function figuresOf({ tables, ...others }) {
  const figures = Object.entries(tables).map(([id, text]) => [id, text.replace(/,(stated|derived|estimated)\b/g, "")]);
  return { ...others, tables: Object.fromEntries(figures) };
}

/** Runs in the page: each document as it was stored, beside what Foundry has made of it. */
async function readBeside(stored) {
  const pairs = [];
  const compare = (source, document) => {
    pairs.push([source.type, source.system, document?.toObject().system]);
    for (const item of source.items ?? []) compare(item, document?.items.get(item._id));
  };
  const kinds = { Actor: game.actors, Item: game.items, ChatMessage: game.messages };
  const shelves = [...Object.entries(kinds), ...stored.Compendium.map(({ id }) => [id, game.packs.get(id)])];
  for (const [shelf, collection] of shelves.filter(([, { documentName }]) => documentName in kinds)) {
    for (const source of stored[shelf]) {
      compare(source, collection.get(source._id) ?? (await collection.getDocument?.(source._id)));
    }
  }
  for (const { _id, tokens } of stored.Scene) {
    for (const token of tokens.filter(({ actorLink }) => !actorLink)) {
      const { actor } = game.scenes.get(_id).tokens.get(token._id);
      compare({ ...token.delta, type: actor.type }, actor);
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
    expect(figuresOf(await gm.evaluate(seen))).toEqual(figuresOf(world.seen));
    const pairs = await gm.evaluate(readBeside, world.stored);
    const changed = new Set(pairs.flatMap(([type, stored, read]) => differences(stored, read, type)));
    expect([...changed].sort()).toEqual(CHANGED[world.format] ?? []);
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
