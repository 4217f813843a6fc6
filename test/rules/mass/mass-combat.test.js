import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { missileToHit } from "../../../src/rules/attack/missiles.ts";
import * as moves from "../../../src/rules/mass/battle.ts";
import {
  awaitsPursuit,
  EMPTY_FIELD,
  facingsOf,
  forceOf,
  inPlay,
  unitSoldiers,
  yieldable,
} from "../../../src/rules/mass/battlefield.ts";
import { scaledLosses, unitsDestroyed, volleyChance } from "../../../src/rules/mass/casualties.ts";
import { averageHits, downingChance, expectedHits, hitFactors, luckyHits } from "../../../src/rules/mass/volley.ts";
import { ruleTables, useTables } from "../../../src/rules/table.ts";
import { layoutOf } from "../../../src/rules/tables/layout.ts";
import { readTable } from "../../../src/rules/tables/read.ts";

const army = (id, soldiers, rest) => ({
  id,
  name: id,
  alias: id,
  soldiers,
  strength: 1,
  discipline: 1,
  givesWayTo: null,
  ...rest,
});

function battle(...pairs) {
  const field = structuredClone(EMPTY_FIELD);
  for (const pair of pairs) moves.openFront(field, ...pair);
  return field;
}

const fight = (field, ...dice) => moves.fightRound(field, dice).map(({ key }) => key);
const sides = (field, id) => facingsOf(field, id).map((facing) => inPlay(field, facing));
const lost = ({ forces }) => forces.map((force) => force.lost);

afterEach(() => useTables({}));

describe("the military method", () => {
  test("100 units of strength 4.5 and discipline 1.4 destroy 6.3 to 63, and plain ones 1 to 10", () => {
    const range = (strength, discipline) =>
      [1, 10].map((die) => unitsDestroyed({ die, strength, discipline, engagement: 100 }));
    expect(range(4.5, 1.4)).toEqual([6.3, 63]);
    expect(range(1, 1)).toEqual([1, 10]);
  });

  test("an army of 90 units cannot engage 100", () => {
    const field = battle([army("a", 90_000), army("b", 400_000)]);
    for (const id of ["a", "b"]) moves.setWing(field, "a-b", id, "engagement", 100);
    expect([sides(field, "a")[0].engagement, sides(field, "b")[0].engagement]).toEqual([90, 100]);
  });

  test("a front starts with equal engagement and the weaker at 1, and outflanking adds half", () => {
    const field = battle([
      army("a", 20_000, { strength: 6, discipline: 2 }),
      army("b", 50_000, { strength: 2, discipline: 3 }),
    ]);
    expect(sides(field, "a")).toEqual([{ strength: 3, discipline: 1, engagement: 20 }]);
    moves.setWing(field, "a-b", "b", "flanking", 1);
    expect(sides(field, "b")).toEqual([{ strength: 1, discipline: 1.5, engagement: 30 }]);
  });

  test("a pair's own strengths stand in place of the two sheets'", () => {
    const [a, b, c] = [army("a", 1000, { strength: 4 }), army("b", 1000), army("c", 1000, { strength: 2 })];
    const field = battle([a, b, [1, 6.6]], [a, c]);
    expect(field.fronts.map(({ wings }) => wings.map(({ strength }) => strength))).toEqual([
      [1, 6.6],
      [2, 1],
    ]);
  });

  test("an army that is withdrawn takes its fronts along, and a choice that it leaves is made", () => {
    const a = army("a", 100_000);
    const field = battle([a, army("b", 100_000)], [a, army("c", 100_000)]);
    fight(field, 1, 10, 1, 10);
    expect(moves.withdraw(field, "b").map(({ key }) => key)).toEqual(["leaves", "collapses"]);
    expect([field.forces.length, field.fronts.map(({ id }) => id)]).toEqual([2, ["a-c"]]);
  });

  test("small armies get small units, so that their losses do not round away", () => {
    const field = battle([army("a", 300), army("b", 300)]);
    fight(field, 1, 1);
    expect([unitSoldiers(field), ...lost(field)]).toEqual([10, 3, 3]);
  });

  test("a front collapses at exactly a fifth, and the pursuer's strength doubles until it has lost a fifth", () => {
    const field = battle([army("a", 100_000), army("b", 200_000)]);
    expect(fight(field, 10, 10)).not.toContain("collapses");
    expect(fight(field, 10, 10)).toContain("collapses");
    expect(lost(field)).toEqual([20_000, 19_000]);
    expect(() => fight(field, 1, 1)).toThrow("mustPursue");
    moves.pursue(field, "a-b");
    expect([sides(field, "a")[0].strength, sides(field, "b")[0].strength]).toEqual([1, 2]);
    while (forceOf(field, "b").lost < 33_000) expect(fight(field, 10, 1)).not.toContain("pursuitEnds");
    expect(fight(field, 10, 1)).toEqual(["round", "destroys", "destroys", "pursuitEnds"]);
    expect(sides(field, "b")[0].strength).toBe(1);
    expect(field.fronts.some(awaitsPursuit)).toBe(false);
  });

  test("when both sides collapse the front is quiet for a round, and then fights on", () => {
    const field = battle([army("a", 100_000), army("b", 100_000)]);
    fight(field, 10, 10);
    fight(field, 10, 10);
    expect(fight(field, 10, 10)).toContain("bothCollapse");
    expect(fight(field)).toEqual(["round", "quiet"]);
    expect(fight(field, 1, 1)).toEqual(["round", "destroys", "destroys"]);
    expect(field.minutes).toBe(50);
  });

  test("an army on two fronts shares its soldiers, and its commander picks the one that collapses", () => {
    const surrounded = (givesWayTo) => {
      const a = army("a", 100_000, { givesWayTo });
      return battle([a, army("b", 100_000)], [a, army("c", 100_000)]);
    };
    const field = surrounded(null);
    expect(sides(field, "a").map(({ engagement }) => engagement)).toEqual([50, 50]);
    expect(fight(field, 1, 10, 1, 10)).not.toContain("collapses");
    expect(() => fight(field, 1, 1, 1, 1)).toThrow("mustYield");
    moves.yieldFront(field, "a", "a-c");
    expect(field.fronts.map(awaitsPursuit)).toEqual([false, true]);
    expect(() => moves.yieldFront(field, "a", "a-b")).toThrow("decided");

    const ordered = surrounded("b");
    fight(ordered, 1, 10, 1, 10);
    expect(ordered.fronts.map(awaitsPursuit)).toEqual([true, false]);
  });

  test("an army that is wiped out still strikes in that round", () => {
    const field = battle([army("a", 1000, { strength: 50 }), army("b", 1000)]);
    expect(fight(field, 10, 10)).toContain("destroyed");
    expect([lost(field), field.fronts]).toEqual([[100, 1000], []]);
  });

  test("the group's own figure moves the point of collapse", () => {
    useTables({ battles: [{ name: "collapsePercent", value: 10 }] });
    expect(fight(battle([army("a", 1000), army("b", 1000)]), 10, 1)).toContain("collapses");
  });

  test("any three-cornered war can be fought on, and no army loses more than it has", () => {
    const force = fc.record({ soldiers: fc.integer({ min: 1, max: 1e6 }), strength: fc.integer({ min: 1, max: 6 }) });
    const dice = fc.array(fc.integer({ min: 1, max: 10 }), { minLength: 6, maxLength: 6 });
    const playable = fc.property(
      fc.tuple(force, force, force),
      fc.array(dice, { maxLength: 30, size: "max" }),
      (forces, rounds) => {
        const [a, b, c] = forces.map((rest, index) => army(`${index}`, 0, rest));
        const field = battle([a, b], [a, c], [b, c]);
        for (const round of rounds) {
          if (field.fronts.length) fight(field, ...round);
          for (const { id, mustYield } of field.forces)
            if (mustYield) moves.yieldFront(field, id, yieldable(field, id)[0].front.id);
          for (const { id } of field.fronts.filter(awaitsPursuit)) moves.pursue(field, id);
          expect(field.forces.every(({ lost, soldiers }) => Number.isInteger(lost) && lost <= soldiers)).toBe(true);
        }
      },
    );
    fc.assert(playable, { seed: 1 });
  });
});

test("ten bouts of two orcs against four men stand for 1,000 and 2,000 at fifty to one", () => {
  expect(scaledLosses({ soldiers: 1000, played: 20, fallen: 7 })).toBe(350);
  expect(scaledLosses({ soldiers: 2000, played: 40, fallen: 7 })).toBe(350);
  expect(() => scaledLosses({ soldiers: 1000, played: 20, fallen: 21 })).toThrow("fallen");
});

describe("the statistical method", () => {
  const volley = { shots: 100, needed: 23, power: 5 };
  const lucks = Array.from({ length: 1000 }, (_, index) => (index + 0.5) / 1000);
  const mean = (hitsAt) => lucks.reduce((total, luck) => total + hitsAt(luck), 0) / lucks.length;

  test("100 archers who need 23 against a hippogriff score two hits", () => {
    const shot = { firingAccuracy: 1, rangeM: 100, extentM: 5, targetSizeM: 3, widthsPerSecond: 10 };
    expect(missileToHit(shot).needed).toBe(23);
    expect(expectedHits(volley)).toBe(2);
    expect(new Set(lucks.map((luck) => averageHits(volley, luck)))).toEqual(new Set([2]));
  });

  test("they bring its 20 hit points down 16 times in 100", () => {
    expect(downingChance(volley, { hp: 20, armor: 0 })).toBeCloseTo(0.16, 2);
    expect(downingChance(volley, { hp: 1, armor: 9 })).toBeCloseTo(1 - 0.998 ** 100, 10);
  });

  test("the chance never rises with the roll needed, and runs out", () => {
    for (let needed = -5; needed < 45; needed++)
      expect(volleyChance(needed + 1)).toBeLessThanOrEqual(volleyChance(needed));
    expect([0, 11, 20, 41].map(volleyChance)).toEqual([1, 0.5, 0.05, 0]);
  });

  test("both ways of counting hits are right on average, for a few shots and for the most", () => {
    expect(mean((luck) => averageHits({ ...volley, shots: 20 }, luck))).toBeCloseTo(0.4, 2);
    expect(mean((luck) => luckyHits(volley, luck))).toBeCloseTo(2, 2);
    expect(luckyHits({ shots: 100_000, needed: 11 }, 0.5)).toBe(50_000);
  });

  test("a band of the damage table holds to its end", () => {
    useTables({
      damage: readTable(
        layoutOf(ruleTables.get("damage"), () => undefined),
        "power,roll\n1-5,1D6\n6-10,1D12\n11-15,3D8",
      ).rows,
    });
    const chanceOf = (hp) => downingChance({ shots: 1, needed: 20, power: 14 }, { hp, armor: 0 });
    expect([chanceOf(24), chanceOf(25)]).toEqual([expect.closeTo(0.05 / 8, 10), 0]);
    expect(chanceOf(4)).toBeCloseTo((0.05 * 7) / 8, 10);
  });

  test("easy shots can be critical, and long ones cannot", () => {
    expect(hitFactors({ needed: 9 }).filter((factor) => factor === 2)).toHaveLength(2);
    expect(hitFactors(volley)).toEqual([1]);
  });
});
