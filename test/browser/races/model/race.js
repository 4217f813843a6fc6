/* global moves, racer, tab */
import fc from "fast-check";
import { expect } from "../../support/table.js";
import { Seats } from "./seats.js";
import { anyStep, between, index, live, picked, playScripts } from "./seeds.js";

export const VICTIMS = ["Hero", "Wolf 1", "Wolf 2", "Guard"];

const lane = fc.constantFrom("outgoing", "incoming");
const answers = fc.array(fc.tuple(index, fc.constantFrom("dodge", "take")), { minLength: 1, maxLength: 5 });

/** Runs in each tab. It starts real actions without waiting for them, and notes those that reported success. */
function installRacer({ shocks, victims, older }) {
  const done = [];
  const own = (name) => (tokenNamed(name)?.actor.isOwner ? who(name) : null);
  const deleting = new Set();
  globalThis.racer = {
    done,
    answer(picks) {
      const open = shocks.filter(({ name, card }) => own(name) && game.messages.has(card)).flatMap(moves.nextAnswer);
      for (const [pick, choice] of open.length ? picks : []) {
        const { shock, key, follows } = open[pick % open.length];
        const answering = tab.attempt(() => (follows ? moves.place(shock) : moves.answer(shock, choice)));
        answering.then((counted) => counted && done.push({ name: shock.name, key, follows, choice }));
      }
    },
    /** Returns the keys that may be unanswered because of it. */
    undo(pick) {
      const standing = victims.flatMap((name) =>
        (own(name)?.system.record ?? []).flatMap((entry) =>
          entry.undone || older.includes(entry.id) ? [] : { name, ...entry },
        ),
      );
      const { name, id, key, follows } = standing[pick % standing.length] ?? {};
      if (!id) return [];
      // Someone else's undo may come first, so only this tab's own write tells that this one counted.
      let wrote = false;
      const isUndoneIn = (system) => system?.record?.some((entry) => entry.id === id && entry.undone);
      const hook = Hooks.on("preUpdateActor", (actor, changed) => {
        wrote ||= isUndoneIn(changed.system) && !isUndoneIn(actor.system);
      });
      moves.undo(name, id).then(() => {
        Hooks.off("preUpdateActor", hook);
        if (wrote) done.push({ undid: id });
      });
      return [key, standing.find((entry) => entry.id === follows)?.key];
    },
    edit(edit) {
      if (own(edit.name)) void tab.attempt(() => moves.edit(edit));
      return Boolean(own(edit.name));
    },
    /** Deletes one card, or with no pick all of them. */
    deleteCards(pick) {
      const ids = game.messages.map(({ id }) => id).filter((id) => !deleting.has(id));
      const doomed = ids.filter((_, place) => pick === undefined || place === pick % ids.length);
      for (const id of doomed) deleting.add(id);
      void ChatMessage.deleteDocuments(doomed);
    },
  };
}

/** What a script can do. No step waits for what it starts. */
const STEPS = {
  answer: {
    weight: 60,
    fields: { answers },
    take: (_race, { page }, step) => page.evaluate((picks) => racer.answer(picks), step.answers),
  },
  undo: {
    weight: 16,
    fields: { pick: index },
    async take({ log }, { page }, { pick }) {
      log.undoTried.push(...(await page.evaluate((pick) => racer.undo(pick), pick)));
    },
  },
  edit: {
    weight: 20,
    fields: { pick: index, variant: index },
    async take({ log, game }, seat, { pick, variant }) {
      // Each edit has an amount of its own, by which it can be told apart in the record.
      const name = picked(VICTIMS, pick);
      const edit = { name, amount: log.edits.length + 1, ...game.editOf(name, variant) };
      if (await seat.page.evaluate((edit) => racer.edit(edit), edit)) log.edits.push({ ...edit, seat });
    },
  },
  hold: { weight: 30, fields: { lane }, take: (_race, { link }, step) => link[step.lane].hold() },
  release: { weight: 20, fields: { lane }, take: (_race, { link }, step) => link[step.lane].release() },
  delay: {
    weight: 10,
    fields: { lane, ms: between(1, 40) },
    take: (_race, { link }, step) => void (link[step.lane].delayMs = step.ms),
  },
  cut: {
    weight: 2,
    fields: { writes: between(1, 3) },
    take: (_race, { link }, { writes }) => void (link.writesLeft &&= writes),
  },
  reload: { weight: 1, take: (race, seat) => race.reload(seat) },
  clock: {
    weight: 6,
    fields: { seconds: fc.constantFrom(600, 600, -1200) },
    async take({ log, gm }, _seat, { seconds }) {
      log.setBack ||= gm && seconds < 0;
      await gm?.page.evaluate((seconds) => void game.time.advance(seconds), seconds);
    },
  },
  deleteCard: {
    weight: 3,
    fields: { pick: index },
    take: ({ keeper }, _seat, { pick }) => keeper.page.evaluate((pick) => racer.deleteCards(pick), pick),
  },
  clearLog: { weight: 1, take: ({ keeper }) => keeper.page.evaluate(() => racer.deleteCards()) },
  deleteToken: {
    weight: 2,
    async take({ log, gm }) {
      log.tokenDeleted ||= await gm?.page.evaluate(() => Boolean(tokenNamed("Guard")?.delete()));
    },
  },
};

/**
 * Clients answer, undo and edit all at once over bad links. Afterwards each victim must be as the model says, given
 * the entries that stand in their record and the shocks and edits that the script made.
 */
export class Race {
  /** `game` says how one game is staged, what its shocks are and how its entries read in the model. */
  static async seat(table, game, users) {
    const seats = new Seats(table, game.installMoves);
    const gm = await seats.add("gm");
    await game.stage(table, gm.page);
    const hasGM = users.includes("gm");
    if (!hasGM) await seats.remove(gm);
    for (const user of users) await seats.add(user);
    // The keeper owns every victim.
    return Object.assign(new Race(), {
      table,
      game,
      seats,
      gm: seats.of("gm"),
      keeper: seats.of(hasGM ? "gm" : "bram"),
    });
  }

  async #look(seat = this.keeper) {
    // Text crosses from a tab several times faster than objects do.
    const look = (names) => JSON.stringify(names.filter(tokenNamed).map((name) => [name, moves.look(name)]));
    return Object.fromEntries(JSON.parse(await seat.page.evaluate(look, VICTIMS)));
  }

  async #prepare({ volleys, watched, live }) {
    const { page } = this.keeper;
    await page.evaluate(async () => {
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
      if (tokenNamed("Guard")) return;
      const token = await game.actors.getName("Guard").getTokenDocument({ name: "Guard" });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    });
    await this.game.reset(page);
    await this.seats.watch(live ? picked(this.seats.all, watched) : null);
    const shocks = await page.evaluate(
      async ([volleys, victims]) => {
        const sent = [];
        for (const volley of volleys) sent.push(...(await moves.send(volley, victims)));
        return sent.sort((one, other) => victims.indexOf(one.name) - victims.indexOf(other.name));
      },
      [volleys, VICTIMS],
    );
    await this.table.settled();
    this.table.writes.length = 0;
    const before = await this.#look();
    const older = Object.values(before).flatMap(({ record }) => record.map(({ id }) => id));
    this.log = { shocks, older, edits: [], undoTried: [] };
    await this.seats.inEach(installRacer, { shocks, victims: VICTIMS, older });
    return before;
  }

  async reload(seat) {
    const { shocks, older, edits } = this.log;
    // A tab that is gone can no longer put back what was overwritten.
    for (const edit of edits) edit.orphaned ||= edit.seat === seat;
    await this.seats.reload(seat);
    await seat.page.evaluate(installRacer, { shocks, victims: VICTIMS, older });
  }

  async #play(steps) {
    const { table, seats } = this;
    for (const step of steps) await STEPS[step.kind].take(this, picked(seats.all, step.client), step);
    // Whatever is held has reached the server before all of it is let go at once.
    await table.settled();
    for (const { link } of seats.all) {
      for (const lane of [link.outgoing, link.incoming]) Object.assign(lane, { delayMs: 0 }).release();
    }
    await table.settled();
    const cut = seats.all.filter(({ link }) => link.writesLeft === 0);
    for (const { link } of seats.all) link.writesLeft = Infinity;
    for (const seat of cut) await this.reload(seat);
    await table.settled();
  }

  async #advance(seconds) {
    await this.gm?.page.evaluate((seconds) => game.time.advance(seconds), seconds);
    await this.table.settled();
  }

  /** Resolves to the number of shocks that the script sent. */
  async check(script) {
    const { game, seats } = this;
    const before = await this.#prepare(script);
    const worldTime = () => this.keeper.page.evaluate(() => globalThis.game.time.worldTime);
    const began = await worldTime();
    await this.#play(script.steps);
    await this.#advance(1);
    const after = await this.#look();
    const { shocks, older, edits, undoTried } = this.log;
    for (const seen of await Promise.all(seats.all.map((seat) => this.#look(seat))))
      expect(seen, "every client sees the same").toEqual(after);

    const standing = [];
    for (const [name, { record, ...state }] of Object.entries(after)) {
      const entries = record.filter(({ id }) => !older.includes(id));
      const own = entries.filter(({ undone }) => !undone);
      standing.push(...own);
      expect(new Set(own.map(({ key }) => key)).size, "no shock counts twice").toBe(own.length);
      const typed = entries.flatMap((entry) => game.amountTyped(entry) ?? []);
      expect(new Set(typed).size, "no edit counts twice").toBe(typed.length);
      const steps = own.map((entry) => game.stepOf(entry, { shocks, edits, record }));
      const story = entries.map(({ n, undone, change }) => JSON.stringify({ n, undone, ...change })).join("\n");
      expect(state, `${name}: the state agrees with the record\n${story}`).toMatchObject(
        game.expected(before[name], steps),
      );
      const lost = edits.filter((edit) => edit.name === name && !edit.orphaned && !typed.includes(edit.amount));
      expect(
        lost.map(({ amount }) => amount),
        "nothing is lost",
      ).toEqual([]);
    }

    const reported = (await seats.inEach(() => racer.done)).flat();
    const stands = (field, value) => standing.some((entry) => entry[field] === value);
    const owed = reported.filter(
      ({ name, key, follows, choice }) =>
        name in after && !undoTried.includes(key) && (follows ? stands("id", follows) : game.alwaysMay(name, choice)),
    );
    expect(
      owed.filter(({ key }) => !stands("key", key)),
      "nothing is lost",
    ).toEqual([]);
    expect(
      reported.filter(({ undid }) => stands("id", undid)),
      "no undo is lost",
    ).toEqual([]);

    const { page } = picked(seats.all, script.watched);
    if (!script.live) await page.evaluate(() => tab.drawCards());
    const misdrawn = (shocks) =>
      shocks
        .filter(({ name, card }) => tokenNamed(name)?.actor.isOwner && game.messages.has(card))
        .filter((shock) => moves.shown(shock) !== (shock.stands ? "answered" : "waiting"));
    const fates = shocks.map((shock) => ({ ...shock, stands: stands("key", shock.key) }));
    await expect.poll(() => page.evaluate(misdrawn, fates), "each shock is answered or visibly waiting").toEqual([]);

    if (!this.gm || !game.expectTimeToPass) return shocks.length;
    // Moves in both directions may cancel out before the GM's tab sees either, so then only the next one is certain.
    if (!this.log.setBack) game.expectTimeToPass(before, after, (await worldTime()) - began);
    else {
      await this.#advance(600);
      game.expectTimeToPass(after, await this.#look(), 600);
    }
    return shocks.length;
  }

  /** Two clients change one victim from the same state, and the second write lands on top of the first. */
  checkCollision() {
    const steps = [
      { kind: "hold", client: 0, lane: "outgoing" },
      { kind: "hold", client: 1, lane: "outgoing" },
      { kind: "edit", client: 0, pick: 0, variant: 0 },
      { kind: "answer", client: 1, answers: [[1, "dodge"]] },
    ];
    return this.check({ volleys: this.game.twoShocks, watched: 0, live: true, steps });
  }

  /** A write is still on its way when its token is deleted. */
  checkLateWrite() {
    const steps = [
      { kind: "hold", client: 2, lane: "outgoing" },
      { kind: "edit", client: 2, pick: VICTIMS.indexOf("Guard"), variant: 0 },
      { kind: "deleteToken", client: 0 },
    ];
    return this.check({ volleys: this.game.twoShocks, watched: 1, live: true, steps });
  }

  checkAtLeast(shocks) {
    const steps = fc.array(anyStep(STEPS, { client: index }), { minLength: 15, maxLength: 30, size: "max" });
    const scripts = fc.record({ volleys: this.game.volleys, watched: index, live, steps });
    return playScripts(scripts, shocks, (script) => this.check(script));
  }
}
