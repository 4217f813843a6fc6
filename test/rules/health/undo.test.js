import fc from "fast-check";
import { expect, test } from "vitest";
import { dodged, taken, UNPROTECTED } from "../../../src/rules/assault/answers.ts";
import { adjusted, conditionsOf, treated } from "../../../src/rules/health/health.ts";
import { repeated, reversed, reversible } from "../../../src/rules/health/replay.ts";
import { DAY, MINUTE } from "../../../src/rules/health/wounds.ts";
import { entered, undone } from "../../../src/rules/record/record.ts";
import { Refusal } from "../../../src/rules/refusal.ts";
import { timePassed } from "../../../src/rules/time/recovery.ts";

const WHOLE = { hp: { value: 13, max: 13 }, dp: { value: 2, max: 2 }, wounds: [], recoveredAt: null };
const replay = { reverse: reversed, repeat: repeated, describe: ({ id }) => `step ${id}` };

const injury = (id, rest) => ({
  id,
  kind: "cut",
  tou: 3,
  severityDie: 14,
  consciousDie: 12,
  moment: null,
  time: 0,
  ...rest,
});
const hit = (power, rest) => (health, id) =>
  taken(health, { power, protection: UNPROTECTED, coverDie: 1, injury: injury(id, rest) });
const dodge = (formidability) => (health) => dodged(health, formidability);
const type = (points, amount, isTotal) => (health, id) => adjusted(health, { points, amount, isTotal }, injury(id));
const treat = (wound, treatment) => (health) => treated(health, String(wound), treatment);
const pass = (until) => (health) => timePassed(health, { from: 0, until, recovery: "daily" });

/** Makes each step that can be made, under its index as its id. */
function play(steps) {
  return steps.reduce(
    (before, step, index) => {
      const id = String(index);
      const apply = ({ state }) => {
        const outcome = step(state, id);
        return outcome && reversible(state, outcome);
      };
      try {
        return entered(before, { id, key: id, message: null, undosSeen: 0, apply }, 0) ?? before;
      } catch (error) {
        if (error instanceof Refusal) return before;
        throw error;
      }
    },
    { state: WHOLE, record: [] },
  );
}
const undo = (played, index) =>
  undone(
    played,
    played.record.find(({ id }) => id === String(index)),
    replay,
  );

test("at 13 hit points, undoing the first of cuts of 10 and 6 leaves 7 and no wound to bleed", () => {
  const { state, record } = undo(play([hit(10), hit(6)]), 0);
  expect([state.hp.value, state.wounds, conditionsOf(state)]).toEqual([7, [], []]);
  expect(record[1].change).toMatchObject({ hp: -6, injury: { severityDie: 14 } });
  expect(pass(DAY)(state).state.hp.value).toBe(8);
});

test("undoing the blow that felled someone leaves the next to fell them, with its own dice", () => {
  const played = play([hit(14), hit(13, { severityDie: 20, consciousDie: 1 })]);
  const { state, record } = undo(played, 0);
  expect([played.record[1].change.fatal, record[1].change.fatal]).toEqual([true, undefined]);
  expect(state.wounds).toMatchObject([{ id: "1", severity: 20, conscious: false, felled: true }]);
});

test("what a wound has bled goes with it, and undoing a binding lets it bleed through the time since", () => {
  expect(undo(play([hit(14), pass(30 * MINUTE)]), 0).state).toEqual(WHOLE);
  const bound = play([hit(14, { severityDie: 3 }), treat(0, { treatedAt: 0 }), pass(DAY)]);
  expect([bound.state.hp.value, undo(bound, 1).state.hp.value, undo(bound, 2).state.hp.value]).toEqual([0, -3, -1]);
});

test("a typed total stays that total, and a typed difference that difference", () => {
  const hpWithout = (typed) => undo(play([hit(4), typed]), 0).state.hp.value;
  expect([hpWithout(type("hp", 7, true)), hpWithout(type("hp", -2, false))]).toEqual([7, 11]);
});

test.each([
  ["a wound that has been bound", [hit(14), treat(0, { treatedAt: 0 })], 0],
  ["the blow without which a bound wound is a scratch", [hit(10), hit(6), treat(1, { treatedAt: 0 })], 0],
  [
    "making a bound wound a cut",
    [hit(14, { kind: "other" }), treat(0, { kind: "cut" }), treat(0, { treatedAt: 0 })],
    1,
  ],
  ["a refill that paid for a dodge", [dodge(2), type("dp", 2, true), dodge(1)], 1],
  ["a rousing that allowed a dodge", [hit(14, { consciousDie: 1 }), treat(0, { conscious: true }), dodge(1)], 1],
  ["a cure without which a later blow wounds", [hit(10), type("hp", 13, true), hit(6)], 1],
  ["a binding without which they would have bled to death", [hit(20), treat(0, { treatedAt: 0 }), pass(DAY)], 1],
])("undoing %s names the step to take back first", (_, steps, index) => {
  const last = steps.length - 1;
  expect(() => undo(play(steps), index)).toThrow(new RegExp(`undoFirst.*step ${last}`));
  expect(undo(undo(play(steps), last), index).state).toEqual(
    play(steps.slice(0, index).concat(() => null, steps.slice(index + 1, last))).state,
  );
});

test("any undos that are allowed leave what the surviving steps would have made alone", () => {
  const d20 = fc.integer({ min: 1, max: 20 });
  const dice = fc.record({ kind: fc.constantFrom("cut", "bruise", "other"), severityDie: d20, consciousDie: d20 });
  const treatments = fc.constantFrom(
    { treatedAt: 0 },
    { conscious: true },
    { kind: "cut" },
    { treatedAt: 0, setWell: true },
  );
  const step = fc.oneof(
    fc.tuple(fc.nat(12), dice).map((args) => hit(...args)),
    fc.tuple(fc.nat(12), dice).map((args) => hit(...args)),
    fc.integer({ min: 1, max: 2 }).map(dodge),
    fc.tuple(fc.constantFrom("hp", "dp"), fc.integer({ min: -5, max: 13 }), fc.boolean()).map((args) => type(...args)),
    fc.tuple(fc.nat(4), treatments).map((args) => treat(...args)),
    fc.constantFrom(20 * MINUTE, DAY, 9 * DAY).map(pass),
  );
  let allowed = 0;
  const property = fc.property(fc.array(step, { minLength: 4, maxLength: 10 }), fc.array(fc.nat(9)), (steps, undos) => {
    let played = play(steps);
    for (const index of undos) {
      if (!played.record.some(({ id }) => id === String(index))) continue;
      try {
        played = undo(played, index) ?? played;
      } catch (error) {
        expect(error.key).toBe("SAGA.Record.undoFirst");
        continue;
      }
      const survives = (at) => played.record.some((entry) => entry.id === String(at) && !entry.undone);
      expect(played.state).toEqual(play(steps.map((each, at) => (survives(at) ? each : () => null))).state);
      allowed++;
    }
  });
  fc.assert(property, { seed: 13, numRuns: 500 });
  expect(allowed).toBeGreaterThan(500);
});
