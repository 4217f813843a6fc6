import { join, stage } from "../../support/fight.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { expect, test } from "../../support/table.js";

const press = (scope, name) => scope.getByRole("button", { name }).first().click();

test("the GM searches and sorts the bestiary, drags from it, and rates a creature of the world", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await expect((await screen.openToolbox(ada)).getByRole("button", { name: "Bestiary" })).toHaveCount(0);
  await stage(table, gm, [{ from: "Cyr", owner: "Ada" }]);
  const bestiary = await screen.openTool(gm, "Bestiary");
  const ratings = async () => (await bestiary.locator(".rating").allTextContents()).map(Number).filter(Number.isFinite);
  await expect(bestiary.locator("tbody tr")).toHaveCount(86 + 23);
  expect(await ratings()).toEqual((await ratings()).toSorted((a, b) => a - b));
  await press(bestiary, "Rating");
  await expect(bestiary.locator(".name").first()).toHaveText("Elder dragon");
  await expectPresentable(gm, bestiary);

  await bestiary.getByLabel("Search by name").fill("ORC");
  await bestiary.getByLabel("Rating from").fill("1");
  await bestiary.getByLabel("up to").fill("2");
  await expect(bestiary.locator(".name")).toHaveText(["Half-orc mercenary", "Orc shaman"]);
  await bestiary.locator("tr", { hasText: "Orc shaman" }).dragTo(gm.locator("#board"), {
    sourcePosition: { x: 300, y: 10 },
    targetPosition: { x: 150, y: 300 },
  });
  await screen.token(gm, "Orc shaman");
  await expect(bestiary.locator("tr", { hasText: "This world" })).toHaveCount(1);

  await test.step("its rating is marked while its figures differ, and is worked out again by the scales", async () => {
    for (const label of ["Rating from", "up to"]) await bestiary.getByLabel(label).fill("");
    const rating = bestiary.locator("tr", { hasText: "This world" }).locator(".rating");
    const stored = await rating.textContent();
    const change = (system) =>
      gm.evaluate(async (system) => void (await game.actors.getName("Orc shaman").update({ system })), system);
    const rateAgain = async () => {
      await press(bestiary, "Work out the rating of Orc shaman");
      await expect(rating).toHaveText(/^[\d.]+$/);
      return Number(await rating.textContent());
    };
    await change({ rating: null, hp: { value: 3 }, notes: "Hurt" });
    await expect(rating).toHaveText("–");
    expect(await rateAgain()).toBe(Number(stored));
    await change({ accuracy: 25 });
    await expect(rating).toHaveText(`${stored}?`);
    await change({ accuracy: 4, hp: { value: null } });
    await expect(rating).toHaveText(stored);
    await change({ accuracy: 25 });
    await expect(rating).toHaveText(`${stored}?`);
    const raised = await rateAgain();
    expect(raised).toBeGreaterThan(Number(stored) + 2);
    await gm.evaluate(async () => {
      const shaman = game.actors.getName("Orc shaman");
      await shaman.items.getName("Staff").update({ "system.power": 30 });
      await shaman.sheet.render(true);
    });
    await expect(rating).toHaveText(`${raised}?`);
    await expect(screen.windowTitled(gm, "Orc shaman")).toContainText(`Rating ${raised}, out of date`);
  });

  await test.step("a typed mass brings an offer of strength and dexterity", async () => {
    const sheet = screen.windowTitled(gm, "Orc shaman");
    await sheet.locator("a[data-tab=edit], button[data-tab=edit]").click();
    await sheet.locator("[name='system.massKg']").fill("450");
    await gm.keyboard.press("Tab");
    await press(sheet, "STR 20 and DEX −2, by its mass");
    await expect(sheet.locator("[name='system.attributes.str.value']")).toHaveValue("20");
  });

  const stale = await gm.evaluate(async () =>
    (await game.packs.get("saga.creatures").getDocuments()).flatMap(({ name, system }) =>
      system.isRatingStale ? name : [],
    ),
  );
  expect(stale).toEqual([]);
});

test("the simulator starts from the party, and plays its ranges, spells and light", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [
    { from: "Bram", owner: "Ada" },
    { from: "Young dragon" },
    { from: "Archer" },
    { from: "Orc" },
  ]);
  await gm.evaluate(async () => {
    const assaults = [{ power: "500", formidability: 99 }];
    await who("Orc").createEmbeddedDocuments("Item", [
      { name: "Doom", type: "spell", system: { aim: "targets", assaults } },
      { name: "Glimmer", type: "spell" },
    ]);
  });
  const chance = (foe, ground) =>
    gm.evaluate(
      async ([foe, ground]) => {
        const party = [{ actor: game.actors.getName("Bram"), itemId: null }];
        const foes = [{ actor: foe === "Doom" ? who("Orc") : game.actors.getName(foe) }];
        return (await game.system.api.actions.simulate({ party, foes, ground, trials: 2000 })).outcomes.foes.mean;
      },
      [foe, ground],
    );
  expect(await chance("Orc", { light: "dim" })).toBeGreaterThan((await chance("Orc", { light: "sun" })) + 0.05);
  expect(await chance("Doom", { rangeM: 300 })).toBe(1);
  expect(await chance("Archer", { rangeM: 20, closingM: 1 })).toBeGreaterThan((await chance("Archer", {})) + 0.2);

  const simulator = await screen.openTool(gm, "Encounter simulator");
  await expect(simulator.locator("tr.party .name")).toHaveText(["Bram"]);
  await simulator.getByLabel("Pick an actor").selectOption({ label: "Young dragon" });
  await press(simulator, /Add$/);
  await expect(simulator.locator("tr.foes")).toContainText("Uses Fiery breath, Bite, Claws.");
  await simulator.getByLabel("Opening range").fill("45");
  await press(simulator, "Simulate");
  await expect(simulator.locator(".saga-endings .foes strong")).toHaveText(/99|100/);
  await expect(simulator.locator(".note")).toHaveCount(0);
  await expectPresentable(gm, simulator);
  await simulator.getByLabel("Light").selectOption("dark");
  await expect(simulator.locator(".saga-endings")).toHaveCount(0);
});

test("every shipped creature can make each of its attacks", async ({ table }) => {
  test.slow();
  const [gm] = await join(table, "gm");
  await stage(table, gm, [{ from: "Guard", name: "Butt", at: [5, 5], system: { dodgePolicy: "ask" } }]);
  await screen.stopLayingOut(gm);
  const { made, wanted } = await gm.evaluate(async () => {
    const { actions } = game.system.api;
    const target = tokenNamed("Butt");
    const sources = (await game.packs.get("saga.creatures").getDocuments()).map((actor) => actor.toObject());
    const actors = await Actor.createDocuments(sources);
    const places = await Promise.all(actors.map((actor) => actor.getTokenDocument({ x: 600, y: 500 })));
    const tokens = await canvas.scene.createEmbeddedDocuments(
      "Token",
      places.map((token) => token.toObject()),
    );
    const made = [];
    for (const { actor } of tokens) {
      for (const item of actor.system.attacks) {
        const card = item.system.mode
          ? await actions.attack(actor, { itemId: item.id, target, adjustment: 60 })
          : await actions.use(actor, item, { targets: [target] });
        const [{ chain }] = card.system.blows;
        made.push([actor.name, item.name, chain.length]);
        await card.delete();
      }
    }
    const links = ({ aim = "touch", damages = true, assaults = [] }) =>
      assaults.length + Number(damages && ["touch", "missile"].includes(aim));
    const wanted = sources.flatMap(({ name, items }) =>
      items.filter(({ type }) => type === "attack").map((item) => [name, item.name, links(item.system)]),
    );
    return { made, wanted };
  });
  expect(made.length).toBeGreaterThan(90);
  expect(made.toSorted()).toEqual(wanted.toSorted());
});
