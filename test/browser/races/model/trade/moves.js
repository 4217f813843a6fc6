/* global tab */

/** Runs in each tab. A step is begun and not waited for, so that those of several tabs cross. */
export function installMoves() {
  const picked = (list, pick) => list[pick % list.length];
  const named = (...names) => names.map((name) => who(name));
  const people = () => named("Ann", "Bo", "Cy");
  const holders = () => [...people(), ...named("Hoard", "Orc")];
  const own = (list) => list.filter(({ isOwner }) => isOwner);
  const latest = (type, pick) => picked(game.messages.filter((message) => message.type === type).slice(-4), pick);
  const listed = (pick) => game.packs.get("saga.gear").index.getName(picked(["Torch", "Arrows"], pick)).uuid;

  const STEPS = {
    give({ transferItem }, { a, b, c, quantity }) {
      const from = picked(own(holders()), a);
      return transferItem(
        picked(from.items.contents, c),
        picked(
          holders().filter((to) => to !== from),
          b,
        ),
        { quantity },
      );
    },
    take: ({ transferItem }, { a, c, quantity }) =>
      transferItem(picked(who("Hoard").items.contents, c), picked(own(people()), a), { quantity }),
    pay({ transferMoney }, { a, b, c }) {
      const from = picked([...own(holders()), who("Hoard")], a);
      return transferMoney(from, picked([...holders(), who("Shop")], b), (c + 1) / 7);
    },
    share: ({ shareMoney }) => shareMoney(who("Hoard"), people()),
    buy: ({ buy }, { a, c, quantity }) => {
      const item = picked(who("Shop").items.contents, c);
      return item && buy(picked(own(people()), a), item, { quantity });
    },
    sell: ({ sell }, { a, c, quantity }) =>
      sell(picked(picked(own(people()), a).items.contents, c), who("Shop"), { quantity }),
    buyListed: ({ buy }, { a, c }) => buy(picked(own(people()), a), listed(c), { quantity: 1 }),
    undo: ({ undoReceipt }, { c }) => latest("receipt", c) && undoReceipt(latest("receipt", c)),
    /** Withdraws an offer as it is on its way. */
    async regret(actions, step) {
      const from = picked(own(people()), step.a);
      const giving = tab.attempt(() => actions.transferMoney(from, picked(people(), step.b), 1));
      await new Promise((resolve) => Hooks.once("updateActor", resolve) && setTimeout(resolve, 100));
      await actions.withdrawOffer(from);
      return giving;
    },
  };

  const running = new Set();
  const outcomes = {};
  globalThis.moves = {
    begin(step) {
      const count = (outcome) => (outcomes[`${step.kind} ${outcome}`] = (outcomes[`${step.kind} ${outcome}`] ?? 0) + 1);
      const acting = tab
        .attempt((actions) => STEPS[step.kind](actions, step)?.then((result) => result ?? "done"))
        .then((result) => count(result ? "made" : "refused"))
        .finally(() => running.delete(acting));
      running.add(acting);
    },

    /** Resolves to how many steps of each kind were made or refused since the last call. */
    async finish() {
      await Promise.all(running);
      const counted = { ...outcomes };
      for (const key of Object.keys(outcomes)) delete outcomes[key];
      return counted;
    },

    /** What each actor has, by name, with money in cents. */
    holdings() {
      const of = ({ items, system }) => {
        const held = { $: Math.round(system.purseDollars * 100) };
        for (const item of items) held[item.name] = (held[item.name] ?? 0) + item.system.quantity;
        return held;
      };
      return Object.fromEntries(["Ann", "Bo", "Cy", "Hoard", "Orc", "Shop"].map((name) => [name, of(who(name))]));
    },
  };
}
