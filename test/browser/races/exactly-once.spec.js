/* global driver */
import fc from "fast-check";
import { join, stage } from "../support/fight.js";
import { expect, test } from "../support/table.js";

/** `SHOCKS=10000` makes the long run. */
const SHOCKS = Number(process.env.SHOCKS ?? 150);
/** `SEED=n` starts from a later script, such as one that failed. */
const FIRST_SEED = Number(process.env.SEED ?? 1);
const VICTIMS = ["Hero", "Wolf 1", "Wolf 2", "Guard"];
const START = { hp: 5000, dp: 500 };
/** The second wolf runs out of dodging points, so that some overwritten dodges cannot be paid for again. */
const SCARCE = { "Wolf 2": 4 };
/** The first wolf starts near zero, so that wounds are made, overwritten and undone too. */
const FRAIL = { "Wolf 1": 15 };

const index = fc.nat(999);
const step = (kind, weight, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), client: index, ...fields }),
});
const lane = fc.constantFrom("outgoing", "incoming");
const shock = fc.record({ formidability: fc.integer({ min: 1, max: 3 }), power: fc.integer({ min: 1, max: 20 }) });
const answers = fc.array(fc.tuple(index, fc.constantFrom("dodge", "take")), { minLength: 1, maxLength: 5 });
const scripts = fc.tuple(
  fc.array(fc.array(shock, { minLength: 2, maxLength: 3 }), { minLength: 2, maxLength: 4 }),
  fc.array(
    fc.oneof(
      step("answer", 60, { answers }),
      step("undo", 16, { pick: index }),
      step("hud", 24, { pick: index, points: fc.constantFrom("hp", "dp") }),
      step("bleed", 8),
      step("hold", 30, { lane }),
      step("release", 20, { lane }),
      step("delay", 10, { lane, ms: fc.integer({ min: 1, max: 40 }) }),
      step("reload", 2),
      step("delete", 2),
    ),
    { minLength: 15, maxLength: 30 },
  ),
);

/** Two clients answer different shocks from the same state, and the second write lands on top of the first. */
const RACE = [
  [
    [
      { formidability: 1, power: 3 },
      { formidability: 2, power: 5 },
    ],
  ],
  [
    { kind: "hold", client: 0, lane: "outgoing" },
    { kind: "hold", client: 1, lane: "outgoing" },
    { kind: "answer", client: 0, answers: [[0, "take"]] },
    { kind: "answer", client: 1, answers: [[1, "dodge"]] },
  ],
];

/** Installed in each tab. It starts real actions without waiting for them, and notes those that reported success. */
async function installDriver() {
  const { actions } = game.system.api;
  // A first call loads an action's code, which would otherwise hold it back until the race was over.
  await Promise.allSettled([actions.answer({}), actions.changePoints({})]);
  const started = (promise, note) =>
    promise.then(
      (done) => done && note && globalThis.driver.done.push(note()),
      (error) => {
        if (error.name !== "Refusal") throw error;
      },
    );
  const shocks = () =>
    game.messages.contents.flatMap((message) =>
      message.system.blows.flatMap(({ target, chain }, blow) =>
        chain.map((assault, step) => {
          const key = `${message.id}.${blow}.${step}.${target.actor}`;
          const actor = fromUuidSync(target.actor);
          const entries = actor?.system.record.filter((entry) => entry.key === key) ?? [];
          const standing = entries.filter(({ id, undoes }) => !undoes && !entries.some((other) => other.undoes === id));
          return { message, place: `${blow}.${step}`, key, name: target.name, assault, actor, entries, standing };
        }),
      ),
    );
  globalThis.driver = {
    done: [],
    answer(picks) {
      const open = shocks().filter(({ actor, standing }) => actor?.isOwner && !standing.length);
      for (const [pick, choice] of open.length ? picks : []) {
        const { message, place, key } = open[pick % open.length];
        started(actions.answer(message, choice, place), () => ({ key, choice }));
      }
    },
    undo(pick) {
      const answered = shocks().filter(({ actor, standing }) => actor?.isOwner && standing.length);
      const { message, place, key, actor } = answered[pick % answered.length] ?? {};
      // A rival's answer may replace this one before the action runs, so what it undid is read from its own write.
      if (message) started(actions.undoAnswer(message, place), () => ({ undid: actor.system.record.at(-1).undoes }));
      return key;
    },
    hud(name, points, by) {
      const actor = tokenNamed(name)?.actor;
      if (!actor?.isOwner) return false;
      started(actor.modifyTokenAttribute(points, by, true, true));
      return true;
    },
    shocks: () =>
      shocks().map(({ message, place, key, name, assault, actor, standing }) => {
        const shown = document.querySelector(`#chat [data-assault-id="${message.id}"][data-place="${place}"]`);
        const display = shown?.querySelector("[data-answer=take]")
          ? "waiting"
          : shown?.querySelector(".outcome button")
            ? "answered"
            : "other";
        return {
          ...assault,
          key,
          name,
          gone: !actor,
          owned: actor?.isOwner,
          ids: standing.map(({ id }) => id),
          answers: standing.map(({ change }) => change.kind),
          display,
        };
      }),
    health: (name) => {
      const { hp, dp, wounds, record } = tokenNamed(name)?.actor.system ?? {};
      return (
        hp && { hp: hp.value, dp: dp.value, bled: wounds[0].bled, wounds: wounds.slice(1).map(({ id }) => id), record }
      );
    },
  };
}

class Players {
  shocks = 0;

  constructor(table, pages, gm) {
    Object.assign(this, { table, pages, gm });
  }

  static async seat(table, users) {
    const [gm] = await join(table, "gm");
    const system = { hp: { max: 9999 }, dp: { max: 999 }, dodgePolicy: "ask" };
    await stage(table, gm, [
      { from: "Ada", name: "Hero", owner: ["Ada", "Bram"], system: { adjustments: { hp: 1000, dp: 1000 } } },
      { from: "Bandit", name: "Wolf", tokens: ["Wolf 1", "Wolf 2"], owner: ["Ada", "Bram"], system },
      { from: "Bandit", name: "Guard", owner: "Bram", system },
    ]);
    const pages = await join(table, ...users);
    const hasGM = users.includes("gm");
    if (hasGM) pages.push(gm);
    else await gm.close();
    for (const page of pages) {
      await page.addInitScript(
        `addEventListener("DOMContentLoaded", () => { const wait = setInterval(() => { if (globalThis.game?.ready) { clearInterval(wait); (${installDriver})(); } }); })`,
      );
      await page.evaluate(installDriver);
    }
    return new Players(table, pages, hasGM ? gm : null);
  }

  /** A client that owns every victim. */
  get keeper() {
    return this.gm ?? this.pages[1];
  }

  async prepare(volleys) {
    await this.keeper.evaluate(
      async ([victims, start, scarce, frail, volleys]) => {
        await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
        for (const name of victims) {
          if (!tokenNamed(name)) {
            const token = await game.actors.getName("Guard").getTokenDocument({ name });
            await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
          }
          const { max } = who(name).system.hp;
          const cut = {
            id: "cut",
            kind: "cut",
            severity: 20,
            conscious: true,
            time: game.time.worldTime,
            bled: 0,
            treatedAt: null,
          };
          const hp = { value: frail[name] ?? Math.min(start.hp, max - 1) };
          await who(name).update({
            system: { hp, dp: { value: scarce[name] ?? start.dp }, wounds: [cut], recoveredAt: 1e15 },
          });
        }
        for (const chain of volleys)
          await game.system.api.actions.sendAssault({ chain, targets: victims.map(tokenNamed) });
      },
      [VICTIMS, START, SCARCE, FRAIL, volleys],
    );
    await this.table.settled();
    for (const page of this.pages) await page.evaluate(() => (driver.done = []));
  }

  async health(page = this.keeper) {
    return Object.fromEntries(
      await page.evaluate((names) => names.map((name) => [name, driver.health(name)]), VICTIMS),
    );
  }

  async play(steps) {
    const log = { edits: [], undone: new Set() };
    for (const step of steps) {
      const page = this.pages[step.client % this.pages.length];
      const link = await this.table.link(page);
      if (step.kind === "answer") await page.evaluate((picks) => driver.answer(picks), step.answers);
      if (step.kind === "undo") log.undone.add(await page.evaluate((pick) => driver.undo(pick), step.pick));
      if (step.kind === "hold") link[step.lane].hold();
      if (step.kind === "release") link[step.lane].release();
      if (step.kind === "delay") link[step.lane].delayMs = step.ms;
      if (step.kind === "bleed") await this.gm?.evaluate(() => void game.time.advance(600));
      if (step.kind === "delete" && !log.deleted)
        log.deleted = await this.gm?.evaluate(() => Boolean(tokenNamed("Guard").delete()));
      if (step.kind === "hud") {
        // Each edit has an amount of its own, by which it can be told apart in the record.
        const edit = {
          page,
          name: VICTIMS[step.pick % VICTIMS.length],
          points: step.points,
          by: -1 - log.edits.length,
        };
        if (edit.name in SCARCE) edit.points = "hp";
        if (await page.evaluate(({ name, points, by }) => driver.hud(name, points, by), { ...edit, page: null }))
          log.edits.push(edit);
      }
      if (step.kind === "reload") {
        // A tab that is gone can no longer put back what was overwritten.
        for (const edit of log.edits) edit.orphaned ||= edit.page === page;
        await this.table.reload(page);
        await page.waitForFunction(() => globalThis.driver);
      }
    }
    // Whatever is held has reached the server before all of it is let go at once.
    await this.table.settled();
    for (const { outgoing, incoming } of await Promise.all(this.pages.map((page) => this.table.link(page)))) {
      for (const lane of [outgoing, incoming]) Object.assign(lane, { delayMs: 0 }).release();
    }
    await this.table.settled();
    await this.gm?.evaluate(() => game.time.advance(1));
    await this.table.settled();
    return log;
  }

  async check([volleys, steps]) {
    await this.prepare(volleys);
    const before = await this.health();
    const began = await this.keeper.evaluate(() => game.time.worldTime);
    const { edits, undone } = await this.play(steps);
    const after = await this.health();
    const shocks = await this.keeper.evaluate(() => driver.shocks());
    const bled = Math.floor(((await this.keeper.evaluate(() => game.time.worldTime)) - began) / 600);
    this.shocks += shocks.length;

    for (const page of this.pages) expect(await this.health(page), "every client sees the same").toEqual(after);
    expect(
      shocks.filter(({ answers }) => answers.length > 1),
      "no shock counts twice",
    ).toEqual([]);

    for (const name of VICTIMS.filter((victim) => after[victim])) {
      const old = new Set(before[name].record.map(({ id }) => id));
      const entered = after[name].record
        .filter(({ id, change }) => !old.has(id) && change.kind === "adjust")
        .map(({ change }) => change.hp ?? change.dp);
      const own = edits.filter((edit) => edit.name === name);
      expect(new Set(entered).size, "no edit counts twice").toBe(entered.length);
      const expected = { hp: before[name].hp - bled, dp: before[name].dp, bled };
      for (const { points, by } of own.filter(({ by }) => entered.includes(by))) expected[points] += by;
      for (const {
        answers: [kind],
        power,
        formidability,
      } of shocks.filter((shock) => shock.name === name)) {
        if (kind === "take") expected.hp -= power;
        if (kind === "dodge") expected.dp -= formidability;
      }
      const { record } = after[name];
      const stands = ({ id }) => !old.has(id) && !record.some(({ undoes }) => undoes === id);
      // Passing time forgets the wounds of someone whom an undo has put back on their feet.
      const timePassed = record.findLastIndex((entry) => entry.change.kind === "time" && stands(entry));
      expected.wounds = record
        .filter(
          (entry, place) =>
            entry.change.wound && stands(entry) && (place > timePassed || after[name].wounds.includes(entry.id)),
        )
        .map(({ id }) => id);
      expect(after[name], "the points agree with the record").toMatchObject(expected);
      expect(own.filter(({ by, orphaned }) => !orphaned && !entered.includes(by)).length, "nothing is lost").toBe(0);
    }

    const reported = (await Promise.all(this.pages.map((page) => page.evaluate(() => driver.done)))).flat();
    const owed = ({ key, name }) =>
      !undone.has(key) &&
      reported.some((done) => done.key === key && !((name in SCARCE || name in FRAIL) && done.choice === "dodge"));
    expect(
      shocks.filter((shock) => !shock.gone && !shock.answers.length && owed(shock)),
      "nothing is lost",
    ).toEqual([]);

    const revived = shocks.filter(({ ids }) => reported.some(({ undid }) => ids.includes(undid)));
    expect(revived, "no undo is lost").toEqual([]);

    const misdrawn = () =>
      driver
        .shocks()
        .filter(({ owned, answers, display }) => owned && display !== (answers.length ? "answered" : "waiting"));
    for (const page of this.pages)
      await expect.poll(() => page.evaluate(misdrawn), "each shock is answered or visibly waiting").toEqual([]);
  }

  async checkAtLeast(shocks, examples = [RACE]) {
    const property = fc.asyncProperty(scripts, (script) => this.check(script));
    const options = { endOnFailure: true, includeErrorInReport: true };
    await fc.assert(property, {
      ...options,
      seed: 0,
      numRuns: examples.length,
      examples: examples.map((script) => [script]),
    });
    for (let seed = FIRST_SEED; this.shocks < shocks; seed++)
      await fc.assert(property, { ...options, seed, numRuns: 1 });
    console.log(`${this.shocks} shocks checked`);
  }
}

test.setTimeout(300_000 + SHOCKS * 1000);

test("every shock counts once among two GMs, a user in two tabs and two owners", async ({ table }) => {
  const players = await Players.seat(table, ["ada", "bram", "assistant", "gm"]);
  const lateWrite = [
    { kind: "hold", client: 1, lane: "outgoing" },
    { kind: "hud", client: 1, pick: 3, points: "hp" },
    { kind: "delete", client: 0 },
  ];
  await players.checkAtLeast(SHOCKS * 0.6, [RACE, [RACE[0], lateWrite]]);
});

test("every shock counts once with no GM connected", async ({ table }) => {
  await (await Players.seat(table, ["ada", "bram", "ada"])).checkAtLeast(SHOCKS * 0.4);
});

const SABOTAGE = {
  "writes are cut down to what differs": [
    /the points agree with the record/,
    () => {
      const { update } = Actor.prototype;
      CONFIG.Actor.documentClass.prototype.update = function (changes) {
        return update.call(this, changes);
      };
    },
  ],
  "nobody looks for an overwritten entry": [
    /nothing is lost/,
    () => {
      const { callAll } = Hooks;
      Hooks.callAll = (hook, ...rest) => hook === "updateActor" || callAll.call(Hooks, hook, ...rest);
    },
  ],
};

for (const [fault, [failure, sabotage]] of Object.entries(SABOTAGE)) {
  test(`the check fails when ${fault}`, async ({ table }) => {
    const players = await Players.seat(table, ["ada", "bram"]);
    for (const page of players.pages) await page.evaluate(sabotage);
    await expect(players.checkAtLeast(0)).rejects.toThrow(failure);
  });
}
