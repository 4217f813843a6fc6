import { savedWorlds, writeShelves } from "../../../saved-worlds/shelves.js";
import { button, sheetTab } from "../../support/adventurers.js";
import { drawnAreas } from "../../support/areas.js";
import {
  answer,
  attackDialog,
  encounter,
  expectPoints,
  join,
  nextRound,
  row,
  send,
  stage,
  strike,
} from "../../support/fight.js";
import { expectPresentable } from "../../support/looks.js";
import * as screen from "../../support/screen.js";
import { enter, showSheet } from "../../support/sheets.js";
import { expect, scriptDice, test } from "../../support/table.js";

const press = async (scope, name) => (await scope).getByRole("button", { name }).first().click();

/** Each attack on the latest cards, as "attacker: weapon". */
const lastAttacks = (page, cards) =>
  page.evaluate(
    (cards) =>
      game.messages
        .filter(({ type }) => type === "assault")
        .slice(-cards)
        .map(({ system }) => system.blows.map(({ attack }) => `${attack.attacker.name}: ${attack.weapon}`)),
    cards,
  );

const misses = (page, count) => scriptDice(page, Array(count).fill([20, 1]));

function place(gm, source, ...squares) {
  return gm.evaluate(
    async ([source, squares]) => {
      const actor = await Actor.create(source);
      const tokens = await Promise.all(squares.map(([x, y]) => actor.getTokenDocument({ x: x * 100, y: y * 100 })));
      await canvas.scene.createEmbeddedDocuments(
        "Token",
        tokens.map((token) => token.toObject()),
      );
      return actor.uuid;
    },
    [source, squares],
  );
}

const attackItem = (name, system, sort = 0) => ({ name, type: "attack", sort, system });

test("All attack makes each creature's routine with what reaches, and says who has nothing that does", async ({
  table,
}) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [{ from: "Ada", owner: "Ada", at: [2, 2] }]);
  const items = [
    attackItem("Claws", { power: 10 }, 1),
    attackItem("Bite", { power: 20, accuracy: -8 }, 2),
    attackItem("Rock", { aim: "missile", extentM: 3, uses: { max: 1 } }, 3),
  ];
  const system = { accuracy: -10, attacksPerRound: 2 };
  await place(gm, { name: "Troll", type: "creature", system, items }, [3, 2], [12, 2]);
  await place(gm, { name: "Wolf", type: "creature", items: [attackItem("Fangs")] }, [15, 9]);
  await table.settled();
  await encounter(table, gm);
  await nextRound(table, gm, 1, 6);
  await screen.targetTokens(gm, "Ada");

  await misses(gm, 3);
  await press(screen.openTab(gm, "combat"), "All attack");
  await expect(screen.notifications(gm, "info")).toContainText("having no attack that reaches: Wolf");
  await expect.poll(() => lastAttacks(gm, 2)).toEqual([["Troll: Claws", "Troll 2: Rock"], ["Troll: Bite"]]);
  await table.settled();
  await expect((await row(gm, "Troll")).getByRole("img", { name: "Has acted" })).toBeVisible();
  await expect((await row(gm, "Troll 2")).getByRole("img", { name: "Has acted" })).toHaveCount(0);
  await expectPresentable(gm, await screen.openTab(gm, "combat"));
  const refusal = (name) =>
    gm.evaluate((name) => game.system.api.actions.groupAttack([who(name)]).catch(({ message }) => message), name);
  expect(await refusal("Wolf")).toBe("No attack of Wolf reaches Ada.");
  expect(await refusal("Troll 2")).toBe("Rock has no uses left.");

  await test.step("the tracker, the dialog and the hotbar offer each attack", async () => {
    await nextRound(table, gm, 1, 6);
    await misses(gm, 1);
    await press(row(gm, "Troll"), "Bite, by Troll");
    await expect.poll(() => lastAttacks(gm, 1)).toEqual([["Troll: Bite"]]);
    await press(row(gm, "Troll"), "Choose an attack for Troll");
    await expect(attackDialog(gm).getByLabel("Weapon").locator("option")).toHaveText(["Claws", "Bite", "Rock"]);
    await expect(attackDialog(gm).getByLabel("Weapon").locator(":checked")).toHaveText("Claws");
    await press(attackDialog(gm), "Cancel");

    const sheet = await showSheet(gm, await gm.evaluate(() => who("Troll").uuid));
    await gm.evaluate(() => void who("Troll").sheet.setPosition({ top: 0, height: 600 }));
    await sheet.locator(".attacks li", { hasText: "Claws" }).locator("p").dragTo(screen.hotbarSlot(gm, 1));
    await expect(screen.hotbarSlot(gm, 1).locator("img")).toBeVisible();
    await misses(gm, 1);
    await screen.hotbarSlot(gm, 1).click();
    await expect.poll(() => lastAttacks(gm, 1)).toEqual([["Troll: Claws"]]);
  });
});

test("a creature with only abilities strikes no blow, and its Attack button uses one", async ({ table }) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [{ from: "Ada", owner: "Ada", at: [2, 2] }]);
  const items = [attackItem("Gas", { aim: "targets", assaults: [{ kind: "hazard", level: 10 }] })];
  await place(gm, { name: "Vent", type: "creature", items }, [3, 2]);
  await encounter(table, gm);
  await screen.targetTokens(gm, "Ada");
  await expect(gm.evaluate(() => game.system.api.actions.groupAttack([who("Vent")]))).rejects.toThrow(
    "Vent has no blow to strike",
  );
  await (await row(gm, "Vent")).locator("[data-action=attack]").click();
  await screen.openTab(gm, "chat");
  await expect(screen.lastCard(gm)).toContainText(/Uses Gas[^]*Ada/);
});

test("two creatures' effects add up, a creature's own spell stays on the map, and a stat block rolls skills", async ({
  table,
}) => {
  const [gm] = await join(table, "gm");
  await stage(table, gm, [{ from: "Ada", owner: "Ada", at: [2, 2] }]);
  const duration = { unit: "minute", amount: 1 };
  for (const [name, condition, x] of [
    ["Spider", "poisoned", 3],
    ["Wraith", "blind", 1],
  ]) {
    // As in format 1, so that both blows have one id.
    await place(gm, { name, type: "creature", system: { weapon: "Touch" } }, [x, 2]);
    await gm.evaluate(
      async ([name, system]) => void (await who(name).items.getName("Touch").update({ system })),
      [name, { damages: false, conditions: [condition], duration }],
    );
    await strike(table, gm, name, "Ada", [[20, 20]]);
  }
  expect(await gm.evaluate(() => [...who("Ada").statuses].sort())).toEqual(["blind", "poisoned"]);

  await gm.evaluate(async (duration) => {
    const { use, grantDiscipline } = game.system.api.actions;
    const source = { name: "Murk", type: "spell", system: { aim: "area", duration } };
    const placed = { shape: "circle", sizeM: 2, widthM: null, sceneId: canvas.scene.id, x: 900, y: 900, direction: 0 };
    await use(who("Wraith"), await Item.create(source, { parent: who("Wraith") }), { placed });
    const pack = game.packs.get("saga.disciplines");
    await grantDiscipline(who("Wraith"), await pack.getDocument(pack.index.getName("Thief")._id));
  }, duration);
  await expect(drawnAreas(gm)).toHaveCount(1);

  const sheet = await showSheet(gm, await gm.evaluate(() => who("Wraith").uuid));
  const skill = sheet.locator(".saga-stat-block [data-skill=openLocks]");
  await skill.getByRole("button").click();
  await expect.poll(() => gm.evaluate(() => game.messages.contents.at(-1).system.skill)).toBe("openLocks");
});

test("a thrown flask is spent whether or not it hits, and leaves its poison", async ({ table }) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [
    { from: "Ada", owner: "Ada", at: [2, 2] },
    { from: "Bandit", at: [5, 2], system: { dodgePolicy: "ask" } },
  ]);
  await ada.evaluate(async () => {
    const pack = game.packs.get("saga.gear");
    const flask = (await pack.getDocument(pack.index.getName("Flask of poison")._id)).toObject();
    await Item.create({ ...flask, system: { ...flask.system, quantity: 2, packed: false } }, { parent: who("Ada") });
  });
  const left = () => gm.evaluate(() => who("Ada").items.getName("Flask of poison").system.quantity);
  await screen.targetTokens(ada, "Bandit");
  await button(await sheetTab(ada, "Ada", "Gear"), "Use Flask of poison").click();
  await misses(ada, 1);
  await attackDialog(ada).locator("[type=submit]").click();
  await expect.poll(left).toBe(1);
  await table.settled();

  await scriptDice(gm, Array(6).fill([20, 1]));
  await strike(table, ada, "Ada", "Bandit", [[20, 20]], { item: "Flask of poison" });
  expect([await left(), await gm.evaluate(() => who("Bandit").statuses.has("poisoned"))]).toEqual([0, true]);
});

test("extra hit points cannot be undone from under a blow that they have absorbed", async ({ table }) => {
  const [gm] = await join(table, "gm");
  const items = [
    attackItem("Swell", { aim: "self", effects: [{ number: "hp", amount: 10 }], duration: { unit: "hour" } }),
  ];
  await place(gm, { name: "Toad", type: "creature", system: { dodgePolicy: "ask" }, items }, [3, 2]);
  await gm.evaluate(async () => void (await game.system.api.actions.use(who("Toad"), who("Toad").system.attacks[0])));
  await answer(gm, await send(table, gm, "Toad", { power: "15" }), "take");
  await screen.openTab(gm, "chat");
  await button(screen.chatCards(gm).first(), "Undo").click();
  await expect(screen.notifications(gm, "warning")).toContainText("Undo it first: Took a shock");
  await expectPoints(gm, "Toad", { hp: 5 });
  for (const card of [screen.chatCards(gm).last(), screen.chatCards(gm).first()]) {
    await button(card, "Undo").click();
    await table.settled();
  }
  await expectPoints(gm, "Toad", { hp: 10 });
});

test("creatures of format 1 keep their numbers as items, on edited tokens and in a compendium @both", async ({
  table,
}) => {
  const stored = structuredClone(savedWorlds.get("0.1.0.json").stored);
  const bandit = stored.Actor.find(({ type }) => type === "creature");
  const poison = [{ kind: "risk", name: "Poison", level: 6 }];
  const missile = { weapon: "Sling", wound: "bruise", accuracy: 3, power: 7, extentM: 4, secondsPerShot: 8 };
  Object.assign(bandit.system, { weapon: "Axe", wound: "cut", accuracy: 2, power: 11, assaults: poison, missile });
  const unarmed = { ...structuredClone(bandit), _id: "unarmed000000000", name: "Unarmed" };
  unarmed.system.missile.extentM = null;
  stored.Actor.push(unarmed);
  const scene = stored.Scene.find(({ tokens }) => tokens.some(({ actorId }) => actorId === bandit._id));
  const token = scene.tokens.find(({ actorId }) => actorId === bandit._id);
  const edits = {
    Plain: [bandit, {}],
    Clubber: [bandit, { weapon: "Club", wound: "bruise", power: 15, missile: { extentM: null } }],
    Marksman: [bandit, { assaults: [], missile: { accuracy: 9, power: 12 } }],
    Slinger: [unarmed, { missile: { extentM: 2 } }],
  };
  for (const [name, [{ _id: actorId }, system]] of Object.entries(edits))
    scene.tokens.push({ ...token, _id: name.padEnd(16, "0"), name, actorId, delta: { system } });
  stored.Compendium.push({ ...stored.Compendium[0], id: "world.foes", name: "foes", label: "Foes", type: "Actor" });
  stored["world.foes"] = [bandit];
  await table.restart({ whileStopped: (dataDir) => writeShelves(dataDir, stored) });

  const [gm] = await join(table, "gm");
  expect((await gm.evaluate(() => game.system.api.actions.migrateWorld())).failed).toEqual([]);
  const [late] = await join(table, "gm");
  const read = await late.evaluate(
    async ([names, id]) => {
      const packed = await game.packs.get("world.foes").getDocument(id);
      return [...names.map(who), packed].map(({ system: { attacks, stance } }) => [
        `${stance.power.total}/${stance.firingAccuracy.total}`,
        ...attacks.map(({ name, system: { wound, power, extentM, secondsPerShot, assaults } }) =>
          [name, wound, power, extentM && `${extentM}m/${secondsPerShot}s`, assaults[0]?.name]
            .filter(Boolean)
            .join(" "),
        ),
      ]);
    },
    [Object.keys(edits), bandit._id],
  );
  const plain = ["11/3", "Axe cut Poison", "Sling bruise 7 4m/8s Poison"];
  expect(read).toEqual([
    plain,
    ["15/3", "Club bruise Poison"],
    ["11/9", "Axe cut", "Sling bruise 12 4m/8s"],
    ["11/3", "Axe cut Poison", "Sling bruise 7 2m/8s Poison"],
    plain,
  ]);
  expect(await gm.evaluate(() => tokenNamed("Plain").toObject().delta.items ?? [])).toEqual([]);
  expect((await gm.evaluate(() => game.system.api.actions.migrateWorld())).converted).toBe(0);

  await misses(gm, 2);
  await gm.evaluate(async () => {
    const { attack } = game.system.api.actions;
    const target = tokenNamed("Clubber");
    await attack(who("Plain"), { target, mode: "melee", itemId: null });
    await attack(who("Plain"), { target, mode: "missile", rangeM: 10, overrule: true });
  });
  expect(await lastAttacks(gm, 2)).toEqual([["Plain: Axe"], ["Plain: Sling"]]);
});

test("a warband of characters is disguised, numbered and answers by itself, and a player answers all at once", async ({
  table,
}) => {
  const [gm, ada] = await join(table, "gm", "ada");
  await stage(table, gm, [{ from: "Ada", owner: "Ada", at: [2, 2], system: { adjustments: { dp: 1 } } }]);
  const prototypeToken = { actorLink: false, disposition: -1 };
  const names = () => ada.evaluate(() => canvas.scene.tokens.map(({ name }) => name).slice(1));
  for (const [type, tab, seenAs, y] of [
    ["character", "Fight", "Monk", 5],
    ["poolCharacter", "Notes", "Clerk", 7],
  ]) {
    const uuid = await place(gm, { name: "Vampire", type, prototypeToken }, [3, y], [4, y]);
    await expect.poll(async () => (await names()).slice(-2)).toEqual(["Vampire", "Vampire 2"]);
    const sheet = await showSheet(gm, uuid, tab);
    await enter(sheet.getByLabel("Players see it as"), seenAs);
    await expect.poll(async () => (await names()).slice(-2)).toEqual([seenAs, `${seenAs} 2`]);
    if (type === "character") await sheet.getByLabel("Dodges").selectOption("always");
    await table.settled();
    await screen.closeWindow(sheet);
  }
  await send(table, gm, "Monk 2", { power: "5" });
  await expectPoints(gm, "Monk 2", { dp: 0, hp: 10 });

  await encounter(table, gm, "Ada", "Monk");
  const { hp, dp } = await gm.evaluate(() => ({ hp: who("Ada").system.hp.value, dp: who("Ada").system.dp.value }));
  for (const formidability of [1, dp - 1]) await send(table, gm, "Ada", { formidability, power: "2" });
  await press(row(ada, "Ada"), "Dodge all");
  await expectPoints(gm, "Ada", { hp, dp: 0 });
  for (const power of ["1", "3"]) await send(table, gm, "Ada", { power });
  await expect((await row(ada, "Ada")).getByRole("button", { name: "Dodge all" })).toBeDisabled();
  await press(row(ada, "Ada"), "Take all");
  await expectPoints(gm, "Ada", { hp: hp - 4, dp: 0 });
});

test("a creature's gear and coin change none of its numbers, and it can be rated", async ({ table }) => {
  const [gm] = await join(table, "gm");
  const uuid = await place(gm, { name: "Orc", type: "creature", system: { armor: 3, purseDollars: 40 } }, [3, 3]);
  const numbers = () => gm.evaluate((uuid) => fromUuidSync(uuid).system.stance, uuid);
  const before = await numbers();
  await gm.evaluate(async (uuid) => {
    const effects = [
      { name: "Luck", transfer: true, changes: [{ key: "system.adjustments.armor", mode: 2, value: "2" }] },
    ];
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [
      { name: "Plate", type: "armor", system: { slot: "body", protection: 20 } },
      { name: "Charm", type: "gear", effects },
    ]);
  }, uuid);
  expect(await numbers()).toEqual(before);
  const sheet = await showSheet(gm, uuid, "Gear");
  await expect(sheet.locator(".tab.active")).toContainText("Charm");
  await expectPresentable(gm, sheet);

  await sheet.getByRole("tab", { name: "Edit" }).click();
  await press(sheet, "Work out its rating");
  await expect(sheet.locator("header").last()).toContainText("Rating 0");
});

test("every shipped creature can make each of its attacks", async ({ table }) => {
  test.slow();
  const [gm] = await join(table, "gm");
  await place(gm, { name: "Post", type: "creature", system: { hp: { max: 1000 } } }, [3, 3]);
  await table.settled();
  await screen.stopLayingOut(gm);
  const { creatures, expected, made } = await gm.evaluate(async () => {
    const shipped = await game.packs.get("saga.creatures").getDocuments();
    const actors = await Actor.createDocuments(shipped.map((one) => game.actors.fromCompendium(one)));
    const [expected, made] = [[], []];
    for (const actor of actors) {
      for (const item of actor.system.attacks) {
        expected.push(`${actor.name}: ${item.name}`);
        const options = { itemId: item.id, target: tokenNamed("Post"), rangeM: 2 };
        const message = await game.system.api.actions.attack(actor, options).catch((error) => error);
        const isCard = message?.system?.blows.length === 1 && actor.system.fighting.attacks.at(-1).itemId === item.id;
        made.push(isCard ? expected.at(-1) : `${expected.at(-1)} failed: ${message?.message}`);
      }
    }
    return { creatures: actors.length, expected, made };
  });
  expect(creatures).toBeGreaterThanOrEqual(50);
  expect(expected.length).toBeGreaterThan(creatures);
  expect(made).toEqual(expected);
});
