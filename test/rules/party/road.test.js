import fc from "fast-check";
import { expect, test } from "vitest";
import { trainingWithin } from "../../../src/rules/advancement/typed-training.ts";
import { coinKg } from "../../../src/rules/party/coin.ts";
import { costOfDays, drawnFrom, mealsFor } from "../../../src/rules/party/road.ts";

const SEEDED = { seed: 17, numRuns: 300 };
const scores = (str, dex, tou, int) => ({ str, dex, tou, int });

test("own rations go first, and the stash feeds whoever has run out, day by day", () => {
  expect(mealsFor(30, [30, 10, 0], 21)).toEqual([
    { own: 30, common: 0, short: 0 },
    { own: 10, common: 6, short: 14 },
    { own: 0, common: 15, short: 15 },
  ]);
  expect(mealsFor(3, [5, 0], 100)).toEqual([
    { own: 3, common: 0, short: 0 },
    { own: 0, common: 3, short: 0 },
  ]);
});

test("a stretch of days eats what the same days would, one meal at a time", () => {
  const count = fc.nat(40);
  const isAsPlayed = (days, carried, common) => {
    const meals = carried.map(() => ({ own: 0, common: 0, short: 0 }));
    for (let day = 0, left = common; day < days; day++) {
      for (const [index, meal] of meals.entries())
        meal[day < carried[index] ? "own" : left-- > 0 ? "common" : "short"]++;
    }
    expect(mealsFor(days, carried, common)).toEqual(meals);
  };
  fc.assert(fc.property(count, fc.array(count, { maxLength: 6 }), count, isAsPlayed), SEEDED);
});

test("stacks are emptied in order", () => {
  expect(drawnFrom([3, 0, 5, 2], 6)).toEqual([3, 0, 3, 0]);
});

test("drugs are paid by the day, to the cent", () => {
  expect([costOfDays(10_000, 30), costOfDays(10_000, 7)]).toEqual([10_000, 2333.33]);
});

test("a hundred gold pieces weigh a kilogram", () => {
  expect([coinKg(100), coinKg(10_000)]).toEqual([0.01, 1]);
});

test("a first-level sapien typed from paper has nine points of training to lose", () => {
  expect(trainingWithin(scores(8, 3, 6, 0), scores(0, 0, 0, 0), 8)).toEqual(scores(4, 2, 3, 0));
});

test("typed totals that the base points explain hold no training", () => {
  expect(trainingWithin(scores(4, 3, 2, -1), scores(0, 0, 0, 0), 8)).toEqual(scores(0, 0, 0, 0));
});

test("with the base points given, what was typed above them is training, up to the species' cap", () => {
  expect(trainingWithin(scores(4, 10, -2, 0), scores(4, 2, 2, 0), 8)).toEqual(scores(4, 8, 0, 0));
});
