import { expect, test } from "vitest";
import { entered, historyOf, KEPT_ENTRIES, undoing } from "../../src/rules/record/record.ts";

const EMPTY = { state: 0, record: [] };
const adding = (id, by, rest) => ({
  ...{ id, key: id, message: null, undoes: null, undosSeen: 0, ...rest },
  apply: ({ state }) => ({ state: state + by, change: by }),
});
const undo = (id, entry) => undoing(id, entry, (state, change) => ({ state: state - (change ?? 0), change: -(change ?? 0) }));
const enter = (book, ...intents) => intents.reduce((all, intent) => entered(all, intent, (id) => id === "kept") ?? all, book);

test("a second answer to one key adds nothing", () => {
  expect(enter(EMPTY, adding("a", 3, { key: "k" }), adding("b", 5, { key: "k" })).state).toBe(3);
});

test("an undo is a further entry, counts once, and reopens the key to new answers only", () => {
  const answered = enter(EMPTY, adding("a", 3, { key: "k" }), adding("later", 10));
  const undone = enter(answered, undo("u1", answered.record[0]), undo("u2", answered.record[0]));
  expect([undone.state, undone.record.length, historyOf(undone.record, "k")]).toEqual([10, 3, { standing: null, undos: 1 }]);
  expect(enter(undone, adding("stale", 5, { key: "k" })).state).toBe(10);
  expect(enter(undone, adding("fresh", 5, { key: "k", undosSeen: 1 })).state).toBe(15);
});

test("the undo of an overwritten entry reverses nothing, and keeps it from coming back", () => {
  const answer = adding("a", 3, { key: "k" });
  const book = enter(EMPTY, undo("u", enter(EMPTY, answer).record[0]), answer);
  expect([book.state, book.record.map(({ id }) => id)]).toEqual([0, ["u"]]);
});

test("old entries are pruned, except while their message exists", () => {
  const filler = Array.from({ length: KEPT_ENTRIES }, (_, index) => adding(`f${index}`, 1));
  const { record } = enter(EMPTY, adding("a", 1, { message: "kept" }), adding("b", 1, { message: "deleted" }), adding("c", 1), ...filler);
  expect(record.map(({ id }) => id)).toEqual(["a", ...filler.map(({ id }) => id)]);
});
