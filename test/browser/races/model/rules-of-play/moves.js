/* global tab */

/** Runs in each tab: how the Rules of Play are played there, and what is looked at. */
export function installMoves() {
  const actions = () => game.system.api.actions;
  const isAnswered = ({ name, key }) => who(name).system.record.some((entry) => entry.key === key && !entry.undone);
  globalThis.moves = {
    /** Sends a chain of `{ formidability, power, wound }`, and resolves to one shock for each step and victim. */
    async send(chain, names) {
      const { id: card } = await actions().sendAssault({ chain, targets: names.map(tokenNamed) });
      return names.flatMap((name, blow) =>
        chain.map((assault, step) => {
          const place = `${blow}.${step}`;
          return { ...assault, name, card, place, key: `${card}.${place}.${who(name).uuid}` };
        }),
      );
    },
    nextAnswer: (shock) => (isAnswered(shock) ? [] : { shock, key: shock.key }),
    answer: ({ card, place }, choice) => actions().answer(game.messages.get(card), choice, place),
    /** As in the token HUD. */
    edit: ({ name, points, amount }) => who(name).modifyTokenAttribute(points, -amount, true, true),
    undo: (name, id) => tab.press(who(name), "undoEntry", { id }),

    look(name) {
      const { hp, dp, wounds, record } = who(name).system;
      return {
        hp: hp.value,
        maxHp: hp.max,
        dp: dp.value,
        maxDp: dp.max,
        wounds: wounds.map(({ id, kind, severity, time, bled, treatedAt }) => {
          const cut = kind === "cut";
          return { id, cut, ...(cut && { severity, time, bled, bound: treatedAt !== null }) };
        }),
        record,
      };
    },
    lookAround() {
      const count = (name, ware) =>
        who(name).items.reduce((total, { system }) => total + (system.identifier === ware ? system.quantity : 0), 0);
      const { field } = game.settings.get("saga", "battle");
      return {
        goods: {
          dollars: who("Hero").system.purseDollars,
          arrows: count("Hero", "arrows"),
          rations: count("Hero", "rations"),
          bolts: count("Archer", "crossbow-bolts"),
        },
        xp: ["Hero", "Archer"].map((name) => who(name).system.xp),
        soldiers: game.actors.filter(({ type }) => type === "army").map(({ system }) => system.soldiers),
        battleUnderWay: Boolean(field?.forces.length && !field.ended),
      };
    },
    shown({ card, place }) {
      const threat = document.querySelector(`#chat [data-assault-id="${card}"][data-place="${place}"]`);
      return threat?.querySelector("[data-answer=take]") ? "waiting" : threat?.querySelector(".outcome") && "answered";
    },
  };
}
