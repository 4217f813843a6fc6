/** Puts dice-pool characters on the map. Each is `{ name, tokens?, owners?, body, linked?, foe? }`. */
export async function enlist(table, gm, cast) {
  await gm.evaluate(async (cast) => {
    for (const { name, tokens = [name], owners = [], body, linked = false, foe = false } of cast) {
      const actor = await Actor.create({
        type: "poolCharacter",
        name,
        ownership: Object.fromEntries(owners.map((user) => [game.users.getName(user).id, 3])),
        prototypeToken: { actorLink: linked, disposition: foe ? -1 : 1 },
        system: { attributes: { body } },
      });
      const placed = await Promise.all(tokens.map((name) => actor.getTokenDocument({ name })));
      await canvas.scene.createEmbeddedDocuments(
        "Token",
        placed.map((token) => token.toObject()),
      );
    }
  }, cast);
  await table.settled();
}
