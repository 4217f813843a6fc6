/* global tab */

/** Runs in each tab: how the dice-pool game is played there, and what is looked at. */
export function installMoves() {
  const actions = () => game.system.api.actions;
  const standing = (name, key) => who(name).system.record.find((entry) => entry.key === key && !entry.undone);
  globalThis.moves = {
    /** Attacks with that many successes, and resolves to one shock for each victim. */
    async send({ successes, damageClass, attacker = "Raider" }, names) {
      const dice = CONFIG.Dice.randomUniform;
      tab.loadDice(20);
      const choice = { pool: { attribute: successes }, damageClass, targets: names.map(tokenNamed) };
      const { id: card } = await actions().poolAttack(who(attacker), choice);
      CONFIG.Dice.randomUniform = dice;
      return names.map((name) => ({ successes, damageClass, name, card, key: `${card}:${who(name).uuid}` }));
    },
    /** An attack waits for its dodge, and a hit then waits for its place. */
    nextAnswer(shock) {
      const dodged = standing(shock.name, shock.key);
      if (!dodged) return { shock, key: shock.key };
      const key = `at:${dodged.id}`;
      return dodged.change.dodge.damage && !standing(shock.name, key) ? { shock, key, follows: dodged.id } : [];
    },
    answer: ({ card, name }, choice) =>
      actions().dodgePoolAttack(game.messages.get(card), who(name).uuid, {
        pool: choice === "dodge" ? { attribute: 2 } : null,
      }),
    place: ({ card, name }, area) => actions().placePoolHit(game.messages.get(card), who(name).uuid, area),
    edit: ({ name, area, amount }) => actions().changeAreaDamage(who(name), area, { by: amount }),
    undo: (name, entry) => tab.press(who(name), "undo", { entry }),

    look(name) {
      const { body, hurts, fainted, record } = who(name).system;
      return { body, hurts: hurts.map(({ area, damage }) => [area, damage]).sort(), fainted: fainted !== null, record };
    },
    shown({ card, name }) {
      const target = document.querySelector(`#chat [data-message-id="${card}"] [data-defender="${who(name).uuid}"]`);
      if (target?.querySelector("[data-action=stand]")) return "waiting";
      return target?.querySelector(".saga-pool-heading :is(.saga-good, .saga-bad)") && "answered";
    },
  };
}
