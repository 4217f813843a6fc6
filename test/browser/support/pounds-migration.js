// A make-believe format: the one before it kept an actor's mass in pounds, and other names for two text fields.
function rename(system, from, to, change = (value) => value) {
  if (!(from in system)) return;
  system[to] = change(system[from]);
  delete system[from];
}

Hooks.once("init", () => {
  CONFIG.SAGA.migrations.push({
    conversions: [
      {
        Actor: (system) => rename(system, "massLb", "massKg", (pounds) => pounds / 2),
        Item: (system) => rename(system, "blurb", "description"),
        ChatMessage: (system, type) => type === "assault" && rename(system, "terms", "demand"),
      },
    ],
    world: () => game.settings.set("saga", "roundSeconds", 6),
  });
});
