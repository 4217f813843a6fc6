import { BULLET, enlist, GUARD } from "../play/pool/cast.js";
import { button, sheetTab, target } from "../support/adventurers.js";
import { attackDialog, encounter, join, nextRound, send, stage, strike } from "../support/fight.js";
import { expectPresentable } from "../support/looks.js";
import * as screen from "../support/screen.js";
import { addActor, showSheet } from "../support/sheets.js";
import { expect, test } from "../support/table.js";

async function openTool(page, id) {
  const toolbox = await screen.openToolbox(page);
  await toolbox.locator(`[data-tool=${id}]`).click();
  await expect(toolbox).toBeHidden();
  return page.locator(".saga-window");
}

/** Not by its X, which the warnings about blank fields may cover. */
async function dismiss(window) {
  await window.evaluate(({ id }) =>
    foundry.applications.instances
      .get(id)
      .close()
      .then(() => {}),
  );
}

/** Types into an input and leaves it. Returns what the window shows for it once drawn afresh from what it holds. */
async function retype(input, text) {
  await input.fill(text);
  await input.press("Tab");
  return input.evaluate(async (input) => {
    const window = input.closest(".application");
    await foundry.applications.instances.get(window.id).render();
    return {
      shown: input.value,
      held: input.defaultValue,
      broken: /NaN|undefined|Infinity/.exec(window.innerHTML)?.input,
    };
  });
}

async function clearEachNumber(window) {
  const inputs = window.locator("input[type=text][data-number]:enabled:visible");
  await expect(inputs.first()).toBeVisible();
  for (const summary of await window.locator("details:not([open]):has([data-number]) > summary").elementHandles())
    await summary.evaluate(({ parentElement }) => (parentElement.open = true));
  for (const input of await inputs.all()) {
    const { name, old, optional, min, max } = await input.evaluate(({ name, ariaLabel, value, dataset }) => ({
      ...dataset,
      name: name || ariaLabel || dataset.figure,
      old: value,
    }));
    const cleared = await retype(input, "");
    expect(cleared.broken, `${name}, cleared`).toBeUndefined();
    if (optional === undefined) expect(cleared, `${name}, cleared`).toMatchObject({ shown: old, held: old });
    const next = String([Number(old) + 1, Number(old) - 1].find((value) => value >= min && value <= max) ?? min);
    expect((await retype(input, next)).broken, `${name}, edited`).toBeUndefined();
    await expect(input, `${name}, edited`).toHaveAttribute("value", next);
    // A filter left filled in would hide what the next move needs.
    if (!old) await retype(input, "");
  }
}

test("the toolbox, the lesser windows, the questions and a limited sheet are presentable", async ({ table }) => {
  test.slow();
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }, { from: "Bandit" }, { from: "Cyr", owner: "Cyr" }]);
  const review = async (window, page = gm) => {
    await expectPresentable(page, window);
    await screen.closeWindow(window);
    await expect(window).toBeHidden();
  };

  await review(await screen.openToolbox(gm));
  const launcher = await openTool(gm, "assault");
  await launcher.getByText("Fall", { exact: true }).click();
  await expect(launcher.getByLabel("Height in metres")).toBeVisible();
  await review(launcher);

  const bandit = await screen.openSheet(gm, "Bandit");
  await bandit.locator("[data-action=editAssaults]").click();
  const saved = screen.windowTitled(gm, "Assaults of Bandit");
  await button(saved, "Add an assault").click();
  await expect(saved.getByRole("group", { name: "Risk" })).toBeVisible();
  await review(saved);
  await screen.closeWindow(bandit);

  const cyr = await sheetTab(gm, "Cyr", "Magic");
  await button(cyr, "Learn a spell").click();
  await review(screen.windowTitled(gm, "Learn a spell"));
  await button(cyr, "Delete Flash").click();
  await review(screen.windowTitled(gm, "Delete").filter({ hasText: "Delete Flash?" }));
  await screen.closeWindow(cyr);

  await enlist(gm, BULLET);
  const bullet = await screen.openSheet(gm, "Bullet");
  await button(bullet, "Delete Edged weapons").click();
  await review(screen.windowTitled(gm, "Delete").filter({ hasText: "What hangs from it (Dagger)" }));
  await screen.closeWindow(bullet);

  await encounter(table, gm, "Ada", "Bandit");
  await nextRound(table, gm, 6, 1);
  await strike(table, ada, "Ada", "Cyr", [[20, 19]]);
  await (await screen.openTab(ada, "chat")).getByRole("button", { name: "Offer terms" }).click();
  await review(screen.windowTitled(ada, "Offer terms"), ada);
  await send(table, gm, "Ada", { power: 3 });
  await (await screen.openTab(gm, "combat")).getByRole("button", { name: "Next round" }).click();
  await review(screen.windowTitled(gm, "Next round"));

  const uuid = await addActor(gm, "Guard", { Ada: 1 });
  await table.settled();
  await review(await showSheet(ada, uuid), ada);
});

test("a faint icon is not presentable", async ({ table }) => {
  const gm = await table.join("gm");
  const toolbox = await screen.openToolbox(gm);
  await gm.addStyleTag({ content: "[data-tool=dice] i { opacity: 0.3 }" });
  await expect(expectPresentable(gm, toolbox)).rejects.toThrow("an icon has a contrast of");
});

test("a cleared number in any tool keeps its value or is optional, and the next edit works", async ({ table }) => {
  test.slow();
  const [gm] = await join(table, "gm");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }, { from: "Bandit" }]);
  await encounter(table, gm);
  await gm.evaluate(async () => {
    const [north, south] = await Actor.createDocuments(["North", "South"].map((name) => ({ name, type: "army" })));
    await game.system.api.actions.openFront(north, south);
  });
  const choose = (text) => (window) => window.getByText(text, { exact: true }).click();
  const pick = (name, value) => (window) => window.locator(`[name="${name}"][value=${value}]`).dispatchEvent("click");
  /** For each tool, the moves that bring more of its numbers into view. */
  const tools = {
    assault: [(window) => window.getByLabel("Kind", { exact: true }).selectOption("hazard"), choose("Fall")],
    award: [pick("kind", "levels")],
    battle: [],
    builder: [pick("step", "attributes"), pick("step", "gear")],
    dice: [],
    equipment: [(window) => window.locator("[data-action=make]").first().dispatchEvent("click")],
    npc: [],
    pool: [],
    simulator: [],
    skillRequest: [],
    time: [],
    variation: [],
    volley: [],
  };
  const numberless = ["group", "night", "poolReference", "reference", "tables", "welcome"];
  const toolbox = await screen.openToolbox(gm);
  await expect(toolbox).toBeVisible();
  const offered = await toolbox.locator("[data-tool]").evaluateAll((all) => all.map(({ dataset }) => dataset.tool));
  expect(offered.sort()).toEqual([...Object.keys(tools), ...numberless].sort());
  await screen.closeWindow(toolbox);

  for (const [id, moves] of Object.entries(tools)) {
    await test.step(id, async () => {
      const window = await openTool(gm, id);
      await clearEachNumber(window);
      for (const move of moves) {
        const before = await window.innerHTML();
        await move(window);
        await expect.poll(() => window.innerHTML()).not.toBe(before);
        await clearEachNumber(window);
      }
      await dismiss(window);
    });
  }
  await gm.evaluate(() => game.system.api.actions.openRepresentative());
  await clearEachNumber(gm.locator(".saga-window"));
});

test("attack, spell, skill and pool windows survive cleared numbers, and closing one writes nothing", async ({
  table,
}) => {
  test.slow();
  const [gm, cyr] = await join(table, "gm", "cyr");
  await stage(table, gm, [{ from: "Cyr", owner: "Cyr" }, { from: "Bandit" }]);
  await enlist(gm, BULLET, { owner: "Cyr", columns: [10] });
  await enlist(gm, GUARD, { columns: [12] });
  await table.settled();
  const window = cyr.locator(".saga-window");
  const exits = {
    Cancel: () => button(window, "Cancel").click(),
    X: () => screen.closeWindow(window),
    async Escape() {
      // The first may only leave the focused control.
      await cyr.keyboard.press("Escape");
      await cyr.keyboard.press("Escape");
    },
  };
  const leaveEachWay = async (open) => {
    for (const [name, exit] of Object.entries(exits)) {
      await open();
      await expect(window).toBeVisible();
      await exit();
      await expect(window).toBeHidden();
      await table.settled();
      expect(table.writes, `after ${name}`).toEqual([]);
    }
  };
  const castBeguile = async () =>
    button((await sheetTab(cyr, "Cyr", "Magic")).locator(".saga-spells"), "Cast Beguile").click();
  const poolAttack = async () => {
    const sheet = await screen.openSheet(cyr, "Bullet");
    await sheet.locator(".saga-pool-fight [data-action=attack]").click();
    return sheet;
  };

  table.writes.length = 0;
  await leaveEachWay(poolAttack);
  await target(cyr, "Bandit");
  await leaveEachWay(castBeguile);

  await castBeguile();
  await clearEachNumber(attackDialog(cyr));
  await dismiss(window);
  await cyr.evaluate(() => game.system.api.actions.openAttack(who("Cyr"), null));
  await clearEachNumber(attackDialog(cyr));
  await dismiss(window);

  const sheet = await sheetTab(cyr, "Cyr", "Disciplines");
  await sheet
    .getByRole("button", { name: /with options$/ })
    .first()
    .click();
  for (const skill of ["pickPockets", "hunt"]) {
    await window.getByLabel("Skill", { exact: true }).selectOption(skill);
    await expect(window.locator(`option[value=${skill}]`)).toHaveAttribute("selected");
    await clearEachNumber(window);
  }
  await dismiss(window);
  await dismiss(sheet);

  await cyr.evaluate(() => [...game.user.targets].forEach((token) => token.setTarget(false)));
  const bullet = await poolAttack();
  await clearEachNumber(window);
  await dismiss(window);
  await bullet.locator("[data-action=plan]").first().click();
  await clearEachNumber(window);
  await table.settled();
  expect(table.writes).toEqual([]);
});
