import fc from "fast-check";
import { expect, test } from "vitest";
import { arrearsOf, isBeyondMending, PAGE_LENGTH, pageOf, readBook, spentPage } from "../../../src/rules/trade/book.ts";
import { nextStage } from "../../../src/rules/trade/deal.ts";
import { handOver, takeIn } from "../../../src/rules/trade/holdings.ts";
import { askingPrice, sharesOf, usedPrice } from "../../../src/rules/trade/prices.ts";

const SEEDED = { seed: 17, numRuns: 200 };
const cents = (dollars) => Math.round(dollars * 100);
const thing = (name, system = {}) => ({
  name,
  type: "gear",
  system: { quantity: 1, ...system },
  effects: [],
  flags: {},
});

/** Pages that hold `[n, change]` pairs, written in that order. */
function pagesOf(writes) {
  const pages = {};
  for (const [at, [n, change]] of writes.entries()) {
    (pages[pageOf(n)] ??= {})[`k${at}`] = JSON.stringify({ n, moves: [{ deal: `d${at}`, stage: "close", change }] });
  }
  return pages;
}
const paying = (dollars) => ({ dollars, counts: [] });
const run = (from, to) => Array.from({ length: to - from }, (_, at) => [from + at, paying(1)]);

test("shares are even to the cent, and add up to the whole", () => {
  expect(sharesOf(100, 3)).toEqual([33.34, 33.33, 33.33]);
  expect(sharesOf(0.02, 3)).toEqual([0.01, 0.01, 0]);
  fc.assert(
    fc.property(fc.nat(1e12), fc.integer({ min: 1, max: 30 }), (whole, sharers) => {
      const shares = sharesOf(whole / 100, sharers).map(cents);
      expect(shares.reduce((a, b) => a + b)).toBe(whole);
      expect(shares[0] - shares.at(-1)).toBeLessThanOrEqual(1);
    }),
    SEEDED,
  );
});

test("a shop rounds its prices up and its offers down", () => {
  expect([askingPrice(1500, 20), askingPrice(0.07, 0), askingPrice(0.03, 10), askingPrice(5, -100)]).toEqual([
    1800, 0.07, 0.04, 0,
  ]);
  expect([usedPrice(1500, 50), usedPrice(0.29, 100), usedPrice(0.03, 50)]).toEqual([750, 0.29, 0.01]);
});

test("of two entries with one number, the first to be written counts", () => {
  const book = readBook(
    pagesOf([
      [0, paying(-5)],
      [0, paying(-7)],
      [1, paying(2)],
    ]),
  );
  expect([book.next, arrearsOf(book, { count: 10, lacks: 0 }, () => undefined).dollars]).toEqual([2, 7]);
});

test("whichever older purse a slow write puts back, the book brings it to the same sum", () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 1, maxLength: 50 }),
      fc.nat(),
      (gains, pick) => {
        const book = readBook(pagesOf(gains.map((gain, n) => [n, paying(gain / 100)])));
        const upTo = (n) => gains.slice(0, n).reduce((a, b) => a + b, 0) / 100;
        const lacks = pick % gains.length;
        expect(arrearsOf(book, { count: upTo(lacks), lacks }, () => undefined).dollars).toBe(upTo(gains.length));
      },
    ),
    SEEDED,
  );
});

test("an item that a slow write brings back is removed again, and one that was thrown away is not made again", () => {
  const count = (by, removes) => ({ dollars: 0, counts: [{ itemId: "a", by, removes, source: thing("Potion") }] });
  const due = (writes, done, tally) => {
    const pages = pagesOf(writes);
    pages.p0.done = done;
    return arrearsOf(readBook(pages), { count: 0, lacks: 0 }, () => tally).items.get("a");
  };
  expect(
    due(
      [
        [0, count(2)],
        [1, count(-2, true)],
      ],
      2,
      { count: 2, lacks: 1 },
    ),
  ).toMatchObject({ isGone: true });
  expect(due([[0, count(2)]], 0)).toMatchObject({ quantity: 2, isGone: false });
  expect(due([[0, count(2)]], 1)).toBeUndefined();
});

test("a book tears out its oldest page unless a deal on it is open, and a late entry for a torn page is void", () => {
  const long = readBook(pagesOf(run(0, 4 * PAGE_LENGTH + 1)));
  expect(spentPage(long, () => false)).toBe("p0");
  expect(spentPage(long, ({ deal }) => deal === "d3")).toBeUndefined();
  expect(spentPage(readBook(pagesOf(run(0, 4 * PAGE_LENGTH))), () => false)).toBeUndefined();
  const late = readBook(pagesOf([...run(PAGE_LENGTH, 30), [PAGE_LENGTH - 1, paying(1000)]]));
  expect([late.entries[0].n, late.next, spentPage(late, () => true)]).toEqual([PAGE_LENGTH, 30, "p0"]);
});

test("an offer that is withdrawn as it is taken up goes one way only", () => {
  const stage = (...moves) => Object.fromEntries(moves.map((name) => [name, {}]));
  expect(nextStage(stage("offer", "recall"), stage())).toBe("close");
  expect(nextStage(stage("offer"), stage("claim"))).toBe("accept");
  expect(nextStage(stage("offer", "recall"), stage("claim"))).toBe("refuse");
  expect(nextStage(stage("offer", "close"), stage("claim"))).toBeNull();
});

test("part of a stack moves and joins its like, and thrown weapons that lie about stay their owner's", () => {
  const holdings = (source, quantity) => ({ name: "Ann", dollars: 5, items: new Map([["a", { source, quantity }]]) });
  const lots = (quantity) => ({ dollars: 0, lots: [{ itemId: "a", name: "Dart", quantity }] });
  const [giver, taker] = [holdings(thing("Dart", { spent: 2 }), 3), holdings(thing("Dart", { spent: 0 }), 1)];
  expect(() => handOver(giver, lots(4))).toThrow("tooFew");
  expect(() => handOver(giver, { dollars: 5.01, lots: [] })).toThrow("tooPoor");
  takeIn(taker, handOver(giver, lots(3)), { stacks: () => true });
  expect([giver, taker].map(({ items }) => items.get("a").quantity)).toEqual([0, 4]);
  expect(() => handOver(giver, lots(1))).toThrow("gone");
});

test("a count from before the book's first page gives way to a later one, unless an export was restored", () => {
  const book = readBook(pagesOf(run(20, 90)));
  const wentBack = (lacks, before) => isBeyondMending(book, { count: 1, lacks }, { count: 0, ...before });
  expect([wentBack(5, { lacks: 90 }), wentBack(5, { lacks: 8, isGone: true })]).toEqual([true, true]);
  expect([wentBack(20, { lacks: 90 }), wentBack(5, { lacks: 5 })]).toEqual([false, false]);
  expect([wentBack(5, { lacks: 91 }), wentBack(5, { lacks: 90, isGone: true })]).toEqual([false, false]);
});
