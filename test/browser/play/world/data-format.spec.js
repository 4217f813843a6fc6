import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readManifest } from "../../../../tools/build/manifest.ts";
import { seen } from "../../../saved-worlds/seen.js";
import { readShelves, savedWorlds, writeShelves } from "../../../saved-worlds/shelves.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

const world = savedWorlds.get(`${readManifest().version}.json`);
const FORMAT = world.format;

const open = (table, shelves) => table.restart({ whileStopped: (dataDir) => writeShelves(dataDir, shelves) });
const migrate = (page) => page.evaluate(() => game.system.api.actions.migrateWorld());
const named = (documents, name) => documents.find((each) => each.name === name);
const setting = (shelves, key) => shelves.Setting.find((each) => each.key === `saga.${key}`);

async function onDisk(table) {
  let shelves;
  await table.settled();
  await table.restart({ whileStopped: async (dataDir) => (shelves = await readShelves(dataDir)) });
  return shelves;
}

/** A copy in which `edit` has had every object, innermost first. */
function edited(shelves, edit) {
  return JSON.parse(JSON.stringify(shelves), (key, value) => {
    if (value && typeof value === "object") edit(value, key);
    return value;
  });
}

test("a new world and what is made in it carry the format @both", async ({ table }) => {
  await open(table, { User: world.stored.User });
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    await Actor.create({
      name: "Eve",
      type: "character",
      flags: { saga: { own: 1 } },
      items: [{ name: "Rope", type: "gear" }],
    });
    await Scene.create({ name: "Cave" });
  });
  await expect.poll(() => gm.evaluate(() => game.settings.get("saga", "format"))).toBe(FORMAT);
  const { Actor: actors, Scene: scenes } = await onDisk(table);
  expect([actors[0], actors[0].items[0], scenes[0]].map(({ flags }) => flags.saga)).toEqual([
    { own: 1, format: FORMAT },
    { format: FORMAT },
    { format: FORMAT, sunny: false },
  ]);
});

test("a world from a newer format says so to everyone, and nothing in it is changed @both", async ({ table }) => {
  const newer = structuredClone(world.stored);
  setting(newer, "format").value = String(FORMAT + 1);
  named(newer.Actor, "Ada").system.luck = 7;
  await open(table, newer);
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  for (const page of [gm, ada]) {
    await expect(screen.notifications(page, "error").last()).toContainText(
      `newer release of SAGA (data format ${FORMAT + 1}; this release reads up to ${FORMAT})`,
    );
  }
  const answering = ada.evaluate(
    (id) => game.system.api.actions.answer(game.messages.get(id), "take"),
    world.seen.waiting[0],
  );
  await expect(answering).rejects.toThrow();
  await gm.evaluate(async () => {
    const [actor, token] = [game.actors.getName("Ada"), canvas.scene.tokens.getName("Whole")];
    await actor.update({ name: "Eve" });
    await actor.items.contents[0].delete();
    await token.actor.update({ system: { level: 9 } });
    await token.delete();
    await Item.create({ name: "Rope", type: "gear" });
    await game.combat.nextRound();
    await game.messages.contents[0].delete();
    await game.settings.set("saga", "tables", {});
    await game.settings.set("saga", "format", 1);
  });
  await expect(migrate(gm)).rejects.toThrow(/newer release/);
  await expect(gm.evaluate(() => game.system.api.actions.selfCheck())).rejects.toThrow(/newer release/);
  expect(await onDisk(table)).toEqual(newer);
});

test("a document from a newer format cannot be imported or edited, but can be deleted @both", async ({ table }) => {
  const shelves = structuredClone(world.stored);
  const [visitor] = shelves["world.kept-actors"];
  visitor.flags.saga.format = FORMAT + 1;
  await open(table, shelves);
  const gm = await table.join("gm");
  await table.settled();
  table.writes.length = 0;
  await gm.evaluate(async (visitor) => {
    const pack = game.packs.get("world.kept-actors");
    await game.actors.importFromCompendium(pack, visitor._id);
    await (await pack.getDocument(visitor._id)).update({ name: "Eve" });
    await game.actors.getName("Bram").update({ flags: visitor.flags, system: visitor.system }, { recursive: false });
    await Actor.create({ name: "Eve", type: "character", items: [{ ...visitor.items[0], flags: visitor.flags }] });
    await Scene.create({ name: "Cave", flags: visitor.flags });
  }, visitor);
  await expect(screen.notifications(gm, "error").first()).toContainText("would lose data here. Nothing was changed.");
  expect(table.writes).toEqual([]);
  await gm.evaluate(
    async (id) => void (await (await game.packs.get("world.kept-actors").getDocument(id)).delete()),
    visitor._id,
  );
  expect(table.writes).toMatchObject([{ action: "delete" }]);
});

/** The built system, with one more migration than it has. */
const migrating = test.extend({
  systemDir: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "saga-next-"));
    await cp(new URL("../../../../dist/saga", import.meta.url), folder, { recursive: true });
    await cp(new URL("../../support/pounds-migration.js", import.meta.url), join(folder, "next.mjs"));
    const manifest = JSON.parse(await readFile(join(folder, "system.json"), "utf8"));
    manifest.esmodules.push("next.mjs");
    await writeFile(join(folder, "system.json"), JSON.stringify(manifest));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },
});

/** The saved world as it would have been before that migration. */
function inPounds() {
  return edited(world.stored, (value, key) => {
    if (key !== "system") return;
    const isActors = !("description" in value);
    const renames = { description: "blurb", demand: "terms", ...(isActors && { massKg: "massLb" }) };
    for (const [now, then] of Object.entries(renames).filter(([now]) => now in value)) {
      value[then] = then === "massLb" ? 2 * value[now] : value[now];
      delete value[now];
    }
  });
}

/** Without what a conversion is meant to change: the stamps, and the record of who saved it last. */
function essence(shelves) {
  return edited({ ...shelves, Setting: [] }, (value, key) => {
    delete value._stats;
    if (key === "flags" && value.saga) delete value.saga.format;
    if (key === "flags" && value.saga && !Object.keys(value.saga).length) delete value.saga;
  });
}

migrating(
  "two tabs convert actors, items, deltas, messages and compendia once, and lose nothing @both",
  async ({ table }) => {
    const old = inPounds();
    const deltaOf = (shelves, name) => named(shelves["world.kept-scenes"][0].tokens, name).delta;
    expect(deltaOf(old, "Armed").system).toEqual({ fighting: expect.anything(), massLb: 180 });
    expect(deltaOf(old, "Cutthroat").items[0].system).toHaveProperty("blurb");
    await open(table, old);
    const tabs = await Promise.all([table.join("gm"), table.join("gm")]);
    for (const { failed } of await Promise.all(tabs.map(migrate))) expect(failed).toEqual([]);
    await table.settled();
    table.writes.length = 0;
    expect(await migrate(tabs[0])).toEqual({ converted: 0, failed: [] });
    await table.leave(tabs[1]);

    const stored = await onDisk(table);
    await migrate(tabs[0]);
    expect(table.writes).toEqual([]);
    expect(JSON.stringify(stored)).not.toMatch(/massLb|blurb|"terms"/);
    expect(deltaOf(stored, "Armed").system).toEqual({ fighting: expect.anything(), massKg: 90 });
    expect(deltaOf(stored, "Whole")).toEqual(deltaOf(old, "Whole"));
    expect(essence(stored)).toMatchObject(essence(world.stored));
    const formats = new Set();
    edited(stored, ({ type, flags }) => type !== "base" && flags?.saga?.format && formats.add(flags.saga.format));
    expect([...formats]).toEqual([FORMAT + 1]);
    expect([setting(stored, "format").value, setting(stored, "roundSeconds").value]).toEqual([String(FORMAT + 1), "6"]);
    expect(await tabs[0].evaluate(seen)).toEqual(world.seen);
  },
);

migrating(
  "a player who comes before the GM sees the right numbers, and edits once they are converted",
  async ({ table }) => {
    await open(table, inPounds());
    const ada = await table.join("ada");
    const weigh = (massKg) =>
      ada.evaluate(async (massKg) => {
        await game.actors.getName("Ada").update({ system: { massKg } });
        return game.actors.getName("Ada").system.massKg;
      }, massKg);
    expect(await ada.evaluate(() => canvas.scene.tokens.getName("Armed").actor.system.massKg)).toBe(90);
    expect(await weigh(77)).toBe(world.seen.actors.Ada.massKg);
    await expect(screen.notifications(ada, "error")).toContainText("still saved in an older data format");
    // She has only noted, on her own user, which receipts she has been told of.
    expect(table.writes.map(({ type }) => type)).toEqual(["User"]);

    const gm = await table.join("gm");
    await screen.notifications(gm, "info").filter({ hasText: "is done" }).waitFor({ timeout: 120_000 });
    await table.settled();
    expect(await weigh(77)).toBe(77);
  },
);

migrating(
  "a locked compendium is left alone and converted on import, and a failure is named and tried again",
  async ({ table }) => {
    const old = inPounds();
    for (const pack of old.Compendium) pack.packageType = "module";
    const bandit = named(old.Actor, "Bandit");
    await open(table, old);
    const gm = await table.join("assistant");
    await migrate(gm);

    await gm.evaluate(async () => {
      const [[actor], [scene]] = await Promise.all(
        ["actors", "scenes"].map((kind) => game.packs.get(`world.kept-${kind}`).getDocuments()),
      );
      await Actor.create({ ...actor.toObject(), name: "Visitor" });
      // The server cannot be made to fail, so one token's update is dropped on its way there.
      const { update } = TokenDocument.prototype;
      TokenDocument.prototype.update = async function (...given) {
        return this.name === "Armed" ? undefined : update.apply(this, given);
      };
      await Scene.create({ ...scene.toObject(), name: "Imported" });
    });
    table.expectProblem(/SAGA could not convert Scene\.\w+\.Token\./);
    await expect(screen.notifications(gm, "error")).toContainText("could not be converted: 1, starting with Scene.");
    await table.reload(gm);
    expect((await migrate(gm)).failed).toEqual([]);

    const stored = await onDisk(table);
    for (const { id } of old.Compendium) expect(stored[id]).toEqual(old[id]);
    expect(JSON.stringify([stored.Actor, stored.Scene])).not.toMatch(/massLb|blurb/);
    expect(named(stored.Actor, "Visitor")).toMatchObject({
      system: { massKg: world.seen.actors.Bram.massKg },
      flags: { saga: { format: FORMAT + 1 } },
    });
    expect(named(named(stored.Scene, "Imported").tokens, "Armed").delta.system).toEqual({
      fighting: expect.anything(),
      massKg: 90,
    });
    expect(named(stored.Actor, "Bandit").system.massKg).toBe(bandit.system.massLb / 2);
  },
);
