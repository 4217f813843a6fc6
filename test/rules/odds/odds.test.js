import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { rules } from "../all.js";
import { AIMS, powersWorthUsing, prospectsOf, rankTactics } from "../../../src/rules/odds/advice.ts";
import { seededDice } from "../../../src/rules/odds/simulation/seeded-dice.ts";
import { duelists, expectWithinError, playedBlow } from "./played-fight.js";

const { attackOdds, d20Chance, duelOdds } = rules;
const check = (property, numRuns = 100) => fc.assert(property, { seed: 7, numRuns });
const bandit = { accuracy: 5, power: 10, armor: 8, hp: 10, tou: 0, dp: 0 };

afterEach(() => rules.useTables({}));

describe("the odds of an attack", () => {
  test("a d20 has no automatic hit or miss", () => {
    expect([-3, 1, 2, 11, 20, 21].map(d20Chance)).toEqual([1, 1, 0.95, 0.5, 0.05, 0]);
  });

  test("needing 8 with 2D10 against armor 8, ten faces hit plainly and three double", () => {
    const odds = attackOdds({ needed: 8, power: 10, armor: 8 });
    expect(odds).toEqual({ hit: 0.65, critical: 0.15, meanDamage: expect.closeTo((10 * 4.2 + 3 * 14.4) / 20, 12) });
  });

  test("a blow at half power is never critical, and its halves round to even", () => {
    expect(attackOdds({ needed: -20, power: 5, powerFactor: 0.5 })).toEqual({
      hit: 1,
      critical: 0,
      meanDamage: expect.closeTo(2.7, 12),
    });
  });

  test("a shield caps criticals at double", () => {
    expect(attackOdds({ needed: -40, power: 5, target: "shield" }).meanDamage).toBeCloseTo(11, 12);
    expect(attackOdds({ needed: -40, power: 5 }).meanDamage).toBeCloseTo(176, 10);
  });

  test("they follow the group's tables", () => {
    rules.useTables({ damage: [{ power: 10, roll: "7" }], criticals: [] });
    expect(attackOdds({ needed: 1, power: 10 })).toEqual({ hit: 1, critical: 0, meanDamage: 7 });
  });

  test.each([
    [{ needed: NaN }, /needed/],
    [{ needed: "8", powerFactor: 0.5 }, /needed/],
    [{ power: undefined }, /power/],
    [{ armor: -1 }, /armor/],
    [{ powerFactor: 0.3 }, /powerFactor/],
    [{ needed: 30, powerFactor: 0.5, target: "slime" }, /target/],
  ])("%o is refused by name", (wrong, message) => {
    expect(() => attackOdds({ needed: 8, power: 10, ...wrong })).toThrow(message);
  });

  test("they agree with blows that are rolled and taken as in play", () => {
    const die = seededDice(1);
    check(
      fc.property(duelists, duelists, fc.integer({ min: -15, max: 21 }), (attacker, defender, needed) => {
        const odds = attackOdds({ ...defender, needed, power: attacker.power, powerFactor: attacker.powerFactor });
        const health = { hp: { value: 1e6, max: 1e6 }, dp: { value: 0, max: 0 }, wounds: [], recoveredAt: null };
        const blows = Array.from({ length: 1500 }, () => playedBlow({ attacker, defender, needed, health, die }));
        expectWithinError(
          blows.map(({ hit }) => hit),
          odds.hit,
        );
        expectWithinError(
          blows.map(({ factor }) => factor > 1),
          odds.critical,
        );
        expectWithinError(
          blows.map(({ health }) => 1e6 - health.hp.value),
          odds.meanDamage,
        );
      }),
      25,
    );
  });
});

describe("an exact duel", () => {
  test("with one hit point each and sure blows, the first to strike wins unless the other stays conscious", () => {
    const glass = { accuracy: 0, power: 1, armor: 0, hp: 1, tou: 0, dp: 0, adjustment: 10 };
    rules.useTables({ criticals: [] });
    const alone = (15 / 36) * (190 / 400);
    const odds = duelOdds(glass, glass);
    expect(odds).toEqual({
      a: expect.closeTo(alone, 12),
      b: expect.closeTo(alone, 12),
      both: expect.closeTo(1 - 2 * alone, 12),
      stalemate: 0,
    });
  });

  test("two who cannot pierce each other's armor are in stalemate", () => {
    const turtle = { ...bandit, armor: 20, dp: 3 };
    expect(duelOdds(turtle, turtle)).toEqual({ a: 0, b: 0, both: 0, stalemate: 1 });
  });

  test("one who cannot be hit wins in the end", () => {
    expect(duelOdds({ ...bandit, accuracy: 25 }, { ...bandit, dp: 9 })).toEqual({
      a: expect.closeTo(1, 12),
      b: 0,
      both: 0,
      stalemate: 0,
    });
  });

  test("the four endings add up to one, and swapping the duelists swaps their chances", () => {
    check(
      fc.property(duelists, duelists, (a, b) => {
        const [odds, swapped] = [duelOdds(a, b), duelOdds(b, a)];
        expect(odds.a + odds.b + odds.both + odds.stalemate).toBeCloseTo(1, 10);
        expect(swapped.b).toBeCloseTo(odds.a, 10);
        expect(swapped.both).toBeCloseTo(odds.both, 10);
      }),
    );
  });

  test("two of level 20 are within the limit, however they dodge, and so is a demon", () => {
    const hero = { accuracy: 35, power: 25, armor: 14, hp: 25, tou: 15, dp: 50 };
    for (const dodges of ["hurt", "wound"]) {
      const { a, b } = duelOdds({ ...hero, dodges }, { ...hero, dodges });
      expect(a).toBeCloseTo(b, 10);
      expect(a).toBeGreaterThan(0.4);
    }
    expect(duelOdds(hero, { ...hero, hp: 400 }).b).toBeGreaterThan(0.9);
  });

  test.each([
    [{ hp: 1e9 }, /b\.hp and b\.dp give more than the 2000 states/],
    [{ dp: 1e9 }, /b\.hp and b\.dp give more than the 2000 states/],
    [{ hp: 0 }, /b\.hp/],
    [{ dp: -1 }, /b\.dp/],
    [{ tou: undefined }, /b\.tou/],
    [{ accuracy: NaN }, /b\.accuracy/],
    [{ dodges: "ask" }, /b\.dodges/],
  ])("%o is refused by name", (wrong, message) => {
    expect(() => duelOdds(bandit, { ...bandit, ...wrong })).toThrow(message);
  });
});

describe("advice", () => {
  const quarry = { armor: 8, coverPercent: 100, shield: 0, hp: 10, dp: 0, target: "creature", massKg: 60 };
  const mixes = (toHit, power) =>
    [1, 2, 3, 4].flatMap((formidability) =>
      rules.POWER_FACTORS.map((powerFactor) => ({
        formidability,
        powerFactor,
        power,
        needed: toHit({ formidability, powerFactor }).needed,
      })),
    );
  const ambush = mixes((blow) => rules.surpriseToHit({ ...blow, dazerLevel: 1 }), 10);

  test("a sentry with one dodging point is best wounded by a blow of formidability 2", () => {
    expect(rankTactics(ambush, { ...quarry, dp: 1 }, "wound")[0]).toMatchObject({ formidability: 2, powerFactor: 1 });
    expect(rankTactics(ambush, quarry, "wound")[0]).toMatchObject({ formidability: 1, powerFactor: 1 });
  });

  test("dodging points are best drained by light, formidable blows", () => {
    const even = mixes((blow) => rules.meleeToHit({ ...blow, attackerAccuracy: 9, defenderAccuracy: 9 }), 30);
    const [best] = rankTactics(even, { ...quarry, armor: 0, dp: 20 }, "drain");
    expect(best).toMatchObject({ powerFactor: 0.25, prospects: { drain: expect.closeTo(1.5, 12), damage: 0 } });
  });

  test("a lower power is advised when its steadier roll is the surer wound", () => {
    const [best] = rankTactics(
      [{ formidability: 1, powerFactor: 1, power: 10, needed: 11 }],
      { ...quarry, armor: 0, hp: 5 },
      "wound",
    );
    expect(best).toMatchObject({ power: 9, lowered: true, prospects: { wound: expect.closeTo(0.5, 12) } });
    expect(powersWorthUsing(15).filter((power) => power >= 5)).toEqual([15, 14]);
  });

  test("no legal blow, at any power, does better than the first advised", () => {
    check(
      fc.property(duelists, duelists, fc.constantFrom(...AIMS), (attacker, defender, aim) => {
        const all = mixes(
          (blow) =>
            rules.meleeToHit({ ...blow, attackerAccuracy: attacker.accuracy, defenderAccuracy: defender.accuracy }),
          attacker.power,
        );
        const known = {
          ...quarry,
          armor: defender.armor,
          hp: defender.hp,
          dp: defender.dp,
          coverPercent: defender.coverPercent,
        };
        const scores = all.flatMap((tactic) =>
          Array.from(
            { length: attacker.power },
            (_, less) => prospectsOf({ ...tactic, power: attacker.power - less }, known)[aim],
          ),
        );
        expect(rankTactics(all, known, aim)[0].prospects[aim]).toBeCloseTo(Math.max(...scores), 8);
      }),
      25,
    );
  });
});
