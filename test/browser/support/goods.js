export const gear = (name, quantity, priceDollars = 2) => ({ name, type: "gear", system: { quantity, priceDollars } });
export const person = (name, purseDollars, ...items) => ({ name, type: "character", system: { purseDollars }, items });

/** An actor's purse, and then its goods. */
export const goodsIn = ({ system, items }) => [
  system.purseDollars,
  ...items.flatMap(({ name, system: { quantity } }) => (quantity ? `${quantity} ${name}` : [])).sort(),
];

export async function held(page, name) {
  return goodsIn(await page.evaluate((name) => game.actors.getName(name).toObject(), name));
}

/** Runs `act(actions, actorNamed, listedUuid)`, and resolves to its result or to the words of its refusal. */
export const run = (page, act) =>
  page.evaluate(`(${act})(
    game.system.api.actions,
    (name) => game.actors.getName(name),
    (name) => game.packs.get("saga.gear").index.getName(name).uuid,
  ).then((result) => (typeof result === "string" ? result : null), (error) => error.message)`);
