import { savedWorlds, writeShelves } from "../../../saved-worlds/shelves.js";
import { expect, test } from "../../support/table.js";

const NAMES = ["Ada", "Bram", "A stash"];

/** The saved world, with two more of Ada's deals in its books as format 2 wrote them. */
function withWaitingDeals() {
  const stored = structuredClone(savedWorlds.get("0.2.0.json").stored);
  const [ada, bram, stash] = NAMES.map((name) => stored.Actor.find((actor) => actor.name === name));
  const asker = `Actor.${ada._id}`;
  const enter = ({ flags }, n, move) =>
    (Object.values(flags.saga.books)[0].p0[`k${n}`] = JSON.stringify({ n, moves: [{ asker, ...move }] }));
  const offer = (id, other, gives, takes) => {
    const names = { asker: "Ada", other: other.name };
    const bundles = { gives: { dollars: gives, lots: [] }, takes: { dollars: takes, lots: [] } };
    const user = stored.User.find(({ role }) => role === 4)._id;
    const terms = { id, batch: id, kind: "transfer", user, asker, other: `Actor.${other._id}`, names, ...bundles };
    return { deal: id, stage: "offer", terms, change: { dollars: -gives, counts: [] } };
  };
  // Nobody has answered the first. The stash has paid out the second, and Ada has yet to receive it.
  enter(ada, 4, offer("waitingGift00001", bram, 100, 0));
  enter(ada, 5, offer("halfTakenCoin001", stash, 0, 7));
  enter(stash, 2, { deal: "halfTakenCoin001", stage: "accept", change: { dollars: -7, counts: [] } });
  Object.assign(stash.flags.saga, { booked: `Actor-${stash._id} 3 word` });
  stash.system.purseDollars -= 7;
  return stored;
}

test("format 2's waiting deals are finished once, and its receipts can still be undone @both", async ({ table }) => {
  await table.restart({ whileStopped: (dataDir) => writeShelves(dataDir, withWaitingDeals()) });
  const gm = await table.join("gm");
  const held = () =>
    gm.evaluate(
      (names) =>
        names.map((name) => {
          const { system, items, flags } = game.actors.getName(name);
          return [system.purseDollars, items.getName("Backpack")?.system.quantity ?? 0, "books" in flags.saga];
        }),
      NAMES,
    );
  await expect.poll(held).toEqual([
    [377, 0, false],
    [900, 2, false],
    [23, 0, false],
  ]);

  await gm.evaluate(async () => {
    const receipt = game.messages.find(({ system }) => system.deals?.[0].gives.lots[0]?.name === "Backpack");
    await game.system.api.actions.undoReceipt(receipt);
  });
  await table.settled();
  expect(await held()).toEqual([
    [377, 1, false],
    [900, 1, false],
    [23, 0, false],
  ]);
});

/** The saved world, with actions of each kind that were cut off as format 2 would have left them. */
function withHalfDoneActions() {
  const stored = structuredClone(savedWorlds.get("0.2.0.json").stored);
  const [ada, bram] = NAMES.map((name) => stored.Actor.find((actor) => actor.name === name));
  const itemOf = (actor, name) => actor.items.find((item) => item.name === name);
  const change = (item, system, id) => {
    Object.assign(item.system, system);
    item.flags.saga.purchases = [id];
    return item;
  };
  const note = (type, { _id, flags }, id, kind, data) => {
    flags.saga.intents = { ...flags.saga.intents, [id]: JSON.stringify({ kind, holder: `${type}.${_id}`, data }) };
  };

  // The second knife has been made, and not yet taken off the stack of three.
  const knives = itemOf(bram, "Throwing knife");
  const source = { ...knives, system: { ...knives.system, quantity: 1 } };
  bram.items.push({ ...change(structuredClone(source), {}, "splitKnives00000"), _id: "splitKnives00000" });
  const split = { holder: `Actor.${bram._id}`, itemId: knives._id, source, slot: "off" };
  note("Actor", bram, "splitKnivesABCDE", "split", split);

  // Four arrows are no longer lying about, and the three worth keeping have yet to arrive.
  const arrows = itemOf(ada, "Arrows");
  const stacks = [{ ...structuredClone(arrows), system: { ...arrows.system, bonus: -1, quantity: 3 } }];
  change(arrows, { quantity: 16 }, "recoveryOfArrows");
  const recovery = { holder: `Actor.${ada._id}`, itemId: arrows._id, spent: 4, stacks };
  note("Actor", ada, "recoveryOfArrows", "recoverMissiles", recovery);

  // One of two tonics has been drunk, and its card has yet to be posted.
  const tonic = change(itemOf(bram, "Tonic"), { quantity: 1 }, "doseOfOneTonic01");
  const dose = {
    actor: `Actor.${bram._id}`,
    item: tonic._id,
    slot: null,
    targets: [],
    placed: null,
    time: 0,
    mode: "public",
  };
  note("Actor", bram, "doseOfOneTonic01", "use", dose);

  // The first of two ponies has become a creature, and is still among the goods.
  const ponies = { ...structuredClone(itemOf(ada, "Blanket")), _id: "twoPoniesAsItems", name: "Pony" };
  ada.items.push(change(ponies, { quantity: 2 }, "anEarlierChange1"));
  stored.Actor.push({
    ...structuredClone(stored.Actor.find(({ name }) => name === "Bandit")),
    _id: "theFirstOfPonies",
  });
  Object.assign(ada.system.mount, { rider: `Actor.${ada._id}`, id: "theFirstOfPonies", bought: ponies._id });

  // Ada has paid and eaten, and Bram has done neither.
  const paid = [ada, bram].map(({ _id }) => ({ uuid: `Actor.${_id}`, dollars: 20 }));
  const [id, asker, nothing] = ["p000neyOfOneDay1", paid[0].uuid, { dollars: 0, lots: [] }];
  const names = { asker: "Ada", other: "" };
  const terms = { id, batch: id, kind: "purse", user: "", asker, other: null, names, quiet: true };
  const moves = [
    {
      stage: "offer",
      terms: { ...terms, gives: { dollars: 20, lots: [] }, takes: nothing },
      change: { dollars: -20, counts: [] },
    },
    { stage: "close" },
  ];
  Object.values(ada.flags.saga.books)[0].p0.k4 = JSON.stringify({
    n: 4,
    moves: moves.map((move) => ({ deal: id, asker, ...move })),
  });
  const eaten = [ada, bram].map((actor) => {
    const rations = itemOf(actor, "Rations");
    return { uuid: `Actor.${actor._id}`, itemId: rations._id, quantity: 1, source: JSON.stringify(rations) };
  });
  change(itemOf(ada, "Rations"), { quantity: 1 }, "e000neyOfOneDay1");
  const journey = {
    id: "journeyOfOneDay1",
    spans: [],
    toll: { eaten, paid, trained: [], rested: [] },
    card: null,
    next: { reached: 86_400, setBack: 0, serial: 2, passages: [] },
    worldTime: 0,
  };
  const gm = stored.User.find(({ name }) => name === "GM");
  note("User", gm, "journeyIntent001", "time", journey);

  // The end of a battle is being undone, and only the Legion has had its losses back.
  const [legion, horde] = stored.Actor.filter(({ type }) => type === "army");
  legion.system.settledBattle = "theEnd";
  const settlement = { receipt: "theEnd", armies: [legion, horde].map(({ _id }) => ({ id: _id, soldiers: 50 })) };
  note("User", gm, "undoOfTheBattle1", "undoBattle", { step: "theEnd", settlement });
  return stored;
}

test("format 2's half-done actions lose and double nothing", async ({ table }) => {
  await table.restart({ whileStopped: (dataDir) => writeShelves(dataDir, withHalfDoneActions()) });
  // A player who comes before the GM leaves them alone.
  await table.join("bram");
  const gm = await table.join("gm");
  const look = () =>
    gm.evaluate(() => {
      const stacks = (actor, name) =>
        game.actors.getName(actor).items.contents.flatMap((item) => (item.name === name ? item.system.quantity : []));
      return {
        knives: stacks("Bram", "Throwing knife").sort(),
        arrows: stacks("Ada", "Arrows").sort((a, b) => a - b),
        rations: [...stacks("Ada", "Rations"), ...stacks("Bram", "Rations")],
        tonics: stacks("Bram", "Tonic"),
        ponies: [...stacks("Ada", "Pony"), game.actors.getName("Ada").system.mount.actor],
        purses: ["Ada", "Bram"].map((name) => game.actors.getName(name).system.purseDollars),
        soldiers: ["Legion", "Horde"].map((name) => game.actors.getName(name).system.soldiers),
        time: game.time.worldTime,
        open: [...game.users, ...game.actors].flatMap(({ flags }) => Object.keys(flags.saga?.intents ?? {})),
      };
    });
  const finished = {
    knives: [1, 2],
    arrows: [3, 16],
    rations: [1, 1],
    tonics: [1],
    ponies: [1, "Actor.theFirstOfPonies"],
    purses: [450, 780],
    soldiers: [1200, 2050],
    time: 86_400,
    open: [],
  };
  await expect.poll(look).toEqual(finished);
  await table.settled();
  expect(await look()).toEqual(finished);
});
