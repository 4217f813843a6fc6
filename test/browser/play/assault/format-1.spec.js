import { savedWorlds, writeShelves } from "../../../saved-worlds/shelves.js";
import { answer, expectPoints, join } from "../../support/fight.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

/** The saved world, in which Ada has also answered a hundred old shocks, a poisoned cut and a secret risk. */
function longCampaign() {
  const stored = structuredClone(savedWorlds.get("0.1.0.json").stored);
  const ada = stored.Actor.find(({ name }) => name === "Ada");
  const waiting = stored.ChatMessage.find(({ system }) => system.blows?.[0].target.name === "Ada");
  const [blow] = waiting.system.blows;
  const record = [];
  const enter = (change, rest) => {
    const id = `entry${record.length}`;
    record.push({ id, n: record.length + 1, key: id, message: null, undoes: null, change, ...rest });
    return id;
  };
  const post = (name, ...chain) => {
    const _id = name.padEnd(16, "x");
    const _stats = { ...waiting._stats, createdTime: waiting._stats.createdTime + stored.ChatMessage.length };
    const blows = [{ ...blow, attack: null, chain: chain.map((assault) => ({ ...blow.chain[0], ...assault })) }];
    stored.ChatMessage.push({ ...waiting, _id, _stats, system: { ...waiting.system, blows } });
    return (step = 0) => ({ key: `${_id}.0.${step}.${blow.target.actor}`, message: _id });
  };
  for (let n = 0; n < 100; n++) enter({ kind: "take" }, post(`old${n}`, {})());
  const rethought = post("rethought", { power: 99 })();
  enter({ kind: "undo", dp: 1 }, { ...rethought, undoes: enter({ kind: "dodge", dp: -1 }, rethought) });
  enter({ kind: "resist", hp: -1, die: 1, needed: 10 }, post("secret", { kind: "risk", secret: true })());
  const poisoned = post("poisoned", {}, { kind: "risk", depth: 1 });
  enter({ kind: "take", hp: -10 }, poisoned(0));
  enter({ kind: "resist", hp: -2, die: 1, needed: 10 }, poisoned(1));
  const id = `entry${record.length}`;
  enter({ kind: "take", hp: -3, wound: id, woundDice: [14, 20] }, post("cut", {})());
  enter({ kind: "treat", wound: id, was: { treatedAt: null } });
  const wound = { id, kind: "cut", severity: 14, die: 20, conscious: true, felled: true, moment: null, time: 0 };
  const wounds = [{ ...wound, bled: 0, treatedAt: 0, setWell: false }];
  Object.assign(ada.system, { hp: { value: -1 }, recoveredAt: 0, wounds, record });
  return stored;
}

test("a record of format 1 is trimmed, and its shocks wait and are undone as they would have been", async ({
  table,
}) => {
  await table.restart({ whileStopped: (dataDir) => writeShelves(dataDir, longCampaign()) });
  const [gm] = await join(table, "gm");
  expect((await gm.evaluate(() => game.system.api.actions.migrateWorld())).failed).toEqual([]);
  const [ada] = await join(table, "ada");
  const idOf = (name) => name.padEnd(16, "x");
  const undo = (page, name) =>
    page.evaluate((id) => game.system.api.actions.undoAnswer(game.messages.get(id)), idOf(name));

  expect(await ada.evaluate(() => who("Ada").system.record.length)).toBeLessThanOrEqual(30);
  expect(await answer(ada, idOf("old0"), "take")).toBe(false);
  const sheet = await screen.openTokenSheet(ada, "Ada");
  await expect(sheet.locator(".saga-threat .heading")).toHaveText([/power 12/, /power 99/]);
  const changes = sheet.locator(".saga-health li");
  await expect(changes).toHaveText(["Cut bound", /−3 hp/, "Suffered a risk: −2 hp", /−10 hp/]);

  await expect(undo(ada, "poisoned")).rejects.toThrow("Something followed");
  await expect(undo(gm, "poisoned")).rejects.toThrow("Undo it first: Cut bound.");
  const own = await screen.openTokenSheet(gm, "Ada");
  await own.getByText("Recent changes").click();
  await own.getByRole("button", { name: "Undo" }).first().click();
  await expect(sheet).toContainText("Bleeding: 14 hp more");
  await undo(gm, "poisoned");
  await expectPoints(ada, "Ada", { hp: 11 });
  await expect(sheet.locator(".saga-wound")).toHaveCount(0);
});
