import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { opposedPoolOdds, poolChance, poolOdds } from "../../../src/rules/pool/chances.ts";
import { againstDifficulty, poolFormula, readPool, rollSuccesses, typedPool } from "../../../src/rules/pool/pool.ts";

const seeded = { seed: 1992, numRuns: 60 };
const pools = (max) => fc.record({ attribute: fc.nat(max), skill: fc.nat(max), subSkill: fc.nat(max) });

function countSuccesses({ attribute = [], skill = [], subSkill = [] }) {
  const faces = [...attribute, ...skill, ...subSkill];
  return rollSuccesses({ attribute: attribute.length, skill: skill.length, subSkill: subSkill.length }, () =>
    faces.shift(),
  );
}

describe("counting successes", () => {
  test("Bullet's leap scores one success, short of the two needed", () => {
    expect(countSuccesses({ attribute: [5, 6, 2], skill: [2] })).toBe(1);
    expect(againstDifficulty(1, 2)).toBe("nearMiss");
  });

  test("Niobe's leap on Dexterity alone scores just the two needed", () => {
    expect(countSuccesses({ attribute: [5, 3, 6, 2, 1, 6] })).toBe(2);
    expect(againstDifficulty(2, 2)).toBe("success");
  });

  test("on Bullet's climb a five counts on a skill die and not on an attribute die", () => {
    expect(countSuccesses({ attribute: [2, 5, 4], skill: [3, 5] })).toBe(1);
  });

  test.each([
    ["attribute", [6]],
    ["skill", [5, 6]],
    ["subSkill", [4, 5, 6]],
  ])("a die of the %s tier succeeds on %j", (tier, faces) => {
    expect([1, 2, 3, 4, 5, 6].filter((face) => countSuccesses({ [tier]: [face] }))).toEqual(faces);
  });

  test("no success at all is a plain failure", () => expect(againstDifficulty(0, 1)).toBe("failure"));
});

describe("reading a pool", () => {
  test.each(["3@6+1@3", "3@6, 1@3", " 1@3 + 2@6,1@6 "])("%j is three attribute dice and a skill die", (typed) => {
    expect(readPool(typed)).toEqual({ attribute: 3, skill: 1, subSkill: 0 });
  });

  test("a pool reads back from its own formula", () => {
    fc.assert(
      fc.property(pools(300), (pool) => void expect(readPool(poolFormula(pool))).toEqual(pool)),
      seeded,
    );
  });

  test.each([
    ["3@5", /6, 3 or 2/, "poolChance"],
    ["-3@6", /negative/, "poolNegative"],
    ["3@6 - 1@3", /negative/, "poolNegative"],
    ["3@6, −1@3", /negative/, "poolNegative"],
    ["1001@6", /at most 1000/, "tooManyDice"],
    ["600@6+401@2", /at most 1000/, "tooManyDice"],
    ["", /written like/, "unreadable"],
    ["3d6", /written like/, "unreadable"],
    ["1.5@6", /written like/, "unreadable"],
    ["1@6+".repeat(600), /too long/, "formulaLength"],
  ])("bad pool %# is refused with its cause", (typed, cause, key) => {
    expect(() => poolOdds(typed)).toThrow(/^pool /);
    expect(() => poolOdds(typed)).toThrow(cause);
    expect(() => typedPool(typed)).toThrow(key);
  });

  test.each([[undefined], [null], [7], [{}], [{ skill: -1 }], [{ attribute: NaN }]])("%j is no pool", (given) => {
    expect(() => poolOdds(given)).toThrow(/^pool/);
  });
});

describe("exact chances", () => {
  test("they equal a count of every way that the dice can fall", () => {
    const matchesCount = (pool) => {
      const dice = pool.attribute + pool.skill + pool.subSkill;
      const ways = Array(dice + 1).fill(0);
      for (let fall = 0; fall < 6 ** dice; fall++) {
        let place = 0;
        ways[rollSuccesses(pool, () => (Math.floor(fall / 6 ** place++) % 6) + 1)]++;
      }
      expect(poolOdds(pool)).toEqual(ways.map((count) => expect.closeTo(count / 6 ** dice, 12)));
    };
    fc.assert(fc.property(pools(2), matchesCount), { ...seeded, numRuns: 15 });
  });

  test("an average Willpower passes 91 times in 216", () => expect(poolChance("3@6", 1)).toBeCloseTo(91 / 216, 12));

  test("the largest pool still adds up to one, around its mean", () => {
    const odds = poolOdds("600@6+300@3+100@2");
    expect(odds.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10);
    expect(odds.reduce((sum, chance, successes) => sum + chance * successes, 0)).toBeCloseTo(250, 8);
  });

  test("more successes than dice cannot happen", () => expect(poolChance("2@2", 3)).toBe(0));

  test("one sub-skill die beats one attribute die five times in twelve", () => {
    const [win, tie, lose] = [5 / 12, 1 / 2, 1 / 12].map((chance) => expect.closeTo(chance, 12));
    expect(opposedPoolOdds("1@2", "1@6")).toEqual({ win, tie, lose });
  });

  test("one side's win is the other's loss, and nothing else can happen", () => {
    const mirrors = (one, other) => {
      const { win, tie, lose } = opposedPoolOdds(one, other);
      expect(win + tie + lose).toBeCloseTo(1, 10);
      expect(opposedPoolOdds(other, one).lose).toBeCloseTo(win, 10);
    };
    fc.assert(fc.property(pools(8), pools(8), mirrors), seeded);
  });
});
