import { fileURLToPath } from "node:url";

export const systemDir = fileURLToPath(new URL("sample-system", import.meta.url));

/** Creates the hero "Kit", owned by the named players and carrying a rope. */
export function createHero(gm, owners = []) {
  return gm.evaluate(async (names) => {
    const ownership = Object.fromEntries(names.map((name) => [game.users.getName(name).id, 3]));
    await Actor.create({ name: "Kit", type: "hero", ownership, items: [{ name: "Rope", type: "gear" }] });
  }, owners);
}

export const heroData = (page) => page.evaluate(() => game.actors.getName("Kit").system.toObject(false));

export const updateHero = (page, changes, options) =>
  page.evaluate(async (args) => void (await game.actors.getName("Kit").update(...args)), [changes, options]);
