/* global game */

/** Runs in the GM's page: the world as it plays, in terms that hold whatever shape its data is stored in. */
export async function seen() {
  const figures = ({ type, system }) => {
    if (type === "poolCharacter") {
      return { ...system.fighter(), hurts: system.hurts.map(({ area, damage }) => `${area} ${damage}`) };
    }
    if (type === "army") return { soldiers: system.soldiers, strength: system.strength };
    if (["party", "stash"].includes(type)) return { purseDollars: system.purseDollars };
    const { hp, dp, wounds } = system.health;
    const { accuracy, power, armor } = system.stance;
    return {
      ...{ hp: `${hp.value} of ${hp.max}`, dp: `${dp.value} of ${dp.max}`, wounds: wounds.map(({ kind }) => kind) },
      ...{ level: system.level, str: system.attributes.str.value, massKg: system.massKg },
      ...{ accuracy: accuracy.total, power: power.total, armor: armor.total },
    };
  };
  const outline = (actor) => ({
    ...figures(actor),
    // A creature's attacks were not always items. Its blow is in its figures.
    items: actor.items.contents.flatMap(({ name, type }) => (type === "attack" ? [] : name)).sort(),
    statuses: [...actor.statuses].sort(),
  });
  const named = (documents, describe) => Object.fromEntries(documents.map((each) => [each.name, describe(each)]));
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));

  const waiting = [];
  for (const message of game.messages) {
    const card = await message.renderHTML();
    const buttons = [...card.querySelectorAll("button")].map(({ textContent }) => textContent.trim());
    if (buttons.some((label) => label.startsWith("Dodge"))) waiting.push(message.id);
  }
  const { actions } = game.system.api;
  const edited = Object.keys(game.settings.get("saga", "tables"));
  return {
    actors: named(game.actors.contents, outline),
    tokens: named(tokens, ({ actor }) => outline(actor)),
    items: named(game.items.contents, ({ type }) => type),
    combats: game.combats.map(({ round, initiative, combatants }) => ({
      round,
      dice: initiative.dice,
      sides: named(combatants.contents, ({ side }) => side),
    })),
    waiting,
    tables: Object.fromEntries(await Promise.all(edited.map(async (id) => [id, await actions.exportTable(id)]))),
  };
}
