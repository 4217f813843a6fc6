import fc from "fast-check";
import { attackDialog, encounter, join, stage, strike } from "../../support/fight.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, scriptDice, test } from "../../support/table.js";

const press = (scope, name) => scope.getByRole("button", { name }).first().click();
const percent = async (locator) => Number.parseFloat(await locator.textContent());

async function openAttack(page, attacker, target) {
  await page.evaluate(
    ([a, t]) => game.system.api.actions.openAttack(who(a), undefined, { target: tokenNamed(t) }),
    [attacker, target],
  );
  return attackDialog(page);
}

test("a player sees the odds and adopts advice, none of which depends on a hidden figure", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada" },
    { from: "Bandit chief", token: "Chief" },
  ]);
  const dialog = await openAttack(ada, "Ada", "Chief");
  await expect(dialog.locator(".needed")).toHaveText("9");
  await expect(dialog.locator(".saga-odds strong")).toHaveText(["60%", "10%", /^\d+\.?\d?$/]);
  const unarmored = await percent(dialog.locator(".mean"));
  await dialog.getByLabel("armor", { exact: true }).fill("8");
  await expect.poll(() => percent(dialog.locator(".mean"))).toBeLessThan(unarmored);
  await dialog.getByLabel("dp", { exact: true }).fill("1");
  await expect(dialog.locator(".saga-figure", { hasText: "mean damage" })).toContainText("(a guess)");
  for (const fold of ["chart", "advice"]) await dialog.locator(`[data-fold=${fold}] > summary`).click();
  await gm.evaluate(async () => void (await game.settings.set("saga", "unfolded", "advice")));
  await dialog.getByLabel("Best chance to wound").check();
  await expect(dialog.getByRole("columnheader", { name: /Wounds/ })).toHaveText("Wounds (a guess)");
  await expect(dialog.locator("[data-action=adopt]").first()).toContainText("Formidability 2");
  await expectPresentable(ada, dialog);
  await press(dialog, "Cancel");

  const htmlSeenBy = async (page) => {
    const window = await openAttack(page, "Ada", "Chief");
    const id = await window.getAttribute("id");
    const html = [];
    for (const aim of ["drain", "damage", "wound"]) {
      await window.locator(`[name=aim][value=${aim}]`).check();
      await expect(window.locator(`tbody.by-${aim}`)).toBeVisible();
      html.push((await window.locator(".window-content").innerHTML()).replaceAll(id, ""));
    }
    await press(window, "Cancel");
    await expect(window).toHaveCount(0);
    return html;
  };
  const before = { ada: await htmlSeenBy(ada), gm: await htmlSeenBy(gm) };
  const secrets = {
    armor: 3,
    coverPercent: 50,
    hp: { max: 40, value: 31 },
    dp: { max: 9, value: 7 },
    massKg: 5,
    attributes: { tou: { value: 9 } },
    targetClass: "shield",
    dodgePolicy: "always",
  };
  await gm.evaluate((system) => void who("Chief").update({ system }), secrets);
  await expect.poll(() => ada.evaluate(() => who("Chief").system.armor)).toBe(3);
  expect(await htmlSeenBy(ada)).toEqual(before.ada);
  expect(await htmlSeenBy(gm)).not.toEqual(before.gm);

  await test.step("one click adopts a blow, and the attack needs what the advice said", async () => {
    await openAttack(ada, "Ada", "Chief");
    const best = dialog.locator(".saga-advice tbody tr").first();
    await best.getByRole("button").click();
    await expect(best.getByRole("button")).toHaveAttribute("aria-pressed", "true");
    const needed = await best.locator("td").first().textContent();
    await expect(dialog.locator(".needed")).toHaveText(needed);
    await scriptDice(ada, [[20, 20]]);
    await dialog.locator("[type=submit]").click();
    await expect(dialog).toHaveCount(0);
    const { attack } = await ada.evaluate(() => game.messages.contents.at(-1).system.blows[0]);
    expect(attack).toMatchObject({ choice: { formidability: 2 }, toHit: { needed: Number(needed) } });
  });

  await test.step("the dialog fits with everything open, and a shot has odds but no advice", async () => {
    await openAttack(ada, "Ada", "Chief");
    await dialog.getByText("More adjustments").click();
    await dialog.getByLabel("To-hit adjustment").fill("-100");
    await expect(dialog.locator(".saga-odds .hit")).toHaveText("0%");
    await expect(dialog.locator(".saga-advice")).toContainText("No way of striking can hit");
    await dialog.getByLabel("To-hit adjustment").fill("30");
    await expect(dialog.locator(".saga-odds .hit")).toHaveText("100%");
    await expectPresentable(ada, dialog);
    await dialog.locator('[name="choice.itemId"]').selectOption({ label: "Medium bow" });
    await expect(dialog.locator(".saga-advice")).toHaveCount(0);
    await expect(dialog.locator(".saga-chart")).toBeVisible();
    await press(dialog, "Cancel");
    await expect(dialog).toHaveCount(0);
  });

  await test.step("the GM switches advice off, and the odds stay", async () => {
    await openAttack(ada, "Ada", "Chief");
    await gm.evaluate(() => void game.settings.set("saga", "advice", false));
    await expect(dialog.locator(".saga-advice")).toHaveCount(0);
    await expect(dialog.locator(".saga-odds .hit")).toBeVisible();
    await expect(ada.evaluate(() => game.system.api.actions.openSimulator())).rejects.toThrow(/GM/);
  });
});

test("the attack dialog shows a remembered adjustment, follows the world, and survives losing its target", async ({
  table,
}) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [{ from: "Ada", owner: "Ada" }, { from: "Bandit" }]);
  await strike(table, ada, "Ada", "Bandit", [[20, 1]], { adjustment: 2 });
  const dialog = await openAttack(ada, "Ada", "Bandit");
  await expect(dialog.getByLabel("To-hit adjustment")).toBeVisible();
  await expect(dialog.locator(".needed")).toHaveText("6");
  await gm.evaluate(
    () =>
      void who("Ada")
        .items.getName("Sword")
        .update({ system: { toHit: -3 } }),
  );
  await expect(dialog.locator(".needed")).toHaveText("9");

  await gm.evaluate(() => void tokenNamed("Bandit").update({ hidden: true, name: "Vampire" }));
  await expect(dialog.locator(".saga-notice")).toBeVisible();
  await dialog.getByLabel("Surprise").check();
  await expect(dialog.locator(".saga-odds")).toHaveCount(0);
  await expect(dialog).not.toContainText("Vampire");
});

test("three against five in the simulator: one run cancelled, one finished, and nothing written", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    ...["Ada", "Bram", "Cyr"].map((from) => ({ from, owner: from })),
    { from: "Bandit chief", token: "Chief" },
    { from: "Bandit", tokens: ["Red", "Grey", "Tall", "Short"] },
  ]);
  await encounter(table, gm);
  table.writes.length = 0;
  const simulator = await screen.openTool(gm, "Encounter simulator");
  await expect(simulator.locator("tr.party .name")).toHaveCount(3);
  await expect(simulator.locator("tr.foes .name")).toHaveText(["Bandit", "Chief"]);
  await expect(simulator.getByLabel("Number of Bandit")).toHaveValue("4");
  await expect(simulator).toContainText("Left out.");

  await test.step("a long run shows progress and is cancelled", async () => {
    await simulator.getByLabel("Number of Bandit").fill("300");
    await simulator.getByLabel("Number of Ada").fill("150");
    await simulator.getByLabel("Fights", { exact: true }).fill("1000000");
    const started = gm.waitForEvent("worker");
    await press(simulator, "Simulate");
    const worker = await started;
    await expect.poll(() => simulator.locator("progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
    await Promise.all([new Promise((closed) => worker.once("close", closed)), press(simulator, "Cancel")]);
    await expect(simulator.locator("progress")).toHaveCount(0);
    await expect(simulator.locator(".saga-endings")).toHaveCount(0);
  });

  await test.step("too many are refused before anything runs", async () => {
    await simulator.getByLabel("Number of Bandit").fill("400");
    await expect(simulator.locator(".saga-notice")).toContainText(
      "553 combatants, and the simulator takes at most 500",
    );
    await simulator.getByLabel("Number of Bandit").fill("4");
    await simulator.getByLabel("Number of Ada").fill("1");
  });

  await test.step("the fight itself is cancelled once, and then run to the end", async () => {
    // This run is too short for the test's own pointer to be sure of catching it.
    await gm.evaluate(() => {
      const stopOnSight = new MutationObserver(() => {
        const stop = document.querySelector(".saga-simulator [data-action=stop]:enabled");
        if (!stop) return;
        stopOnSight.disconnect();
        setTimeout(() => stop.click());
      });
      stopOnSight.observe(document.body, { childList: true, subtree: true });
    });
    await press(simulator, "Simulate");
    await expect.poll(() => gm.workers().length).toBe(0);
    await expect(simulator.locator("progress")).toHaveCount(0);
    await expect(simulator.locator(".saga-endings")).toHaveCount(0);
    await simulator.getByLabel("Fights", { exact: true }).fill("20000");
    await press(simulator, "Simulate");
    await expect(simulator.locator(".saga-findings")).toContainText("20,000 fights from seed 1");
  });

  const chances = () => simulator.locator(".saga-endings strong").allTextContents();
  const first = await chances();
  expect(first.reduce((total, text) => total + Number(text.replace(/[<>%]/g, "")), 0)).toBeCloseTo(100, 0);
  const wounds = (name) => percent(simulator.locator("tr", { hasText: name }).locator(".fate").first());
  expect(await wounds("Cyr")).toBeGreaterThan(await wounds("Ada"));
  await expect(simulator.locator(".fate")).toHaveCount(15);
  await expectPresentable(gm, simulator);

  await test.step("a seed repeats, and a result is never left beside other figures", async () => {
    await simulator.getByLabel("Seed").fill("2");
    await expect(simulator.locator(".saga-endings")).toHaveCount(0);
    await press(simulator, "Simulate");
    await expect(simulator.locator(".saga-findings")).toContainText("from seed 2");
    expect(await chances()).not.toEqual(first);
    await simulator.getByLabel("Seed").fill("1");
    await press(simulator, "Simulate");
    await expect.poll(chances).toEqual(first);
  });

  await test.step("one button finds an even fight", async () => {
    await press(simulator, /how many of Bandit/);
    await expect(simulator.locator(".note")).toContainText("That is in addition to Chief.");
    await press(simulator, "Remove Chief");
    await press(simulator, /how many of Bandit/);
    await expect(simulator.locator(".note")).toContainText(/× Bandit comes closest to an even fight. With/);
    expect(Number(await simulator.getByLabel("Number of Bandit").inputValue())).toBeGreaterThan(2);
    expect(Math.abs((await percent(simulator.locator(".saga-endings .party strong"))) - 50)).toBeLessThan(20);
  });
  await table.settled();
  expect(table.writes).toEqual([]);

  await test.step("one who is hurt leaves the line of the whole", async () => {
    await simulator.getByLabel("Number of Bandit").fill("4");
    await gm.keyboard.press("Tab");
    await gm.evaluate(async () => void (await who("Red").update({ system: { hp: { value: 1 } } })));
    await expect(simulator.locator("tr.foes .name")).toHaveText(["Bandit", "Red"]);
    await expect(simulator.getByLabel("Number of Bandit")).toHaveValue("3");
  });
});

test.describe("with the system served from another origin", () => {
  test.use({ systemElsewhere: true });

  test("the simulator's worker starts, and says so when it cannot", async ({ table }) => {
    const [gm] = await join(table, "gm");
    await stage(table, gm, [{ from: "Ada" }, { from: "Bandit" }]);
    await encounter(table, gm);
    const simulator = await screen.openTool(gm, "Encounter simulator");
    await press(simulator, "Simulate");
    await expect(simulator.locator(".saga-findings")).toContainText("10,000 fights");

    table.expectProblem(/Content Security Policy/);
    await gm.evaluate(() => {
      const policy = { httpEquiv: "Content-Security-Policy", content: "worker-src 'none'" };
      document.head.append(Object.assign(document.createElement("meta"), policy));
    });
    await press(simulator, "Simulate");
    await expect(screen.notifications(gm, "warning")).toContainText("The simulator could not start");
    await expect(simulator.locator("progress")).toHaveCount(0);
  });
});

test("actors are dragged in, for either game, and the worker plays by the group's tables", async ({ table }) => {
  const [gm] = await join(table, "gm");
  const odd = "Al's 3\" <b>axe</b> [old] & co";
  await stage(table, gm, [{ from: "Ada" }, { from: "Ogre", name: odd }]);
  await gm.evaluate(async () => {
    const pack = game.packs.get("saga.pool-characters");
    for (const [place, name] of ["Hero", "Thug"].entries())
      await game.actors.importFromCompendium(pack, pack.index.contents[place]._id, { name });
  });
  const simulator = await screen.openTool(gm, "Encounter simulator");
  const add = async (label) => {
    await simulator.getByLabel("Pick an actor").selectOption({ label });
    await press(simulator, /Add$/);
  };
  const directory = await screen.openTab(gm, "actors");
  await screen.entry(directory, "Ada").dragTo(simulator.locator(".saga-roster"));
  await expect(simulator.locator(".saga-notice")).toContainText("Each side needs someone");
  await add(odd);
  await expect(simulator.locator(".name")).toHaveText(["Ada", odd]);
  await expect(simulator.getByLabel(`Number of ${odd}`)).toHaveValue("1");
  await simulator.locator("summary").first().click();
  await simulator.getByLabel("Blows by the advice").uncheck();
  await press(simulator, "Simulate");
  await expect(simulator.locator(".note")).toContainText("Solved exactly");
  await press(simulator, "Relative strength");
  await expect(simulator.locator(".saga-strength")).toContainText(odd);
  await expectPresentable(gm, simulator);

  await gm.evaluate(
    () =>
      void game.settings.set("saga", "tables", {
        damage: [
          { power: -100, roll: "0" },
          { power: 1000, roll: "0" },
        ],
      }),
  );
  await expect(simulator.locator(".saga-strength")).toHaveCount(0);
  await press(simulator, "Simulate");
  await expect(simulator.locator(".saga-endings .stalemate strong")).toHaveText("100%");

  for (const label of ["Hero", "Thug"]) await add(label);
  await expect(simulator.locator(".saga-notice")).toContainText("two games");
  for (const name of ["Ada", odd]) await press(simulator, `Remove ${name}`);
  await simulator.getByLabel("Side of Hero").selectOption("party");
  await simulator.getByLabel("Side of Thug").selectOption("foes");
  await press(simulator, "Simulate");
  await expect(simulator.locator(".fate")).toHaveCount(6);
  await expect(simulator).toContainText("Out of action");
  await expectPresentable(gm, simulator);

  const dropFromPack = (id, name) =>
    simulator.evaluate(
      (element, [id, name]) => {
        const { documentName: type, index } = game.packs.get(id);
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", JSON.stringify({ type, uuid: index.getName(name).uuid }));
        element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [id, name],
    );
  await dropFromPack("saga.creatures", "Bear");
  await dropFromPack("saga.creatures", "Bear");
  await expect(simulator.getByLabel("Number of Bear")).toHaveValue("2");
  await dropFromPack("saga.weapons", "Sword");
  await expect(screen.notifications(gm, "warning")).toContainText("Only a character or a creature");
});

test("duels fought through the real actions agree with the exact odds and the simulator", async ({ table }) => {
  test.slow();
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Bandit", name: "A" },
    { from: "Bandit", name: "B" },
  ]);
  await gm.evaluate(async () => {
    await tokenNamed("A").update({ disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY });
    await game.settings.set("saga", "tiring", "off");
  });
  await encounter(table, gm);
  const between = (min, max) => fc.integer({ min, max });
  const duelists = fc.record({
    accuracy: between(3, 9),
    power: between(9, 18),
    armor: between(0, 6),
    hp: between(2, 7),
    tou: between(0, 6),
    dp: between(0, 1),
  });
  const pairs = fc.sample(fc.tuple(duelists, duelists), { seed: 3, numRuns: 4 });

  await screen.stopLayingOut(gm);
  const results = await gm.evaluate(async (pairs) => {
    // Nobody reads the tracker, which would be drawn again at each of thousands of writes.
    ui.combat.render = async () => {};
    const { actions, rules } = game.system.api;
    const [actors, { combat }] = [[who("A"), who("B")], game];
    const standing = () => actors.map(({ system }) => system.hp.value > 0);
    const results = [];
    for (const pair of pairs) {
      const reset = async () => {
        await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
        for (const [index, { accuracy, power, armor, hp, tou, dp }] of pair.entries()) {
          const points = { hp: { max: hp, value: null }, dp: { max: dp, value: null }, wounds: [] };
          await actors[index].update({
            system: { accuracy, power, armor, attributes: { tou: { value: tou } }, dodgePolicy: "ask", ...points },
          });
        }
        // The skull comes off in a write of its own.
        while (actors.some(({ statuses }) => statuses.has("dead"))) await new Promise((next) => setTimeout(next, 5));
      };
      await reset();
      const simulated = (
        await actions.simulate({ party: [{ actor: actors[0] }], foes: [{ actor: actors[1] }], trials: 100_000 })
      ).outcomes;
      const [endings, blows] = [[], []];
      while (endings.length < 20) {
        await reset();
        while (standing().every(Boolean)) {
          await combat.nextRound();
          for (const combatant of combat.combatants.contents.toSorted((one, other) => other.rank - one.rank)) {
            if (!combatant.isFighting) continue;
            const side = actors.indexOf(combatant.actor);
            const [attacker, defender] = [pair[side], pair[1 - side]];
            const message = await actions.attack(combatant.actor, { target: actors[1 - side].token });
            const [{ attack, chain }] = message.system.blows;
            const damage = Math.max(0, (chain[0]?.power ?? 0) - defender.armor);
            if (chain.length)
              await actions.answer(message, damage && actors[1 - side].system.dp.value ? "dodge" : "take");
            const { needed } = rules.meleeToHit({
              attackerAccuracy: attacker.accuracy,
              defenderAccuracy: defender.accuracy,
            });
            const seen = { hit: chain.length, critical: Number(attack.damage?.factor > 1), meanDamage: damage };
            blows.push({ seen, odds: rules.attackOdds({ needed, power: attacker.power, armor: defender.armor }) });
          }
        }
        endings.push(["a", "b"].find((_, index) => standing()[index]) ?? "both");
      }
      results.push({ exact: rules.duelOdds(...pair), simulated, endings, blows });
    }
    return results;
  }, pairs);

  const expectNoBias = (surprises) => {
    const total = surprises.reduce((sum, surprise) => sum + surprise, 0);
    expect(Math.abs(total)).toBeLessThan(3.5 * Math.hypot(...surprises));
  };
  for (const figure of ["hit", "critical", "meanDamage"]) {
    expectNoBias(results.flatMap(({ blows }) => blows.map(({ seen, odds }) => seen[figure] - odds[figure])));
  }
  for (const [ending, side] of Object.entries({ a: "party", b: "foes", both: "both" })) {
    expectNoBias(
      results.flatMap(({ endings, exact }) => endings.map((seen) => Number(seen === ending) - exact[ending])),
    );
    for (const { exact, simulated } of results)
      expect(Math.abs(simulated[side].mean - exact[ending])).toBeLessThan(0.007);
  }
});
