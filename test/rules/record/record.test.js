import { describe, expect, test } from "vitest";
import { entered, historyOf, KEPT_ENTRIES, lookFor, undoing } from "../../../src/rules/record/record.ts";

const EMPTY = { state: 0, record: [] };
const adding = (id, by, rest) => ({
  ...{ id, key: id, message: null, undoes: null, undosSeen: 0, ...rest },
  apply: ({ state }) => ({ state: state + by, change: by }),
});
const undo = (id, entry) =>
  undoing(id, entry, (state, change) => ({ state: state - (change ?? 0), change: -(change ?? 0) }));
const enter = (book, ...intents) =>
  intents.reduce((all, intent) => entered(all, intent, (id) => id === "kept") ?? all, book);

test("a second answer to one key adds nothing", () => {
  expect(enter(EMPTY, adding("a", 3, { key: "k" }), adding("b", 5, { key: "k" })).state).toBe(3);
});

test("an undo is a further entry, counts once, and reopens the key to new answers only", () => {
  const answered = enter(EMPTY, adding("a", 3, { key: "k" }), adding("later", 10));
  const undone = enter(answered, undo("u1", answered.record[0]), undo("u2", answered.record[0]));
  expect([undone.state, undone.record.length, historyOf(undone.record, "k")]).toEqual([
    10,
    3,
    { standing: null, undos: 1 },
  ]);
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
  const { record } = enter(
    EMPTY,
    adding("a", 1, { message: "kept" }),
    adding("b", 1, { message: "deleted" }),
    adding("c", 1),
    ...filler,
  );
  expect(record.map(({ id }) => id)).toEqual(["a", ...filler.map(({ id }) => id)]);
});

describe("looking for one's own entry", () => {
  const filler = (count) => Array.from({ length: count }, (_, index) => adding(`f${index}`, 1));
  const look = ({ record }, intent, last) => lookFor(record, intent, last, (id) => id === "kept");

  test("one that is missing while it is recent was overwritten", () => {
    expect(look(enter(EMPTY, ...filler(3)), adding("a", 1), { n: 2, yielded: false })).toBe("overwritten");
  });

  test("one that a slow write moved to an earlier place is not applied again when it is pruned from there", () => {
    const mine = adding("a", 1);
    const stale = enter(EMPTY, mine);
    const sighting = look(stale, mine, { n: 4, yielded: false });
    expect(look(enter(stale, ...filler(KEPT_ENTRIES)), mine, sighting)).toBe("pruned");
  });

  test("one that lost to a rival returns if the rival is overwritten, but not if the rival is pruned", () => {
    const answer = (id, message) => adding(id, 1, { key: "k", message });
    for (const [message, later, verdict] of [
      ["kept", () => EMPTY, "overwritten"],
      ["deleted", (book) => enter(book, ...filler(KEPT_ENTRIES)), "pruned"],
    ]) {
      const book = enter(EMPTY, answer("rival", message));
      const sighting = look(book, answer("mine", message), { n: 4, yielded: false });
      expect(look(later(book), answer("mine", message), sighting)).toBe(verdict);
    }
  });
});
