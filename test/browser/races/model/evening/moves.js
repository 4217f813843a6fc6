/* global moves, tab */

/** Runs in each tab. A move is begun and not waited for, so that those of several tabs cross. */
export function installMoves() {
  const picked = (list, pick) => list[pick % list.length];
  const named = (...names) => names.flatMap((name) => tokenNamed(name)?.actor ?? []);
  let onlyFor;
  const own = (list) => list.filter(({ isOwner, name }) => isOwner && name === (onlyFor ?? name));
  const people = () => named("Ann", "Bo", "Cy");
  const holders = () => [...people(), ...named("Hoard", "Orc", "Copy")];
  const poolHolders = () => named("Rex", "Sam", "Raider", "Hoard");
  const latest = (test, pick) => picked(game.messages.filter(test).slice(-4), pick);
  const doomed = new Set();
  const isPool = ({ type }) => type.startsWith("pool");
  const wares = (actor) =>
    actor?.items.filter((item) => "quantity" in item.system && !isPool(item) && item.name !== "Medium bow") ?? [];
  const poolWares = (actor) => actor.items.filter(({ type }) => ["poolWeapon", "poolGear"].includes(type));
  const other = (list, one, pick) =>
    picked(
      list.filter((each) => each !== one),
      pick,
    );

  /**
   * Each move is `act(actions, { a, b, c, quantity, plan })`, where a, b and c are random whole numbers to pick with.
   * It resolves to something falsy if there was nothing to do, and may be refused. `by: "gm"` keeps it to the GMs' tabs,
   * and `by: "clock"` to one of them. A move that makes or uses up goods also needs a rule in `events.js`.
   */
  const MOVES = [
    {
      name: "give",
      weight: 6,
      act({ transferItem }, { a, b, c, quantity }) {
        const from = picked(own(holders()), a);
        const item = picked(wares(from), c);
        return item && transferItem(item, other(holders(), from, b), { quantity });
      },
    },
    {
      name: "give in the dice-pool game",
      weight: 3,
      act({ transferItem }, { a, b, c }) {
        const from = picked([...own(poolHolders()), who("Hoard")], a);
        const item = picked(poolWares(from), c);
        return item && transferItem(item, other(poolHolders(), from, b), { quantity: 1 });
      },
    },
    {
      name: "take",
      weight: 3,
      act({ transferItem }, { a, c, quantity }) {
        const item = picked(wares(who("Hoard")), c);
        return item && transferItem(item, picked(own(people()), a), { quantity });
      },
    },
    {
      name: "pay",
      weight: 4,
      act({ transferMoney }, { a, b, c }) {
        const from = picked([...own([...holders(), who("Dee")]), ...(onlyFor ? [] : [who("Hoard")])], a);
        // Now and then most of a purse, so that two payments can overdraw it.
        const dollars = c % 4 ? (c + 1) / 7 : Math.ceil(from.system.purseDollars * 0.7) || 1;
        return transferMoney(from, other([...holders(), ...named("Shop", "Dee")], from, b), dollars);
      },
    },
    {
      name: "wear, light or hide",
      weight: 2,
      async act({ use, identify }, { a, b, c }) {
        const actor = picked(own(people()), a);
        const item = picked(
          actor.itemTypes.gear.filter(({ name }) => name === "Rations"),
          c,
        );
        if (!item) return false;
        // The model counts goods by name and price, so both faces are alike. A lamp that lasts for ever uses nothing up.
        const otherFace = { name: item.name, priceDollars: item.system.priceDollars };
        await item.update({ system: { worn: b % 2 === 0, lamp: { radiusM: 1 }, otherFace } });
        await (game.user.isGM ? identify(item, item.system.unidentified) : use(actor, item));
        return true;
      },
    },
    { name: "share", weight: 1, act: ({ shareMoney }) => shareMoney(who("Hoard"), people()) },
    {
      name: "buy",
      weight: 3,
      act({ buy }, { a, c, quantity }) {
        const item = picked(wares(who("Shop")), c);
        return item && buy(picked(own(people()), a), item, { quantity });
      },
    },
    {
      name: "sell",
      weight: 2,
      act({ sell }, { a, c, quantity }) {
        const item = picked(wares(picked(own(people()), a)), c);
        return item && sell(item, who("Shop"), { quantity });
      },
    },
    {
      name: "buy at list price",
      weight: 3,
      act({ buy }, { a, c }) {
        const { uuid } = game.packs
          .get("saga.gear")
          .index.getName(picked(["Rations", "Arrows", "Healing potion", "Pony"], c));
        return buy(picked(own(people()), a), uuid, { quantity: picked([5, 3, 1, 1], c), dollars: 1 });
      },
    },
    {
      name: "undo a deal",
      weight: 3,
      by: "gm",
      async act({ undoReceipt }, { c }) {
        const receipt = latest(({ type }) => type === "receipt", c);
        return receipt && (await undoReceipt(receipt), true);
      },
    },
    {
      name: "withdraw an offer on its way",
      weight: 1,
      async act({ transferMoney, withdrawOffer }, { a, b }) {
        const from = picked(own(people()), a);
        const giving = tab.attempt(() => transferMoney(from, other(people(), from, b), 1));
        await new Promise((resolve) => Hooks.once("updateActor", resolve) && setTimeout(resolve, 100));
        await Promise.all([giving, tab.attempt(() => withdrawOffer(from))]);
        return true;
      },
    },
    {
      name: "shoot",
      weight: 4,
      act({ attack }, { a }) {
        const [archer, target] = [picked(own(people()), a), tokenNamed("Orc")];
        const itemId = archer.items.getName("Medium bow").id;
        return target && attack(archer, { itemId, target, mode: "missile", rangeM: 5 });
      },
    },
    {
      name: "recover arrows",
      weight: 2,
      async act({ recoverMissiles }, { a }) {
        const arrows = picked(own(people()), a).items.find(({ system }) => system.spent);
        return arrows && (await recoverMissiles(arrows, { undamaged: true }), true);
      },
    },
    {
      name: "drink",
      weight: 3,
      act({ use }, { a }) {
        const drinker = picked(own(people()), a);
        const potion = drinker.items.getName("Healing potion");
        return potion && use(drinker, potion, { targets: [tokenNamed(drinker.name)] });
      },
    },
    {
      name: "undo a shot",
      weight: 2,
      by: "gm",
      async act({ answer, undoAnswer }, { c }) {
        const card = latest(({ type, system }) => type === "assault" && system.blows[0]?.chain.length, c);
        if (card) await answer(card, "take");
        return card && undoAnswer(card);
      },
    },
    {
      name: "undo a dose",
      weight: 2,
      by: "gm",
      act(_actions, { c }) {
        const card = latest(({ system }) => system.title === "Healing potion" && !system.takenBack, c);
        // What the card's own button writes.
        return card?.update({ system: { takenBack: true } });
      },
    },
    {
      name: "attack in the dice-pool game",
      weight: 2,
      act({ poolAttack }, { a }) {
        const attacker = picked(own(named("Rex", "Sam")), a);
        return poolAttack(attacker, { pool: { attribute: 2 }, targets: [tokenNamed("Raider")] });
      },
    },
    {
      name: "undo an attack in the dice-pool game",
      weight: 2,
      by: "gm",
      async act({ dodgePoolAttack, undoPoolAnswer }, { c }) {
        const [card, { uuid }] = [latest(({ type }) => type === "poolAttack", c), who("Raider")];
        if (card) await dodgePoolAttack(card, uuid, { pool: null });
        return card && undoPoolAnswer(card, uuid);
      },
    },
    {
      name: "travel",
      weight: 2,
      by: "clock",
      act: ({ passTime }, { a }) =>
        passTime({
          seconds: (1 + (a % 3)) * 86_400,
          resting: true,
          road: { rations: true, drugs: true, unafraid: true },
        }),
    },
    { name: "undo a journey", weight: 2, by: "clock", act: ({ undoTime }) => undoTime().then(() => true) },
    {
      name: "fetch a mount",
      weight: 1,
      async act({ setMount }, { a }) {
        const rider = picked(own(people()), a);
        const pony = rider.items.getName("Pony");
        if (rider.system.mount.actor) await setMount(rider, null);
        // What choosing it on the Fight tab writes.
        const mount = { rider: rider.uuid, riding: false, id: foundry.utils.randomID(), actor: null, bought: pony?.id };
        return pony && !rider.system.mount.bought && rider.update({ system: { mount } });
      },
    },
    { name: "call a vote", weight: 1, act: ({ callVote }) => callVote("Onward?") },
    {
      name: "vote",
      weight: 3,
      async act({ castVote }, { c }) {
        const card = latest(({ type }) => type === "vote", c);
        // One user's tabs vote alike, so the model can tell what each ballot must be.
        return card && (await castVote(card, game.user.name.length % 2 === 0), moves.ballots.push(card.id));
      },
    },
    {
      name: "build or undo the first level",
      weight: 2,
      async act({ buildCharacter, undoLevelUp }, { plan }) {
        const [actor] = own(named("Dee"));
        if (actor?.system.advances.length) return undoLevelUp(actor).then(() => true);
        // An empty purse would draw the starting money, which is tested by itself.
        return (
          actor?.system.purseDollars &&
          buildCharacter({ ...plan, name: "Dee", outfit: { goods: [{ ware: "Spyglass", count: 1 }] } }, { actor })
        );
      },
    },
    {
      name: "delete an actor or a token",
      weight: 2,
      by: "clock",
      async act(_actions, { a }) {
        const token = tokenNamed(picked(["Copy", "Orc"], a));
        if (!token || doomed.has(token.id)) return false;
        doomed.add(token.id);
        if (token.actorLink) await token.actor.delete();
        return token.delete();
      },
    },
  ];

  function openDeals({ uuid, flags }) {
    const { lines = {}, sealed = 0 } = flags.saga?.accounts?.[uuid.replaceAll(".", "-")] ?? {};
    const all = Object.values(lines).map((text) => JSON.parse(text));
    const isEnded = (deal) => all.some(({ id }) => id === `${deal}-close` || id === `${deal}-cancel`);
    return all.filter(({ id, n, terms }) => terms && n >= sealed && !isEnded(id));
  }

  const running = new Set();
  const outcomes = {};
  globalThis.moves = {
    list: MOVES.map(({ name, weight, by }) => ({ name, weight, by })),
    /** The votes in which this tab has cast a ballot since the last check. */
    ballots: [],

    /** With `only`, the move is made for the actor of that name. */
    make({ name, only, ...step }) {
      onlyFor = only;
      const count = (key) => void (outcomes[key] = (outcomes[key] ?? 0) + 1);
      const acting = (async () => MOVES.find((move) => move.name === name).act(game.system.api.actions, step))()
        .then((result) => result && count(name))
        .catch((error) => (error.name === "Refusal" ? count(`${name}, refused: ${error.key}`) : Promise.reject(error)))
        .finally(() => running.delete(acting));
      running.add(acting);
      return acting;
    },

    /** Resolves to how often each move went through, or was refused and why, since the last call. */
    async finish() {
      await Promise.all(running);
      const counted = { ...outcomes };
      for (const name of Object.keys(outcomes)) delete outcomes[name];
      return counted;
    },

    /** Edits some goods without the system's actions, and resolves to the changes as `[holder, name, by]`. */
    async meddle(pick) {
      const actor = picked(holders(), pick);
      const item = picked(
        wares(actor).filter(({ system }) => !system.spent),
        pick >> 2,
      );
      if (!item) return [];
      const { name, system } = item.toObject();
      const ways = [
        [() => actor.update({ system: { purseDollars: actor.system.purseDollars + 7 } }), "$", 700],
        [() => item.update({ system: { quantity: system.quantity + 2 } }), name, 2],
        [() => item.delete(), name, -system.quantity],
        [() => actor.createEmbeddedDocuments("Item", [item.toObject()]), name, system.quantity],
      ];
      const [act, ...change] = picked(ways, pick >> 4);
      await act();
      return [[actor.token?.name ?? actor.name, ...change]];
    },

    async place(actor) {
      // A GM who is cut off between deleting an actor and its token leaves the token.
      for (const token of canvas.scene.tokens.filter((token) => !token.actor)) await token.delete();
      const token = await actor.getTokenDocument({ name: actor.name, x: 100 * canvas.scene.tokens.size, y: 0 });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    },

    /** What some actor's data holds, with money in cents. */
    goodsIn({ items, system }) {
      const held = { $: Math.round((system.purseDollars ?? 0) * 100) };
      for (const { name, type, system } of items) {
        const count = system.quantity ?? (["poolWeapon", "poolArmor"].includes(type) ? 1 : 0);
        if (system.spent) held["Arrows lying about"] = (held["Arrows lying about"] ?? 0) + system.spent;
        // The builder buys it and takes it back at its price.
        if (name === "Spyglass") held.$ += count * Math.round(system.priceDollars * 100);
        else if (count) held[name] = (held[name] ?? 0) + count;
      }
      return held;
    },

    /** What each actor on the map has, and whatever has been begun and not finished. */
    look() {
      const tokens = canvas.scene.tokens.filter(({ actor }) => actor);
      const goods = Object.fromEntries(tokens.map(({ name, actor }) => [name, moves.goodsIn(actor._source)]));
      const intents = [...game.users, ...game.actors].flatMap(({ flags }) => Object.values(flags.saga?.intents ?? {}));
      const fetching = people().flatMap(({ name, system }) => (system.mount.bought ? `${name} waits for a mount` : []));
      const open = tokens.flatMap(({ actor }) => openDeals(actor));
      const votes = game.messages.filter(({ type }) => type === "vote");
      const ballots = Object.fromEntries(votes.map(({ id, system }) => [id, { ...system.ballots }]));
      return { goods, stuck: [...intents, ...fetching, ...open], ballots };
    },
  };
}
