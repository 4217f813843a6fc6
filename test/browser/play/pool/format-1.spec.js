import { savedWorlds, writeShelves } from "../../../saved-worlds/shelves.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";
import { d6s, lastAttack, press } from "./cast.js";

test("a dice-pool fight stored in format 1 goes on, and no longer needs its cards", async ({ table }) => {
  const stored = structuredClone(savedWorlds.get("0.1.0.json").stored);
  const first = stored.ChatMessage.find(({ type }) => type === "poolRoll");
  stored.ChatMessage.push({ ...first, _id: "opposingRoll0000", system: { ...first.system, opposes: first._id } });
  await table.restart({ whileStopped: (dataDir) => writeShelves(dataDir, stored) });
  const gm = await table.join("gm");
  expect((await gm.evaluate(() => game.system.api.actions.migrateWorld())).failed).toEqual([]);

  const after = await gm.evaluate(async (firstId) => {
    const wren = game.actors.getName("Wren");
    const landed = game.messages.find(({ system }) => system.attacker === wren.uuid);
    const cutthroat = fromUuidSync(landed.system.targets[0].actor);
    const hurts = () => cutthroat.system.hurts.map(({ area, damage }) => `${area} ${damage}`);
    const before = hurts();
    await game.system.api.actions.undoPoolAnswer(landed, cutthroat.uuid);
    await ChatMessage.deleteDocuments([firstId, landed.id]);
    await wren.items.getName("Dodge").update({ name: "Tumbling" });
    return {
      hurts: [before, hurts()],
      acted: game.combats.contents[0].combatants.find(({ actor }) => actor === wren).acted,
      identifier: wren.items.getName("Edged weapons").system.identifier,
      opposed: (await game.messages.get("opposingRoll0000").renderHTML()).textContent,
    };
  }, first._id);
  expect(after).toEqual({
    hurts: [["neck 2"], []],
    acted: true,
    identifier: "edged-weapons",
    opposed: expect.stringContaining("A tie"),
  });

  const cyr = await table.join("cyr");
  const sheet = await screen.openSheet(cyr, "Wren");
  await d6s(cyr, ...Array(7).fill(6));
  await press(sheet, "4@6 + 3@3 Dodge 4 successes now");
  await expect(lastAttack(cyr)).toContainText("Dodged");
});
