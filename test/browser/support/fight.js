import * as screen from "./screen.js";
import { expect, scriptDice } from "./table.js";

/**
 * Puts actors from the compendia on the map. Each is `{ from, name?, token?, owner?, at?, system?, count? }`.
 * In every page `who(tokenName)` is a token's actor, and `tokenNamed(tokenName)` its document.
 */
export async function stage(table, gm, cast) {
  await gm.evaluate(async (cast) => {
    let column = 1;
    for (const {
      from,
      name = from,
      token = name,
      tokens = [token],
      owner = [],
      at,
      system = {},
      hidden = false,
    } of cast) {
      const pack = ["saga.characters", "saga.creatures"]
        .map((id) => game.packs.get(id))
        .find(({ index }) => index.getName(from));
      const ownership = Object.fromEntries([owner].flat().map((user) => [game.users.getName(user).id, 3]));
      const actor = await game.actors.importFromCompendium(pack, pack.index.getName(from)._id, {
        name,
        ownership,
        system,
      });
      for (const tokenName of tokens) {
        const [x, y] = (at ?? [(column += 2), 12]).map((squares) => squares * 100);
        const document = await actor.getTokenDocument({ name: tokenName, x, y, hidden });
        await canvas.scene.createEmbeddedDocuments("Token", [document.toObject()]);
      }
    }
  }, cast);
  await table.settled();
}

export async function join(table, ...users) {
  const pages = [];
  for (const user of users) pages.push(await table.join(user));
  return pages;
}

/** Starts an encounter among all the tokens on the map, or those named, without rolling initiative. */
export async function encounter(table, gm, ...names) {
  await gm.evaluate(async (names) => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const tokens = names.length ? names.map(tokenNamed) : canvas.scene.tokens.contents;
    await combat.createEmbeddedDocuments(
      "Combatant",
      tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId })),
    );
  }, names);
  await table.settled();
}

export async function nextRound(table, gm, party, foes) {
  const round = await gm.evaluate(() => game.combat.round);
  await scriptDice(gm, [
    [6, party],
    [6, foes],
  ]);
  await (await screen.openTab(gm, "combat")).getByRole("button", { name: /(Next round|Roll initiative)$/ }).click();
  await gm.waitForFunction((round) => game.combat.round > round, round);
  await table.settled();
}

/** Attacks through the action that the dialog calls, and returns the attack as the message stores it. */
export async function strike(table, page, attacker, target, dice, choice = {}) {
  await scriptDice(page, dice);
  const result = await page.evaluate(
    async ([attacker, target, { item, ...choice }]) => {
      const actor = who(attacker);
      if (item) choice.itemId = actor.items.getName(item).id;
      const { id, system } = await game.system.api.actions.attack(actor, { ...choice, target: tokenNamed(target) });
      const [{ attack, chain }] = system.blows;
      return { id, needed: attack.toHit.needed, mode: attack.choice.mode, power: chain[0]?.power };
    },
    [attacker, target, choice],
  );
  await table.settled();
  return result;
}

/** Sends a chain, or one plain shock, and returns the id of its message. */
export async function send(table, gm, targets, ...chain) {
  const id = await gm.evaluate(
    async ([targets, chain]) =>
      (await game.system.api.actions.sendAssault({ chain, targets: targets.map(tokenNamed) })).id,
    [[targets].flat(), chain],
  );
  await table.settled();
  return id;
}

export function answer(page, id, choice, place) {
  return page.evaluate(
    ([id, ...rest]) => game.system.api.actions.answer(game.messages.get(id), ...rest),
    [id, choice, place],
  );
}

export function points(page, name) {
  return page.evaluate((name) => ({ hp: who(name).system.hp.value, dp: who(name).system.dp.value }), name);
}

export async function expectPoints(page, name, expected) {
  await expect.poll(() => points(page, name)).toMatchObject(expected);
}

export async function card(page, id) {
  await screen.openTab(page, "chat");
  return page.locator(`#chat .chat-log > [data-message-id="${id}"]`);
}

/** A combatant's row in the tracker, with its group opened. */
export async function row(page, name) {
  const tracker = await screen.openTab(page, "combat");
  const named = { has: page.locator(".name").getByText(name, { exact: true }) };
  await tracker
    .locator(".saga-group")
    .filter(named)
    .evaluateAll((groups) => groups.forEach((group) => (group.querySelector("details").open = true)));
  return tracker.locator(".saga-combatant").filter(named);
}

/** The phases of the tracker, each as its title and then its combatants. */
export async function phases(page) {
  const tracker = await screen.openTab(page, "combat");
  return tracker
    .locator(".saga-phase")
    .evaluateAll((all) =>
      all.map((phase) => [...phase.querySelectorAll("h3, .name")].map((name) => name.textContent.trim())),
    );
}

export function attackDialog(page) {
  return page.locator(".saga-attack-window");
}

/** Gives an actor a copy of an item from one of the system's compendia. */
export function give(page, name, pack, item, system = {}) {
  return page.evaluate(
    async ([name, id, item, system]) => {
      const pack = game.packs.get(`saga.${id}`);
      const source = (await pack.getDocument(pack.index.getName(item)._id)).toObject();
      await who(name).createEmbeddedDocuments("Item", [foundry.utils.mergeObject(source, { system })]);
    },
    [name, pack, item, system],
  );
}
