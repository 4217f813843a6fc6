import { exportData, importData } from "../support/foundry.js";
import { savedWorlds } from "../../saved-worlds/shelves.js";
import * as screen from "../support/screen.js";
import { expect, test } from "../support/table.js";

const { stored, seen } = savedWorlds.get("0.1.0.json");

test("Import Data converts an older export, and refuses a newer one @both", async ({ table }) => {
  const gm = await table.join("gm");
  const made = await gm.evaluate(async () => {
    const documents = [
      await Actor.create({ name: "Eve", type: "character" }),
      await Item.create({ name: "Rope", type: "gear" }),
      await Scene.create({ name: "Cave" }),
    ];
    return documents.map(({ uuid }) => uuid);
  });
  const [eve] = made;
  const { format } = JSON.parse(await exportData(gm, eve)).flags.saga;

  table.writes.length = 0;
  for (const uuid of made) {
    const newer = { ...JSON.parse(await exportData(gm, uuid)), name: "Newer", flags: { saga: { format: format + 1 } } };
    await importData(gm, uuid, JSON.stringify(newer));
  }
  await expect(screen.notifications(gm, "error").first()).toContainText("would lose data here");
  expect(table.writes).toEqual([]);

  const bram = stored.Actor.find(({ name }) => name === "Bram");
  for (const flags of [bram.flags, {}]) {
    await importData(gm, eve, JSON.stringify({ ...bram, flags }));
    const imported = JSON.parse(await exportData(gm, eve));
    expect(imported.system.massKg).toBe(seen.actors.Bram.massKg);
    expect(imported.items).toHaveLength(bram.items.length);
    expect(new Set([imported, ...imported.items].map((each) => each.flags.saga?.format))).toEqual(new Set([format]));
    expect(await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).update({ name: "Eve" }))?.name, eve)).toBe(
      "Eve",
    );
  }
});

test("a disguised creature's true name is shown only to those who may observe it", async ({ table }) => {
  const [gm, ada, bram] = [await table.join("gm"), await table.join("ada"), await table.join("bram")];
  await gm.evaluate(async () => {
    const ownership = { [game.users.getName("Ada").id]: 1, [game.users.getName("Bram").id]: 2 };
    const actor = await Actor.create({ name: "Vampire", type: "creature", ownership });
    await actor.update({ prototypeToken: { name: "Stranger" } });
    await ChatMessage.create({ content: `Enter @UUID[${actor.uuid}]`, speaker: { actor: actor.id } });
  });
  await expect(screen.lastCard(ada)).toContainText("Enter Stranger");
  await screen.openSheet(ada, "Stranger");
  expect(await ada.content()).not.toContain("Vampire");
  for (const page of [gm, bram]) await expect(await screen.openTab(page, "actors")).toContainText("Vampire");

  await gm.evaluate(
    async () =>
      void (await game.actors.getName("Vampire").update({ ownership: { [game.users.getName("Ada").id]: 2 } })),
  );
  await expect(await screen.openTab(ada, "actors")).toContainText("Vampire");
});
