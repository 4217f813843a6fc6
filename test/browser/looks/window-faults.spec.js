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

/**
 * Runs in the page. Spoils each number of a window in turn, and presses each button while it is spoiled. Then it types
 * a good number, which the window must take. Returns what went wrong.
 */
async function sweep(root) {
  const app = foundry.applications.instances.get(root.id);
  const { notifications } = ui;
  const [faults, { warn }, windows] = [[], notifications, foundry.applications.instances.size];
  let [said, presses] = ["", 0];
  notifications.warn = (text) => (said = text);
  const type = (input, text) => {
    // As when a click on a button takes the focus from the field.
    input.dispatchEvent(new Event("pointerdown", { bubbles: true }));
    input.value = text;
    for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, { bubbles: true }));
  };
  const drawn = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    await app.render();
  };
  /**
   * The edit and the press each ask for a render. Only the first can come before the press, so they share it. It draws
   * the same whichever button is pressed, so it is made with each field's first press alone.
   */
  const spoilAndPress = async (input, text, button, isFirst) => {
    const { render } = app;
    let rendering = isFirst ? undefined : Promise.resolve(app);
    app.render = (...options) => (rendering ??= render.apply(app, options));
    type(input, text);
    button.click();
    await new Promise((resolve) => setTimeout(resolve));
    delete app.render;
  };
  const NUMBERS = "input[type=text][data-number]:enabled";
  // Of the buttons that do the same for each row of a list, one will do.
  const LEAVING = "[data-action=cancel], [data-action=back], [data-action=stop], [data-action^=remove]";
  const buttons = () => [
    ...new Map(
      [...root.querySelectorAll(`.window-content button:enabled:not(${LEAVING}, [data-saga-help])`)].map((button) => [
        button.dataset.action,
        button,
      ]),
    ).values(),
  ];
  for (let index = 0; index < root.querySelectorAll(NUMBERS).length; index++) {
    const input = root.querySelectorAll(NUMBERS)[index];
    const { optional, min, max } = input.dataset;
    const [name, old, draft] = [
      input.name || input.ariaLabel || input.dataset.figure,
      input.value,
      JSON.stringify(app.draft),
    ];
    for (const [place, button] of buttons().entries()) {
      const spoiled = ["lots", "1e99", ...(optional === undefined ? [""] : [])];
      if (place === 0) said = "";
      await spoilAndPress(input, spoiled[(index + place) % spoiled.length], button, place === 0);
      presses++;
      if (!said) faults.push(`${name} was spoiled without a word`);
    }
    await drawn();
    if (!app.rendered || foundry.applications.instances.size !== windows)
      faults.push(`a window opened or closed, at ${name}`);
    if (JSON.stringify(app.draft) !== draft) faults.push(`the draft changed, at ${name}`);
    const next = String([Number(old) + 1, Number(old) - 1].find((value) => value >= min && value <= max) ?? min);
    // A field that saves at once would write.
    const isDraft = input.name && app.draft;
    if (isDraft) {
      type(input, next);
      await drawn();
    }
    if (isDraft && (input.defaultValue !== next || input.ariaInvalid)) faults.push(`${name} did not take ${next}`);
    if (!isDraft && input.value !== old) faults.push(`${name} did not go back to ${old}`);
    if (/NaN|undefined|Infinity/.test(root.innerHTML)) faults.push(`${name} broke the window`);
    // A filter left filled in would hide what the next move needs.
    if (!old && isDraft) {
      type(input, "");
      await drawn();
    }
  }
  notifications.warn = warn;
  return presses ? faults : ["nothing was pressed"];
}

async function spoilEachNumber(table, window) {
  await expect(window.locator("input[data-number]").first()).toBeAttached();
  await table.settled();
  table.writes.length = 0;
  expect(await window.evaluate(sweep)).toEqual([]);
  await table.settled();
  expect(table.writes).toEqual([]);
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

  const sword = await showSheet(gm, await gm.evaluate(() => who("Ada").items.getName("Sword").uuid));
  await sword.getByRole("tab", { name: "Effects" }).click();
  await sword.locator("[data-action=editAssaults]").click();
  const saved = screen.windowTitled(gm, "Assaults of Sword");
  await button(saved, "Add an assault").click();
  await expect(saved.getByRole("group", { name: "Risk" })).toBeVisible();
  await review(saved);
  await screen.closeWindow(sword);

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
  await strike(table, ada, "Ada", "Cyr", [[20, 19]], { overrule: true });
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

test("no button of any tool acts while one of its numbers is refused, and the next edit works", async ({ table }) => {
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
    bestiary: [],
    builder: [pick("step", "attributes"), pick("step", "gear")],
    dice: [],
    equipment: [(window) => window.locator("[data-action=make]").first().dispatchEvent("click")],
    npc: [],
    pool: [],
    simulator: [],
    skillRequest: [],
    time: [],
    volley: [],
  };
  // The plain calculator of attribute variation has no button. A character's is opened from its sheet, below.
  const numberless = [
    "variation",
    "diary",
    "group",
    "loot",
    "night",
    "poolReference",
    "reference",
    "tables",
    "vote",
    "welcome",
  ];
  const toolbox = await screen.openToolbox(gm);
  await expect(toolbox).toBeVisible();
  const offered = await toolbox.locator("[data-tool]").evaluateAll((all) => all.map(({ dataset }) => dataset.tool));
  expect(offered.sort()).toEqual([...Object.keys(tools), ...numberless].sort());
  await screen.closeWindow(toolbox);

  for (const [id, moves] of Object.entries(tools)) {
    await test.step(id, async () => {
      const window = await openTool(gm, id);
      await spoilEachNumber(table, window);
      for (const move of moves) {
        const before = await window.innerHTML();
        await move(window);
        await expect.poll(() => window.innerHTML()).not.toBe(before);
        await spoilEachNumber(table, window);
      }
      await dismiss(window);
    });
  }
  await gm.evaluate(() => game.system.api.actions.openRepresentative());
  await spoilEachNumber(table, gm.locator(".saga-window"));
  await dismiss(gm.locator(".saga-window"));

  const [bullet] = await gm.evaluate(async () => {
    const system = { level: 2, attributes: { str: { allocation: 1 } } };
    const actors = [
      { name: "Bullet", type: "poolCharacter" },
      { name: "Pupil", type: "character", system },
    ];
    return (await Actor.createDocuments(actors)).map(({ uuid }) => uuid);
  });
  const fromSheets = [
    [bullet, "rest"],
    [await gm.evaluate(() => game.actors.getName("Pupil").uuid), "levelUp"],
    [await gm.evaluate(() => who("Ada").uuid), "addEffect"],
    [await gm.evaluate(() => who("Ada").uuid), "vary"],
    [await gm.evaluate(() => who("Ada").itemTypes.weapon[0].uuid), "editAssaults", "add"],
    [await gm.evaluate(() => who("Bandit").system.attacks[0].uuid), "editWorkings"],
  ];
  for (const [uuid, action, first] of fromSheets) {
    await test.step(action, async () => {
      const sheet = await showSheet(gm, uuid);
      await sheet.locator(`[data-action=${action}]`).first().dispatchEvent("click");
      const window = gm.locator(".saga-window");
      if (first) await window.locator(`[data-action=${first}]`).click();
      await spoilEachNumber(table, window);
      await dismiss(window);
      if (action !== "vary") await spoilEachNumber(table, sheet);
      await dismiss(sheet);
    });
  }
});

test("a refused field can be removed or left, and follows its limit", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await gm.evaluate(async () => {
    await Actor.createDocuments(["North", "South"].map((name) => ({ name, type: "army" })));
    await game.system.api.actions.openRepresentative();
  });
  const window = gm.locator(".saga-window");
  const [fallen, bouts] = ["party.fallen", "bouts"].map((name) => window.locator(`[name="${name}"]`));
  await fallen.fill("25");
  await bouts.fill("20");
  await expect(fallen).toHaveAttribute("data-refusal", /out of 20.* 0 to 20/);
  await bouts.fill("50");
  await expect(fallen).not.toHaveAttribute("data-refusal");
  await expect(fallen).toHaveValue("25");
  await expect(window).toContainText("500");
  await dismiss(window);

  const builder = await openTool(gm, "builder");
  await builder.locator("[name=step][value=gear]").dispatchEvent("click");
  for (const index of [1, 2]) {
    await builder.locator("[name=wanted]").selectOption({ index });
    await builder.locator("[data-action=addGood]").click();
  }
  const counts = builder.locator(".saga-goods input");
  await expect(counts).toHaveCount(2);
  await counts.first().fill("lots");
  await builder.locator("[data-action=removeGood]").first().click();
  await expect(counts).toHaveCount(1);
  await expect(counts).toHaveValue("1");
  await counts.fill("lots");
  await builder.locator("[data-action=back]").click();
  await expect(counts).toHaveCount(0);
});

test("attack, spell, skill and pool windows do nothing on a refused number, and closing one writes nothing", async ({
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
  await spoilEachNumber(table, attackDialog(cyr));
  await dismiss(window);
  await cyr.evaluate(() => game.system.api.actions.openAttack(who("Cyr"), null));
  await spoilEachNumber(table, attackDialog(cyr));
  await dismiss(window);

  const sheet = await sheetTab(cyr, "Cyr", "Disciplines");
  await sheet
    .getByRole("button", { name: /with options$/ })
    .first()
    .click();
  for (const skill of ["pickPockets", "hunt"]) {
    await window.getByLabel("Skill", { exact: true }).selectOption(skill);
    await expect(window.locator(`option[value=${skill}]`)).toHaveAttribute("selected");
    await spoilEachNumber(table, window);
  }
  await dismiss(window);
  await dismiss(sheet);

  await cyr.evaluate(() => [...game.user.targets].forEach((token) => token.setTarget(false)));
  const bullet = await poolAttack();
  await spoilEachNumber(table, window);
  await dismiss(window);
  await bullet.locator("[data-action=plan]").first().click();
  await spoilEachNumber(table, window);
});
