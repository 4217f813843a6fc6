import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rules } from "../all.js";

const { blowFactor, blowPower, criticalMultiplier, damageDice, damageFormula, damageRoll, damageThrough } = rules;
const { meleeToHit, missileToHit, surpriseToHit } = rules;
const SEED = { seed: 20 };

const melee = (attackerAccuracy, defenderAccuracy, rest) =>
  meleeToHit({ attackerAccuracy, defenderAccuracy, ...rest }).needed;
const surprise = (dazerLevel, rest) => surpriseToHit({ dazerLevel, ...rest }).needed;
const shot = (firingAccuracy, rangeM, extentM, rest) =>
  missileToHit({ firingAccuracy, rangeM, extentM, ...rest }).needed;
const rolls = (power) =>
  Array.from({ length: damageDice(power).faces }, (_, face) => damageRoll(damageDice(power), face + 1));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

describe("hand to hand", () => {
  test.each([
    [0, 11, 11],
    [20, 1, 21],
    [5, 9, 14],
  ])("an advantage of %i needs %i, and the other side %i", (advantage, ours, theirs) => {
    expect([melee(advantage, 0), melee(0, advantage)]).toEqual([ours, theirs]);
  });

  test("two on one need 6, or 11 at double formidability, or 6 again at half power", () => {
    expect(melee(4, 4, { attackers: 2 })).toBe(6);
    expect(melee(4, 4, { attackers: 2, formidability: 2 })).toBe(11);
    expect(melee(4, 4, { attackers: 2, formidability: 2, powerFactor: 0.5 })).toBe(6);
  });

  test("a blow at half power is never critical", () => {
    expect(blowFactor({ die: 16, needed: 6 }, 0.5)).toBe(0.5);
    expect(blowFactor({ die: 16, needed: 6 })).toBe(2);
  });

  test("an ogre needs 21 against a good fighter, and 16 at half power", () => {
    expect([melee(-5, 15), melee(-5, 15, { powerFactor: 0.5 })]).toEqual([21, 16]);
  });

  test("four fighters on an ogre quadruple their damage on a 1", () => {
    expect(melee(15, -5, { attackers: 4 })).toBe(-14);
    expect(criticalMultiplier({ die: 1, needed: -14 })).toBe(4);
  });

  test("when the ogre ignores three, they need 1 and double on 11, and the fourth loses the advantage of numbers", () => {
    const fighters = ["a", "b", "c", "d"].map((id) => ({ id, opponent: "ogre" }));
    expect(rules.attackersOn({ id: "ogre", ignoring: [] }, "a", fighters)).toBe(4);
    const attackers = rules.attackersOn({ id: "ogre", ignoring: ["b", "c", "d"] }, "a", fighters);
    expect(melee(15, -5, { attackers })).toBe(1);
    expect([10, 11].map((die) => criticalMultiplier({ die, needed: surprise(-5) }))).toEqual([1, 2]);
  });

  test("a far better fighter strikes first and needs −1", () => {
    expect(rules.strikesFirst(21, -4)).toBe(true);
    expect(melee(21, -4)).toBe(-1);
  });

  test("tiredness costs 1 for each five full rounds, and a minute's rest repays a round", () => {
    expect([4, 5, 9, 10].map((roundsFought) => melee(0, 0, { roundsFought }))).toEqual([11, 12, 12, 13]);
    expect([59, 60, 600, 6000].map((seconds) => rules.roundsAfterRest(12, seconds))).toEqual([12, 11, 2, 0]);
  });

  test("skirmishers can reach a shield wall only at quarter power", () => {
    expect([melee(45, 9), melee(45, 9, { formidability: 2 }), melee(9, 45)]).toEqual([-7, -2, 29]);
    expect([0.5, 0.25].map((powerFactor) => melee(9, 45, { powerFactor }))).toEqual([24, 19]);
  });

  test("the parts always add up to the roll needed, and only the difference in accuracy counts", () => {
    const whole = (min, max) => fc.integer({ min, max });
    const blow = fc.record({
      attackers: whole(1, 6),
      formidability: whole(1, 6),
      powerFactor: fc.constantFrom(1, 0.5, 0.25),
      roundsFought: whole(0, 40),
      adjustment: whole(-20, 20),
    });
    const property = fc.property(whole(-30, 60), whole(-30, 60), whole(-20, 20), blow, (a, d, shift, rest) => {
      const { needed, parts } = meleeToHit({ attackerAccuracy: a, defenderAccuracy: d, ...rest });
      expect(parts.reduce((total, { value }) => total + value, 0)).toBe(needed);
      expect(melee(a + shift, d + shift, rest)).toBe(needed);
    });
    fc.assert(property, SEED);
  });
});

describe("damage", () => {
  test.each([
    [-3, "1"],
    [1, "1"],
    [3, "1D6"],
    [5, "1D10"],
    [9, "1D10+4"],
    [10, "2D10"],
    [18, "3D10+3"],
    [30, "6D10"],
    [103, "20D10+3"],
  ])("power %i rolls %s", (power, formula) => expect(damageFormula(power)).toBe(formula));

  test("a power of 9 is steadier than one of 10", () => {
    expect([mean(rolls(9)), Math.min(...rolls(9))]).toEqual([9.5, 5]);
    expect([mean(rolls(10)), Math.min(...rolls(10))]).toEqual([11, 2]);
  });

  test("6D10 is one die: from 6 to 60, with a mean of 33", () => {
    expect(rolls(30)).toEqual([6, 12, 18, 24, 30, 36, 42, 48, 54, 60]);
    expect(mean(rolls(30))).toBe(33);
  });

  test("half of an ogre's power 40 is 4D10", () => {
    expect(rolls(40).map((roll) => blowPower(roll, 0.5))).toEqual(rolls(20));
  });

  test("half a point of power rounds to nothing, except against a target under 20 kg", () => {
    expect([blowPower(2, 0.25), blowPower(6, 0.25), blowPower(2, 0.25, 19)]).toEqual([0, 2, 0.5]);
  });

  test.each([
    [9, 1, 1, 1],
    [10, 2, 2, 2],
    [14, 2, 2, 2],
    [15, 4, 4, 2],
    [20, 8, 8, 2],
    [25, 16, 8, 2],
    [30, 32, 8, 2],
    [40, 32, 8, 2],
  ])("a margin of %i multiplies by %i on a creature, %i on a device and %i on a shield", (margin, ...multipliers) => {
    const targets = ["creature", "device", "shield"];
    expect(targets.map((target) => criticalMultiplier({ die: 10, needed: 10 - margin, target }))).toEqual(multipliers);
  });

  test("the multiplier comes first and armor last", () => {
    expect(damageThrough(blowPower(16, 2), 10)).toBe(22);
    expect(damageThrough(blowPower(10, 4), 0)).toBe(40);
    expect(damageThrough(8, 10)).toBe(0);
  });
});

describe("surprise", () => {
  test("the untrained need 1", () => expect(surprise(-5)).toBe(1));

  test.each([
    [1, { formidability: 3 }, 9, -1, 2],
    [4, { formidability: 5 }, 7, 3, 1],
    [15, { adjustment: -10 }, 11, -29, 32],
  ])("an assassin of level %i with %o rolls %i against %i, for ×%i", (level, choice, die, needed, multiplier) => {
    expect(surprise(level, choice)).toBe(needed);
    expect(criticalMultiplier({ die, needed })).toBe(multiplier);
  });

  test("a pencil at ×32 kills someone of nine hit points", () => {
    expect(rules.isDead(9 - blowPower(damageRoll(damageDice(1), 1), 32), 9)).toBe(true);
  });
});

describe("missiles", () => {
  test("a new archer needs 11 on a deer at 50 m, and 16 on a 50 cm target", () => {
    expect([shot(0, 50, 5), shot(0, 50, 5, { targetSizeM: 0.5 })]).toEqual([11, 16]);
  });

  test("each halving of the target costs 5", () => {
    expect([0.5, 0.25, 0.12, 0.06].map((targetSizeM) => shot(10, 50, 5, { targetSizeM }))).toEqual([6, 11, 16, 21]);
  });

  test("a novice with a crossbow cannot miss a bear at 10 m", () => {
    const adjustment = rules.proficiency({ hoursToMaster: 1, hoursPractised: 0 });
    expect(shot(0, 10, 4, { targetSizeM: 2, adjustment })).toBe(-1);
  });

  test("a dodging man at double rate and a rising pheasant both need 13", () => {
    expect(shot(10, 40, 5, { rateMultiple: 2, widthsPerSecond: rules.MOTIONS.dodging })).toBe(13);
    expect(shot(10, 20, 5, { targetSizeM: 0.25, widthsPerSecond: 8 })).toBe(13);
  });

  test("a master doubles on a walker at 100 m with a 14", () => {
    const needed = shot(20, 100, 5, { widthsPerSecond: rules.MOTIONS.walking });
    expect([needed, criticalMultiplier({ die: 14, needed })]).toEqual([3, 2]);
  });

  test("eight times the rate costs 40, and a crossbow shoots once in four rounds", () => {
    expect(shot(0, 0, 5, { rateMultiple: 8 })).toBe(41);
    expect([rules.roundsBetweenShots(4), rules.roundsBetweenShots(16), rules.roundsBetweenShots(16, 2)]).toEqual([
      1, 4, 2,
    ]);
  });

  test("a hundred archers need 23 on a hippogriff", () => {
    expect(shot(1, 100, 5, { targetSizeM: 3, widthsPerSecond: 10 })).toBe(23);
  });

  test("an arrow does no harm to a man in banded armor behind a large shield", () => {
    const needed = shot(4, 20, 5, { adjustment: rules.missileAdjustment("behindShield") });
    const power = blowPower(Math.max(...rolls(10)), blowFactor({ die: 20, needed, target: "shield" }));
    expect([needed, power]).toEqual([11, 20]);
    expect(rules.damageRange(power, { armor: 20, shield: 20, coverPercent: 100 })).toEqual({ least: 0, most: 0 });
  });

  test("range counts in full extents, so the last hits are at 99 m and 199 m", () => {
    expect([shot(0, 99, 5), shot(0, 100, 5), shot(20, 199, 5), shot(20, 200, 5)]).toEqual([20, 21, 20, 21]);
  });

  test("missiles carry fifty extents, and keep full power for ten and half of it at the last", () => {
    expect([4, 6].map(rules.farthestRangeM)).toEqual([200, 300]);
    expect([0, 50, 150, 250, 400].map((metres) => rules.powerAtRange(20, metres, 5))).toEqual([20, 20, 15, 10, 10]);
  });

  test("of recovered arrows a quarter keep a power of 5, and 45% keep any", () => {
    const left = Array.from({ length: 20 }, (_, face) => rules.recoveredBonus({ power: 10, bonus: 0, die: face + 1 }));
    expect(left.filter((bonus) => bonus !== null && 10 + bonus >= 5)).toHaveLength(5);
    expect(left.filter((bonus) => bonus !== null)).toHaveLength(9);
  });

  test("range is the same in any units, includes height, and is unknown in unknown units", () => {
    const range = (across, units, up = 0) => rules.rangeMetres({ across, up, units });
    expect([
      range(30, "m"),
      range(98.4, "ft"),
      range(98.4, " Feet "),
      range(32.8, "yd."),
      range(24, "Metres", 18),
    ]).toEqual([30, 30, 30, 30, 30]);
    expect([range(30, ""), range(30, "squares")]).toEqual([null, null]);
  });
});

describe("initiative", () => {
  const fighter = (id, side, accuracy, opponent = null) => ({ id, side, accuracy, opponent, ignoring: [] });

  test("a lead of 5 over the best on any other side strikes first, and one of 4 does not", () => {
    const band = [fighter("chief", "foes", 7), fighter("bandit", "foes", 5)];
    expect(rules.firstStrikers([fighter("ada", "party", 12), fighter("bram", "party", 11), ...band])).toEqual(["ada"]);
  });

  test("within an engagement only one's own opponents count, whichever of the two attacked", () => {
    const chief = fighter("chief", "foes", 20);
    const bandit = fighter("bandit", "foes", 5, "bram");
    expect(rules.firstStrikers([fighter("bram", "party", 10), fighter("cyr", "party", 16), chief, bandit])).toEqual([
      "bram",
    ]);
  });

  test("nobody strikes first without an opponent", () => {
    expect(rules.firstStrikers([fighter("ada", "party", 12), fighter("bram", "party", 1)])).toEqual([]);
  });

  test("the higher die goes first, and a tie is simultaneous", () => {
    const dice = { party: 4, foes: 3, others: 3 };
    expect(["party", "foes"].map((side) => rules.phaseRank(side, false, dice))).toEqual([4, 3]);
    expect([4, 3, rules.phaseRank("foes", true, dice)].map((rank) => rules.isSimultaneous(rank, dice))).toEqual([
      false,
      true,
      false,
    ]);
  });
});

test.each([
  ["attackerAccuracy", () => meleeToHit({ attackerAccuracy: NaN, defenderAccuracy: 0 })],
  ["defenderAccuracy", () => meleeToHit({ attackerAccuracy: 0, defenderAccuracy: "3" })],
  ["formidability", () => melee(0, 0, { formidability: 0 })],
  ["powerFactor", () => melee(0, 0, { powerFactor: 0.125 })],
  ["attackers", () => melee(0, 0, { attackers: 1.5 })],
  ["dazerLevel", () => surpriseToHit({})],
  ["rangeM", () => shot(0, -1, 5)],
  ["extentM", () => shot(0, 1, 0)],
  ["targetSizeM", () => shot(0, 1, 5, { targetSizeM: 0 })],
  ["power", () => damageFormula(Infinity)],
  ["die", () => criticalMultiplier({ die: 21, needed: 1 })],
  ["target", () => criticalMultiplier({ die: 1, needed: 1, target: "slime" })],
  ["kind", () => rules.burdening({ kind: "hat", encumbranceKg: 1, str: 0 })],
  ["encumbranceKg", () => rules.burdening({ kind: "armor", encumbranceKg: -1, str: 0 })],
  ["str", () => rules.burdening({ kind: "armor", encumbranceKg: 1 })],
  ["maeonWind", () => rules.dodgingPoints({ level: 1, tou: 0, maeonWind: -1 })],
])("nonsense for %s is refused by name", (name, call) => {
  expect(call).toThrow(new RegExp(`^${name} must be`));
});
