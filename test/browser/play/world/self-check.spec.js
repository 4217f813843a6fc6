import { readManifest } from "../../../../tools/build/manifest.ts";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

test.use({ practiceWorld: true });

/** Everything in the world, as its users have it. */
const contents = (page) =>
  page.evaluate(() =>
    JSON.stringify([
      [game.actors, game.items, game.scenes, game.messages, game.combats].map((all) => all.contents),
      [game.time.worldTime, canvas.scene.id],
    ]),
  );

const check = (gm) => gm.evaluate(() => game.system.api.actions.selfCheck());
const failuresIn = ({ results }) => results.filter(({ failure }) => failure !== null);

/** Notes whatever reaches a player's screen before they are lent an actor, or would set off their dice and sounds. */
function watch(player) {
  return player.evaluate(() => {
    globalThis.noticed = [];
    globalThis.heard = 0;
    globalThis.lent = false;
    Hooks.on("updateActor", ({ isOwner }) => void (globalThis.lent ||= isOwner));
    new MutationObserver(() => {
      if (!globalThis.lent && document.body.textContent.includes("self-check")) globalThis.noticed.push("on screen");
    }).observe(document.body, { childList: true, subtree: true });
    Hooks.on("createChatMessage", ({ visible, rolls, sound }) => {
      globalThis.heard++;
      if ((visible && !globalThis.lent) || rolls.length || sound) globalThis.noticed.push("a message");
    });
    for (const hook of ["createActor", "createItem", "createScene"]) {
      Hooks.on(
        hook,
        ({ visible, active }) => void ((visible || active) && !globalThis.lent && globalThis.noticed.push(hook)),
      );
    }
  });
}

test("a GM runs the check from the settings, and it passes unseen and leaves no trace @both", async ({
  table,
  foundry,
}, info) => {
  const [gm, ada] = [await table.join("gm"), await table.join("ada")];
  await table.settled();
  const before = await contents(gm);
  await watch(ada);
  await gm.evaluate(() => {
    globalThis.warnings = [];
    ui.notifications.warn = (text) => globalThis.warnings.push(text);
  });
  table.writes.length = 0;
  await expect((await screen.openSettings(ada)).getByRole("button", { name: "Check this world" })).toHaveCount(0);
  await expect(check(ada)).rejects.toThrow(/GM/);

  await (await screen.openSettings(gm)).getByRole("button", { name: "Check this world" }).click();
  const window = gm.locator("#saga-self-check");
  await expectPresentable(gm, window);
  await window.getByRole("button", { name: "Run the check" }).dblclick();
  await window.getByRole("status").waitFor({ timeout: 180_000 });
  const report = await window.getByRole("textbox").inputValue();
  expect(report).not.toMatch(/FAIL|logged:/);
  expect(report).toMatch(new RegExp(`^SAGA ${readManifest().version} on Foundry ${foundry}\\.`));
  expect(report).toContain(`All ${report.match(/^ok /gm).length} steps passed.`);
  for (const name of ["Actor", "Item"]) {
    for (const type of Object.keys(readManifest().documentTypes[name])) expect(report).toContain(`${name}.${type}\n`);
  }
  expect(report.match(/^ok +(Rules of Play|Dice pool)/gm)).toHaveLength(6);
  for (const step of [
    "Notes follow",
    "An encounter runs",
    "A revealed token",
    "A sheet minimises",
    "A connected player",
    "A second message with the same id: it replaces the first",
    "Merged keys keep their order",
  ])
    expect(report).toContain(`ok    ${step}`);
  expect(report.includes("A detached sheet")).toBe(foundry >= 14);

  await expectPresentable(gm, window);
  for (const theme of ["dark", "light"]) {
    await gm.emulateMedia({ colorScheme: theme });
    await window.screenshot({ path: info.outputPath(`${theme}.png`) });
  }
  await window.getByRole("button", { name: "Select the report" }).click();
  expect(await gm.evaluate(() => document.activeElement.selectionEnd)).toBe(report.length);

  await table.settled();
  expect(await contents(gm)).toBe(before);
  expect(await gm.evaluate(() => globalThis.warnings)).toEqual([]);
  const { noticed, heard } = await ada.evaluate(() => ({ noticed: globalThis.noticed, heard: globalThis.heard }));
  expect(noticed).toEqual([]);
  expect(heard).toBeGreaterThan(5);
  expect(table.writes.filter(({ type }) => type === "Setting")).toEqual([]);
  const playerWrites = table.writes.filter(({ user }) => user === "ada").map(({ type }) => type);
  expect(new Set(playerWrites)).toEqual(new Set(["Actor", "Item", "ActiveEffect", "Combatant", "ChatMessage", "User"]));
  expect(await ada.evaluate(() => game.user.flags.saga)).toEqual({ welcomed: true });
});

test("a Foundry that behaves otherwise is reported step by step, and still cleaned up @both", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => game.settings.set("saga", "game", "pool"));
  const before = await contents(gm);
  await gm.evaluate(() => {
    game.modules.set("meddler", { id: "meddler", version: "1.2", active: true });
    game.modules.set("idle", { id: "idle", version: "3", active: false });
    const { updateDocuments } = CONFIG.Actor.documentClass;
    CONFIG.Actor.documentClass.updateDocuments = function (updates, operation) {
      return updateDocuments.call(this, updates, { ...operation, diff: operation.recursive !== false });
    };
    const { nextRound } = Combat.prototype;
    Combat.prototype.nextRound = async function () {
      return this.round ? this : nextRound.call(this);
    };
    Hooks.on("preCreateItem", ({ type, parent }) => {
      if (type !== "shield" || parent) return true;
      console.warn("No shields <b>here</b>");
      return false;
    });
  });
  table.expectProblem(/No shields/);
  table.duplicateIds = "refuse";

  const outcome = await check(gm);
  expect(
    failuresIn(outcome).map(({ name }) => name),
    outcome.report,
  ).toEqual([
    "The sheet opens and saves: Item.shield",
    "An update with diff: false is sent whole",
    "An update with diff: false is sent whole, on an unlinked token",
    "An encounter runs through two rounds, and the tracker follows",
  ]);
  const { report, results } = outcome;
  expect(report).toContain(`4 of ${results.length} steps failed.`);
  expect(report).toContain("diff: false, system.record: expected [], found undefined");
  expect(report).toContain("logged: No shields <b>here</b>");
  expect(report).toContain("Modules: meddler 1.2\n");
  expect(report).toContain("ok    A second message with the same id: it is refused");
  expect(report).toContain("No player was connected");
  expect(report).toMatch(/ok +Dice pool/);
  expect(report).not.toContain("Rules of Play");
  expect(report).toContain("/systems/saga/");
  expect(report).not.toContain("127.0.0.1");
  expect(await contents(gm)).toBe(before);
});

test("a reload in the middle of a check leaves nothing behind, and another GM's arrival does not disturb it", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await table.settled();
  const before = await contents(gm);
  await gm.evaluate(
    () =>
      new Promise((stalled) => {
        const { createDocuments } = CONFIG.Actor.documentClass;
        const hasAll = () => game.scenes.size > 1 && game.messages.some(({ flags }) => flags.saga?.selfCheck);
        CONFIG.Actor.documentClass.createDocuments = function (...given) {
          return hasAll() ? new Promise(stalled) : createDocuments.apply(this, given);
        };
        game.system.api.actions.selfCheck();
      }),
  );
  const midway = await contents(gm);
  expect(midway).toContain("selfCheck");
  await table.join("assistant");
  await table.settled();
  expect(await contents(gm)).toBe(midway);

  await table.reload(gm);
  await expect.poll(() => contents(gm), { timeout: 60_000 }).toBe(before);
});
