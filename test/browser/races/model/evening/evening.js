/* global moves */
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { FIRST_LEVEL } from "../../../support/first-level.js";
import { exportData, importData } from "../../../support/foundry.js";
import { stall } from "../../../support/stall.js";
import { expect } from "../../../support/table.js";
import { Seats } from "../seats.js";
import { between, index, picked } from "../seeds.js";
import { furnish } from "./cast.js";
import { Goods } from "./events.js";
import { installMoves } from "./moves.js";

const STEPS_A_ROUND = 20;
const FILED = ["Ann", "Cy", "Rex", "Hoard", "Bo"];
const OVERTAKEN = [
  ["Ann", "ada"],
  ["Bo", "bram"],
  ["Cy", "bram"],
];
const INTERRUPTED = ["give", "take", "pay", "buy", "sell", "buy at list price", "shoot"];
const ON_FOOT = { actor: null, id: null, rider: null, riding: false };

function rounds(list) {
  const step = fc.record({
    move: fc.oneof(...list.map((move) => ({ weight: move.weight, arbitrary: fc.constant(move) }))),
    seat: index,
    a: index,
    b: index,
    c: index,
    quantity: fc.constantFrom(1, 1, 2, 3, undefined),
    // What befalls one lane of some tab's link before the step.
    trouble: fc.constantFrom(...Array(8).fill(null), "hold", "release", "release", "delay"),
    troubled: index,
  });
  const steps = fc.array(step, { minLength: STEPS_A_ROUND, maxLength: STEPS_A_ROUND });
  return fc.record({ steps, cut: fc.record({ seat: index, writes: between(1, 9) }), pick: index });
}

/** An actor's data, without what a world remembers of its cards so that none is answered or paid for twice. */
function withoutMemory({ name, system: stored, items }) {
  const system = { ...stored, record: null, horizon: null, fighting: { ...stored.fighting, made: null } };
  const owned = items.map(({ _id, name, system }) => ({ _id, name, system }));
  return { name, system, items: owned.toSorted((a, b) => a._id.localeCompare(b._id)) };
}

/** Several tabs play both games at once. After each round every tab must show what the model has, with nothing stuck. */
export class Evening {
  made = {};
  steps = 0;
  cuts = 0;
  writes = 0;
  /** The writes of this round and the one before, to trace a failure by. */
  log = [];
  #files = [];
  #ballots = [];

  static async open(table, users) {
    const seats = new Seats(table, installMoves);
    await Promise.all(users.map((user) => seats.add(user)));
    seats.all.sort((a, b) => a.user.localeCompare(b.user));
    const evening = Object.assign(new Evening(), { table, seats, goods: new Goods({}) });
    await evening.#asGM(furnish);
    await table.settled();
    table.writes.length = 0;
    evening.list = await evening.#asGM(() => moves.list);
    for (const name of await evening.#asGM(() => canvas.scene.tokens.map(({ name }) => name)))
      await evening.#admit(name);
    return evening;
  }

  #asGM(work, argument) {
    return this.seats.of("gm").page.evaluate(work, argument);
  }

  async #admit(name) {
    const [uuid, held] = await this.#asGM((name) => [who(name).uuid, moves.goodsIn(who(name)._source)], name);
    this.goods.replace(name, uuid, held);
  }

  #count(name, times = 1) {
    this.made[name] = (this.made[name] ?? 0) + times;
  }

  /** A cut costs a reload, so only some rounds have one. A GM who is cut leaves the players to themselves. */
  async play(seed, { isCut }) {
    const [{ steps, cut, pick }] = fc.sample(rounds(this.list), { seed, numRuns: 1, unbiased: true });
    const { all } = this.seats;
    this.log = [
      ...this.log.slice(
        Math.max(
          0,
          this.log.findLastIndex(({ round }) => round),
        ),
      ),
      { round: seed },
    ];
    const lanes = all.flatMap(({ link }) => [link.outgoing, link.incoming]);
    const victim = isCut ? picked(all, cut.seat) : null;
    if (victim) victim.link.writesLeft = cut.writes;
    const users = { gm: /gm|assistant/, clock: /gm/ };
    for (const { move, seat, trouble, troubled, ...step } of steps) {
      const lane = picked(lanes, troubled);
      if (trouble === "hold") lane.hold();
      if (trouble === "release") lanes.find(({ held }) => held)?.release();
      if (trouble === "delay") lane.delayMs = troubled % 20;
      const { page } = picked(
        all.filter(({ user }) => users[move.by]?.test(user) ?? true),
        seat,
      );
      await page.evaluate((step) => void moves.make(step), { name: move.name, ...step, plan: FIRST_LEVEL });
    }
    await sleep(10);
    for (const lane of lanes) Object.assign(lane, { delayMs: 0 }).release();
    await this.table.settled();
    if (victim?.link.writesLeft <= 0) {
      this.cuts++;
      await this.seats.reload(victim);
    } else if (victim) victim.link.writesLeft = Infinity;
    await this.#finishMoves();
    const cast = await this.seats.inEach(() => moves.ballots.splice(0).map((id) => [id, game.userId, game.user.name]));
    this.#ballots = cast.flat();
    this.steps += steps.length;
    // Another owner steps in for a silent client after a few seconds. What is right once must then stay right.
    const comesRight = () =>
      expect(() => this.check(), `round ${seed}`).toPass({ timeout: 15_000, intervals: [50, 500] });
    await comesRight();
    await (seed % 2 ? this.#useFiles(pick) : this.#overtake({ pick, step: steps[0], writes: cut.writes % 4 }));
    await comesRight();
    await this.#tidy();
    await this.check();
  }

  #uuidOf(name) {
    return Object.keys(this.goods.names).findLast((uuid) => this.goods.names[uuid] === name);
  }

  async #export(name) {
    const data = JSON.parse(await exportData(this.seats.of("gm").page, this.#uuidOf(name)));
    this.#count("export");
    return { name, data, held: await this.#asGM((data) => moves.goodsIn(data), data) };
  }

  async #import({ name, data }) {
    await importData(this.seats.of("gm").page, this.#uuidOf(name), JSON.stringify({ ...data, name }));
    this.#count("import");
  }

  /** Brings back those that a round has deleted. Resolves to whether it made a duplicate. */
  async #replaceDeleted(original) {
    if (!this.goods.held.Orc) {
      await this.#asGM(() => moves.place(game.actors.getName("Orc")));
      await this.#admit("Orc");
    }
    if (this.goods.held.Copy) return false;
    await this.#asGM(async (name) => moves.place(await who(name).clone({ name: "Copy" }, { save: true })), original);
    await this.#admit("Copy");
    this.#count("duplicate");
    return true;
  }

  /** While all is quiet, edits some goods by hand, exports someone, and imports a file that may be another's. */
  async #useFiles(pick) {
    if (await this.#replaceDeleted("Ann")) expect(this.goods.held.Copy, "a duplicate").toEqual(this.goods.held.Ann);
    for (const change of await this.#asGM((pick) => moves.meddle(pick), pick)) this.goods.add(...change);
    await this.check();
    const file = await this.#export(picked(FILED, pick));
    expect(file.held, "what an export holds").toEqual(this.goods.held[file.name]);
    this.#files = [...this.#files.slice(-5), file];
    const { name, data, held } =
      pick % 3 ? picked(this.#files, pick) : { ...(await this.#export("Copy")), name: "Ann" };
    await this.#import({ name, data });
    await this.#followWrites();
    this.goods.replace(name, this.#uuidOf(name), { ...held });
    const imported = await this.#asGM((name) => who(name).toObject(), name);
    // Nobody rides a mount that has been deleted since.
    const { mount } = data.system;
    const isLost =
      mount?.rider === this.#uuidOf(name) && (await this.#asGM((uuid) => !fromUuidSync(uuid), mount.actor));
    const system = { ...data.system, ...(isLost && mount.actor && { mount: { ...mount, ...ON_FOOT } }) };
    expect(withoutMemory(imported), "an import is the truth").toEqual(withoutMemory({ ...data, name, system }));
  }

  /** The same, and a duplicate, while one write of a player's move is held back. It lands after the import. */
  async #overtake({ pick, step, writes }) {
    const [name, user] = picked(OVERTAKEN, pick);
    const { page } = this.seats.of(user);
    const earlier = this.#files.findLast((file) => file.name === name) ?? (await this.#export(name));
    const before = { ...this.goods.held[name] };
    // Otherwise a purchase would be held at its request for the item, and begin after the import.
    await page.evaluate(async () => void (await game.packs.get("saga.gear").getDocuments()));
    const move = { ...step, name: picked(INTERRUPTED, step.seat), only: name };
    // A shot whose card comes after the import is rightly paid for.
    const passed = Math.max(writes, Number(move.name === "shoot"));
    const slow = await stall(this.table, page, () => page.evaluate((move) => moves.make(move), move), passed);
    if (slow.isWaiting) this.#count("an import overtook a write");
    const { held } = await this.#export(name);
    await this.#replaceDeleted(name);
    await this.#import(earlier);
    await slow.release();
    await this.#finishMoves();
    await this.#followWrites();
    // An arrow leaves the quiver one write before its line, which the import may then overtake.
    if (move.name === "shoot") {
      this.goods.held[name] = { ...before };
      this.goods.drop(name, 1);
    }
    expect([before, this.goods.held[name]], "an export has all of a move or none").toContainEqual(held);
    this.goods.replace(name, this.#uuidOf(name), { ...earlier.held });
  }

  async #finishMoves() {
    for (const counted of await this.seats.inEach(() => moves.finish()))
      for (const [name, times] of Object.entries(counted)) this.#count(name, times);
  }

  async #followWrites() {
    await this.table.settled();
    const writes = this.table.writes.splice(0);
    this.writes += writes.length;
    this.log.push(...writes);
    this.goods.follow(writes);
  }

  async check() {
    await this.#followWrites();
    const names = await this.#asGM(() => canvas.scene.tokens.filter(({ actor }) => actor).map(({ name }) => name));
    for (const name of Object.keys(this.goods.held)) if (!names.includes(name)) this.goods.remove(name);
    for (const { goods, stuck, ballots } of await this.seats.inEach(() => moves.look())) {
      expect(goods, "what each actor has").toEqual(this.goods.held);
      expect(stuck, "what is stuck").toEqual([]);
      for (const [card, userId, name] of this.#ballots)
        expect(ballots[card][userId], "a ballot").toBe(name.length % 2 === 0);
    }
  }

  /** Keeps the cost of a step from growing. */
  #tidy() {
    this.#ballots = [];
    return this.#asGM(async () => {
      if (game.messages.size > 60) await ChatMessage.deleteDocuments([...game.messages.keys()].slice(0, -5));
      const ponies = game.actors.filter(({ name }) => name === "Pony");
      if (ponies.length > 5) await Actor.deleteDocuments(ponies.map(({ id }) => id));
    });
  }
}
