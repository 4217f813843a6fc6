import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { needsDecimal, percentileOf } from "../../../src/rules/dice/percentile.ts";
import { diceSpread } from "../../../src/rules/dice/spread.ts";
import { challengeChance, challengeDice } from "../../../src/rules/dice/challenge.ts";
import { normalFactor } from "../../../src/rules/dice/normal.ts";
import { d20Chance } from "../../../src/rules/odds/dice-odds.ts";
import { ruleTables } from "../../../src/rules/table.ts";
import "../../../src/rules/tables/all.ts";

const faces = (count) => Array.from({ length: count }, (_, index) => index + 1);

describe("the spread of dice", () => {
  test("6 or more on a d20 is three chances in four", () => expect(d20Chance(6)).toBe(0.75));

  test("6D10 and 6d10 both average 33, and the sum is the steadier by the root of six", () => {
    const [multiplied, summed] = [diceSpread(1, 10, 6), diceSpread(6, 10)];
    expect([multiplied.mean, summed.mean]).toEqual([33, 33]);
    expect(multiplied.deviation / summed.deviation).toBeCloseTo(Math.sqrt(6));
  });

  test("six faces of a d10 lie within one deviation", () => {
    const { mean, deviation } = diceSpread(1, 10);
    expect(faces(10).filter((face) => Math.abs(face - mean) <= deviation)).toHaveLength(6);
  });

  test("10d10 has a mean of 55 and a deviation of 9.08", () => {
    expect(diceSpread(10, 10)).toEqual({ mean: 55, deviation: expect.closeTo(9.08) });
  });
});

describe("the one-sided normal roll", () => {
  test("36 on a deviation of 30 is a wind of 12", () => expect(30 * normalFactor(36)).toBe(12));

  test.each([
    [2, 20],
    [3, 200],
    [4, 10_000],
  ])("%i deviations come once in %i rolls", (factor, once) => {
    const rolls = Array.from({ length: 10_000 }, (_, index) => index / 100);
    expect(rolls.filter((roll) => normalFactor(roll) >= factor)).toHaveLength(10_000 / once);
  });

  test("every row is within half a percentile of the normal curve", () => {
    const step = 0.001;
    const within = (factor) =>
      faces(Math.round(factor / step)).reduce((area, i) => area + Math.exp(-(((i - 0.5) * step) ** 2) / 2), 0) *
      step *
      Math.sqrt(2 / Math.PI);
    for (const { percentile, factor } of ruleTables.get("normal").rows)
      expect(Math.abs(100 * within(factor) - percentile)).toBeLessThan(0.5);
  });

  test("99 takes a decimal, and another after each 9", () => {
    expect([[98], [9], [99], [99, 9], [99, 9, 10], [100]].map(needsDecimal)).toEqual([
      false,
      false,
      true,
      true,
      false,
      false,
    ]);
    expect([[36], [99, 9, 4], [99, 10], [100]].map(percentileOf)).toEqual([36, 99.94, 99, 0]);
  });

  test("a run of nines ends, under 100", () => {
    const dice = [99];
    while (needsDecimal(dice)) dice.push(9);
    expect(percentileOf(dice)).toBeLessThan(100);
  });
});

describe("challenge rolls", () => {
  test("75% is a d6 against a d4, and 25% a d4 against a d10", () => {
    expect(challengeDice(75)).toEqual({ challenger: 6, defender: 4, chance: 0.75 });
    expect(challengeDice(25)).toEqual({ challenger: 4, defender: 10, chance: 0.25 });
  });

  test("the chance is that of counting every pair of faces, with ties to the challenger", () => {
    const die = fc.integer({ min: 1, max: 30 });
    const counted = fc.property(die, die, (challenger, defender) => {
      const wins = faces(challenger).flatMap((a) => faces(defender).filter((b) => a >= b));
      expect(challengeChance({ challenger, defender })).toBeCloseTo(wins.length / challenger / defender, 12);
    });
    fc.assert(counted, { seed: 1 });
  });

  test("every wanted chance is met within five points", () => {
    for (const percent of faces(99))
      expect(Math.abs(100 * challengeDice(percent).chance - percent)).toBeLessThanOrEqual(5);
  });

  test("nonsense is refused by name", () => {
    expect(() => challengeDice(NaN)).toThrow("percent");
    expect(() => normalFactor(101)).toThrow("percentile");
  });
});
