import fc from "fast-check";
import { expect, test } from "vitest";
import {
  accountFrom,
  corrected,
  isGone,
  KEPT_WRITES,
  oldLines,
  overdrawers,
  PURSE,
} from "../../../src/rules/goods/account.ts";
import { countsFor } from "../../../src/rules/goods/holdings.ts";

const SEEDED = { seed: 17, numRuns: 200 };
const tally = (count) => ({ count, spent: 0, n: 0, includes: [] });
const line = (id, n, by, more) => ({ id, key: id, n, counts: [{ itemId: PURSE, by, ...more }] });
const cancel = (id, n) => ({ id: `${id}-cancel`, key: `c${id}`, n, counts: [], cancels: id, reason: { key: "why" } });
const account = (lines, sealed) => accountFrom(lines, [], sealed);
const thing = (name, system) => ({ name, type: "gear", system: { quantity: 1, ...system }, effects: [], flags: {} });
const holdings = (source, quantity) => ({
  name: "Ann",
  dollars: 5,
  items: new Map([["a", { source, quantity }]]),
  spares: new Map(),
});

test("whichever older purse a slow write puts back, and in whatever order lines are stored, the sum is the same", () => {
  const gains = fc.array(fc.tuple(fc.integer({ min: -999, max: 999 }), fc.boolean(), fc.boolean(), fc.nat()), {
    maxLength: 30,
  });
  fc.assert(
    fc.property(gains, (all) => {
      const lines = all.map(([cents, isSeen, isCancelled, place], n) => ({
        ...line(`g${n}`, n >> 1, cents / 100),
        isSeen,
        isCancelled,
        place,
      }));
      const slow = corrected(account(lines.filter(({ isSeen }) => isSeen)), PURSE, tally(10));
      const cancels = lines.filter(({ isCancelled }) => isCancelled).map(({ id }) => cancel(id, 99));
      const stored = account([...cancels, ...lines.toSorted((a, b) => a.place - b.place)]);
      const mended = corrected(stored, PURSE, slow);
      const cents = all.reduce((total, [by, , isCancelled]) => total + (isCancelled ? 0 : by), 1000);
      expect(Math.round(mended.count * 100) + 0).toBe(cents);
      expect(corrected(stored, PURSE, mended)).toBe(mended);
    }),
    SEEDED,
  );
});

test("a line that two clients write counts once, and the same one counts whichever is stored first", () => {
  const rivals = [
    { ...line("meal", 1, -5), key: "ka" },
    { ...line("meal", 1, -7), key: "kb" },
  ];
  for (const stored of [rivals, rivals.toReversed()])
    expect(corrected(account(stored), PURSE, tally(10)).count).toBe(5);
});

test("two spendings of the same coin overdraw the purse, until either is cancelled", () => {
  const lines = [line("gift", 1, -15), line("wage", 1, 1), line("meal", 1, -10)];
  const blamed = (...more) => {
    const stored = account([...lines, ...more]);
    return overdrawers(stored, PURSE, corrected(stored, PURSE, tally(20)), 100).map(({ id }) => id);
  };
  expect([blamed(), blamed(cancel("gift", 2)), blamed(cancel("meal", 2))]).toEqual([["gift", "meal"], [], []]);
});

test("a shot that is in the tally before it is in the account is counted once", () => {
  const shot = { count: 9, spent: 1, n: 0, includes: ["card"] };
  const between = corrected(account([line("gift", 1, 5)]), PURSE, shot);
  const after = corrected(account([line("gift", 1, 5), line("card", 2, -1, { spent: 1 })]), PURSE, between);
  expect([between.count, after.count, after.spent]).toEqual([14, 14, 1]);
});

test("lines from before an import count for nothing, even if the file includes them or they are cancelled", () => {
  const lines = [line("a", 1, -5), line("b", 2, -1), cancel("a", 4), line("c", 4, 2)];
  expect(corrected(account(lines, 3), PURSE, { ...tally(50), includes: ["a"] }).count).toBe(52);
});

test("an item goes when its last piece is handed over or its arrival is cancelled, and stays when it is eaten", () => {
  const gone = (...lines) => isGone(account(lines), PURSE, tally(0));
  expect(gone(line("gift", 1, -2, { removes: true }))).toBe(true);
  expect(gone(line("buy", 1, 2, { creates: true }), cancel("buy", 2))).toBe(true);
  expect(gone(line("buy", 1, 2, { creates: true }), line("meal", 2, -2))).toBe(false);
});

test("old lines are dropped, shots push out neither meals nor deals, and a deal is as old as its latest line", () => {
  const many = (name, more) =>
    Array.from({ length: KEPT_WRITES + 1 }, (_, at) => ({ ...line(`${name}${at}`, at + 2, -1), ...more(at) }));
  const old = (...lines) => oldLines(account(lines)).map(({ id }) => id);
  const offer = { ...line("offer", 1, -1), deal: { id: "offer" } };
  expect(old(offer, { ...line("meal", 1, -1), key: "k" }, ...many("shot", () => ({})))).toEqual(["shot0"]);
  const deals = many("deal", (at) => ({ deal: { id: at } }));
  expect(old(offer, ...deals)).toEqual(["offer", "deal0"]);
  expect(old(offer, ...deals, { ...offer, id: "close", key: "close", n: 99 })).toEqual(["deal0", "deal1"]);
});

test("a line is dropped together with its cancel and its rival, or one of them would count again", () => {
  const meals = Array.from({ length: KEPT_WRITES }, (_, at) => ({ ...line(`meal${at}`, at + 3, -1), key: `k${at}` }));
  const old = (...lines) => oldLines(account([...lines, ...meals])).map(({ key }) => key);
  expect(old(line("shot", 1, -1), cancel("shot", 2))).toEqual([]);
  const dose = (key, n) => ({ ...line("dose", n, -1), key });
  expect([old(dose("ka", 1), dose("kb", 3)), old(dose("ka", 1), dose("kb", 2))]).toEqual([[], ["ka", "kb"]]);
});

test("a change is refused by its cause, and what arrives joins its like", () => {
  const ann = holdings(thing("Dart", { spent: 2 }), 3);
  const change = (items, dollars) => countsFor(ann, { items, dollars }, () => "new");
  expect(() => change([{ itemId: "a", by: -4 }])).toThrow("tooFew");
  expect(() => change([], -5.01)).toThrow("tooPoor");
  expect(() => change([{ itemId: "a", by: 1e6 }])).toThrow("tooMany");
  expect(() => change([{ itemId: "b", by: -1 }])).toThrow("gone");
  const arrived = change([
    { source: thing("Dart", { spent: 0 }), by: 2 },
    { source: thing("Rope"), by: 1 },
  ]);
  expect(arrived.map(({ itemId }) => [itemId, ann.items.get(itemId).quantity])).toEqual([
    ["a", 5],
    ["new", 1],
  ]);
});

test("an item that is gone comes back from its spare, under its old id", () => {
  const ann = { ...holdings(thing("Dart"), 1), spares: new Map([["b", { source: thing("Rope") }]]) };
  const back = (itemId) => countsFor(ann, { items: [{ itemId, by: 2 }] }, () => "new");
  expect(back("b")).toMatchObject([{ itemId: "b", by: 2, creates: true }]);
  expect(ann.items.get("b")).toEqual({ source: thing("Rope"), quantity: 2 });
  expect(() => countsFor({ ...ann, items: new Map() }, { items: [{ itemId: "b", by: -1 }] })).toThrow("Rope");
  expect(() => back("c")).toThrow("itemGone");
});
