/* global moves */
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect } from "../../../support/table.js";
import { Seats } from "../seats.js";
import { between, index, picked } from "../seeds.js";
import { installMoves } from "./moves.js";

const WEIGHTS = { give: 6, take: 4, pay: 4, share: 1, buy: 3, sell: 3, buyListed: 1, undo: 3, regret: 1 };
export const KINDS = Object.keys(WEIGHTS);
const STEPS_A_ROUND = 20;
const LIST_CENTS = { Torch: 200, Arrows: 4000 };

const step = fc.record({
  kind: fc.oneof(...KINDS.map((kind) => ({ weight: WEIGHTS[kind], arbitrary: fc.constant(kind) }))),
  seat: index,
  a: index,
  b: index,
  c: index,
  quantity: fc.constantFrom(1, 1, 2, 3, undefined),
  // What befalls one lane of some tab's link before the step.
  trouble: fc.constantFrom(...Array(8).fill(null), "hold", "release", "release", "delay"),
  troubled: index,
});

const round = fc.record({
  steps: fc.array(step, { minLength: STEPS_A_ROUND, maxLength: STEPS_A_ROUND }),
  cut: fc.record({ seat: index, writes: between(1, 9) }),
});

function furnish() {
  const goods = (...counts) =>
    [
      { name: "Potion", type: "gear", system: { priceDollars: 9.99 } },
      { name: "Torch", type: "gear", system: { priceDollars: 2 } },
      { name: "Dart", type: "weapon", system: { priceDollars: 15, bonus: 1, roundsUsed: 7 } },
    ].map((item, at) => ({ ...item, system: { ...item.system, quantity: counts[at] } }));
  const owned = (user) => ({ [game.users.getName(user).id]: 3 });
  const cast = [
    { name: "Ann", type: "character", ownership: owned("Ada"), items: goods(1, 4, 2) },
    { name: "Bo", type: "character", ownership: owned("Bram"), items: goods(2, 3, 1) },
    { name: "Cy", type: "character", ownership: { ...owned("Ada"), ...owned("Bram") }, items: goods(1, 2, 1) },
    { name: "Orc", type: "creature", items: goods(2, 2, 2) },
    { name: "Hoard", type: "stash", ownership: { default: 2 }, items: goods(1, 5, 3) },
    {
      name: "Shop",
      type: "stash",
      ownership: { default: 2 },
      items: goods(4, 6, 2),
      shop: { open: true, markupPercent: 15 },
    },
  ];
  return Promise.all(
    cast.map(async ({ shop, ...data }) => {
      const actor = await Actor.create({ ...data, system: { purseDollars: 5000, ...(shop && { shop }) } });
      await canvas.scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument({ x: 0, y: 0 })).toObject()]);
    }),
  );
}

function add(held, { dollars, lots }, sign) {
  for (const { name, quantity } of [{ name: "$", quantity: Math.round(dollars * 100) }, ...lots]) {
    held[name] = (held[name] ?? 0) + sign * quantity;
    if (!held[name] && name !== "$") delete held[name];
  }
}

/** What the whole world has, less what it has of each listed thing, which counts as the money that it costs. */
function totalsOf(holdings, bought) {
  const totals = {};
  for (const [name, count] of Object.values(holdings).flatMap(Object.entries))
    totals[name] = (totals[name] ?? 0) + count;
  for (const [name, cents] of Object.entries(LIST_CENTS)) {
    totals[name] = (totals[name] ?? 0) - bought[name];
    totals.$ += bought[name] * cents;
  }
  return totals;
}

/**
 * Five tabs of four users trade at once. The model knows nothing of books: it is each actor's holdings, changed by what
 * the GM's receipts say. After each round every tab must show just that, and the world's totals must be as they began.
 */
export class Market {
  outcomes = {};
  steps = 0;
  cuts = 0;
  writes = 0;
  #receipts = new Set();
  #bought = { Torch: 0, Arrows: 0 };

  static async open(table) {
    const seats = new Seats(table, installMoves);
    await Promise.all(["gm", "assistant", "ada", "ada", "bram"].map((user) => seats.add(user)));
    seats.all.sort((a, b) => a.user.localeCompare(b.user));
    const { page } = seats.of("gm");
    await page.evaluate(furnish);
    await table.settled();
    const model = await page.evaluate(() => moves.holdings());
    const market = Object.assign(new Market(), { table, seats, model });
    market.totals = totalsOf(model, market.#bought);
    return market;
  }

  /** A cut costs a reload, so only some rounds have one. */
  async play(seed, { isCut }) {
    const [{ steps, cut }] = fc.sample(round, { seed, numRuns: 1, unbiased: true });
    const { all } = this.seats;
    const lanes = all.flatMap(({ link }) => [link.outgoing, link.incoming]);
    const victim = isCut ? picked(all, cut.seat) : null;
    if (victim) victim.link.writesLeft = cut.writes;
    for (const { seat, trouble, troubled, ...made } of steps) {
      const lane = picked(lanes, troubled);
      if (trouble === "hold") lane.hold();
      if (trouble === "release") lanes.find(({ held }) => held)?.release();
      if (trouble === "delay") lane.delayMs = troubled % 20;
      const { page } = picked(made.kind === "undo" ? all.filter(({ user }) => /gm|assistant/.test(user)) : all, seat);
      await page.evaluate((made) => moves.begin(made), made);
    }
    await sleep(10);
    for (const lane of lanes) Object.assign(lane, { delayMs: 0 }).release();
    await this.table.settled();
    if (victim?.link.writesLeft <= 0) {
      this.cuts++;
      await this.seats.reload(victim);
    } else if (victim) victim.link.writesLeft = Infinity;
    for (const counted of await this.seats.inEach(() => moves.finish())) {
      for (const [key, count] of Object.entries(counted)) this.outcomes[key] = (this.outcomes[key] ?? 0) + count;
    }
    this.steps += steps.length;
    await expect(() => this.check(), `round ${seed}`).toPass({ timeout: 15_000, intervals: [50, 500] });
    await this.#pruneLog();
  }

  #readReceipts() {
    const writes = this.table.writes.splice(0);
    this.writes += writes.length;
    for (const { _id, system } of writes.flatMap(({ action, type, entries }) =>
      action === "create" && type === "ChatMessage" ? entries : [],
    )) {
      expect(this.#receipts.has(_id), "a receipt is posted once").toBe(false);
      this.#receipts.add(_id);
      for (const { names, gives, takes } of system.deals) {
        for (const [bundle, sign] of [
          [gives, -1],
          [takes, 1],
        ]) {
          add(this.model[names.asker], bundle, sign);
          if (names.other) add(this.model[names.other], bundle, -sign);
          else for (const { name, quantity } of bundle.lots) this.#bought[name] += sign * quantity;
        }
      }
    }
  }

  async check() {
    await this.table.settled();
    this.#readReceipts();
    for (const seen of await this.seats.inEach(() => moves.holdings())) {
      expect(totalsOf(seen, this.#bought), "the world's totals").toEqual(this.totals);
      expect(seen, "each actor has what the receipts say").toEqual(this.model);
    }
  }

  #pruneLog() {
    return this.seats.of("gm").page.evaluate(async () => {
      if (game.messages.size > 60) await ChatMessage.deleteDocuments([...game.messages.keys()].slice(0, -5));
    });
  }
}
