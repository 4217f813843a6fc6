import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { isSameFight, poolBlow } from "../../../src/rules/pool/exchange.ts";
import {
  afterWillpower,
  areaState,
  canAct,
  hurtAfterRest,
  hurtAt,
  struckAt,
  unharmed,
  willpowerDue,
  withDamage,
  withHurt,
} from "../../../src/rules/pool/harm.ts";
import { hitLocations, locationDie } from "../../../src/rules/pool/location.ts";
import { readPool } from "../../../src/rules/pool/pool.ts";
import { useTables } from "../../../src/rules/table.ts";
import { playedExchange } from "./played-exchange.js";

const BODY = 3;
const hit = (harm, damage, id = "blow", area = "head") => struckAt(harm, BODY, { id, area, damage });
const rolled = (harm, round, successes) =>
  afterWillpower(harm, { due: willpowerDue(harm, BODY, round), round, successes });

afterEach(() => useTables({}));

describe("a blow", () => {
  test.each([
    ["a tie is dodged", { attack: 2, dodge: 2, damageClass: 3 }, false, 0],
    ["the dodge takes nothing off a hit", { attack: 3, dodge: 2, damageClass: 2 }, true, 6],
    ["armor comes off before the Damage Class", { attack: 3, dodge: 0, damageClass: 3, armor: 1 }, true, 6],
    ["armor cannot heal", { attack: 1, dodge: 0, damageClass: 3, armor: 3 }, true, 0],
    ["no successes hit nobody", { attack: 0, dodge: 0, damageClass: 3 }, false, 0],
  ])("%s", (_name, blow, hit, damage) => expect(poolBlow(blow)).toEqual({ hit, damage }));

  test("nonsense names its argument", () => {
    expect(() => poolBlow({ attack: 1, dodge: 0, damageClass: NaN })).toThrow(/^damageClass/);
  });

  test.each([
    [0, []],
    [1, ["torso", "rightLeg", "leftLeg"]],
    [2, ["vitals", "rightArm", "leftArm"]],
    [3, ["head", "neck", "rightFoot", "leftFoot"]],
    [4, ["rightEye", "leftEye", "rightHand", "leftHand"]],
    [9, ["rightEye", "leftEye", "rightHand", "leftHand"]],
  ])("%i successes reach %j", (successes, areas) => expect(hitLocations(successes)).toEqual(areas));

  test("the dice pick the torso as often as a leg", () => {
    expect(locationDie(1)).toEqual(["torso", "torso", "rightLeg", "leftLeg"]);
  });
});

describe("thresholds", () => {
  test.each([
    [0, "sound"],
    [1, "hurt"],
    [3, "hurt"],
    [4, "useless"],
    [6, "useless"],
    [7, "crippled"],
    [9, "crippled"],
    [10, "dead"],
  ])("%i damage against Body 3 leaves an area %s", (damage, state) => expect(areaState(damage, BODY)).toBe(state));

  test("each state begins one point past its multiple of any Body", () => {
    const edges = (body) => [1, 2, 3].flatMap((times) => [0, 1].map((past) => areaState(times * body + past, body)));
    const expected = ["hurt", "useless", "useless", "crippled", "crippled", "dead"];
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1000 }), (body) => void expect(edges(body)).toEqual(expected)),
      { seed: 1992 },
    );
  });

  test("damage adds up within an area, and never across areas", () => {
    expect(hurtAt(hit(hit(unharmed(), 2), 2), "head").damage).toBe(4);
    expect(canAct(hit(hit(unharmed(), 9), 9, "second", "torso"), BODY)).toBe(true);
    expect(canAct(hit(hit(unharmed(), 9), 1), BODY)).toBe(false);
  });

  test("a group's own figures move them", () => {
    useTables({ poolFigures: [{ name: "dead", value: 4 }] });
    expect([areaState(12, BODY), areaState(13, BODY)]).toEqual(["crippled", "dead"]);
  });
});

describe("Willpower", () => {
  test("damage equal to Body calls for no roll, and one more point for a single roll", () => {
    expect(willpowerDue(hit(unharmed(), 3), BODY, "r1")).toBeNull();
    expect(willpowerDue(hit(unharmed(), 4), BODY, "r1")).toBe("blow");
    expect(willpowerDue(rolled(hit(unharmed(), 6), "r1", 1), BODY, "r2")).toBeNull();
  });

  test("the crippled roll once in each round, and not between fights", () => {
    const held = rolled(hit(unharmed(), 7), "r1", 1);
    expect(["r1", "r2", null].map((round) => willpowerDue(held, BODY, round))).toEqual([null, "r2", null]);
    expect(willpowerDue(rolled(held, "r2", 1), BODY, "r2")).toBeNull();
  });

  test("the unconscious and the dead roll no more", () => {
    const fainted = rolled(hit(unharmed(), 7), "r1", 0);
    expect(canAct(fainted, BODY)).toBe(false);
    expect(willpowerDue(fainted, BODY, "r2")).toBeNull();
    expect(willpowerDue(hit(unharmed(), 10), BODY, "r1")).toBeNull();
  });

  test("healing an area down to Body cancels the roll that it called for", () => {
    expect(withDamage(hit(unharmed(), 4), BODY, { id: "fix", area: "head", damage: 3 }).owed).toEqual([]);
  });
});

describe("care", () => {
  const rested = (damage, expertCare, ...rests) =>
    rests.reduce((hurt, days) => hurtAfterRest(hurt, BODY, { days, expertCare }), { damage, restedDays: 0 });

  test("tending restores a useless area until it is hit again", () => {
    const tended = withHurt(unharmed(), { area: "head", damage: 4, tended: true });
    expect(areaState(4, BODY, true)).toBe("hurt");
    expect(hurtAt(hit(tended, 1), "head")).toEqual({ area: "head", damage: 5, tended: false, restedDays: 0 });
  });

  test("tending leaves an area crippled, but ends the rolls", () => {
    expect(areaState(7, BODY, true)).toBe("crippled");
    expect(willpowerDue(withHurt(unharmed(), { area: "head", damage: 7, tended: true }), BODY, "r2")).toBeNull();
  });

  test.each([
    [6, 2, false, 4],
    [2, 9, false, 0],
    [7, 100, false, 7],
    [8, 13, true, 7],
    [8, 14, true, 6],
    [8, 17, true, 3],
  ])("%i damage after %i days, expert care %s, is %i", (damage, days, expertCare, left) => {
    expect(rested(damage, expertCare, days).damage).toBe(left);
  });

  test("rests of 4 and 3 days heal a crippled point, as a week does", () => {
    expect([rested(8, true, 4), rested(8, true, 4, 3)]).toEqual([
      { damage: 8, restedDays: 4 },
      { damage: 7, restedDays: 0 },
    ]);
  });

  test("however the days are split, they heal the same", () => {
    useTables({ poolFigures: [{ name: "daysPerPoint", value: 2 }] });
    const splits = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });
    const isSame = (damage, expertCare, rests) =>
      rested(damage, expertCare, ...rests).damage ===
      rested(
        damage,
        expertCare,
        rests.reduce((a, b) => a + b),
      ).damage;
    fc.assert(fc.property(fc.integer({ min: 1, max: 9 }), fc.boolean(), splits, isSame), { seed: 1992 });
  });

  test("days without an expert do not count for a crippled area, and a new blow loses those saved", () => {
    expect(rested(8, false, 6).restedDays).toBe(0);
    const mending = withHurt(unharmed(), { area: "head", damage: 7, tended: false, restedDays: 6 });
    expect(hurtAt(hit(mending, 1), "head").restedDays).toBe(0);
    expect(hurtAfterRest({ damage: 5, restedDays: 6 }, BODY, { days: 1, expertCare: false }).damage).toBe(4);
  });
});

test.each([
  ["an earlier round of this encounter", { round: "here:1" }, { round: "here:9", time: 9999 }, true],
  ["another encounter", { round: "there:1" }, { round: "here:1" }, false],
  ["an encounter that has ended", { round: "here:1" }, {}, false],
  ["just before the encounter began", {}, { round: "here:1", time: 60, timestamp: 60_000 }, true],
  ["no encounter, a day ago in the world", {}, { time: 86_400 }, false],
  ["no encounter, an hour ago at the table", {}, { timestamp: 3_600_000 }, false],
])("an attack made in %s belongs to the present fight or not", (_name, earlier, present, expected) => {
  const start = { round: null, time: 0, timestamp: 0 };
  expect(isSameFight({ ...start, ...earlier }, { ...start, ...present })).toBe(expected);
});

test("a second dagger blow to the guard's head makes it useless, and he faints", () => {
  const fighter = {
    attack: readPool("3@6, 2@3, 2@2"),
    damageClass: 1,
    dodge: readPool("3@6"),
    armor: 1,
    body: 3,
    willpower: 3,
  };
  const exchange = [6, 2, 3, 5, 1, 4, 3, 6, 6, 1, 1];
  const dice = [...exchange, ...exchange, 5, 4, 1];
  const first = playedExchange(fighter, fighter, unharmed(), "r1", () => dice.shift());
  expect(first).toMatchObject({ hit: true, damage: 2, area: "head" });
  const { harm } = playedExchange(fighter, fighter, first.harm, "r2", () => dice.shift());
  expect([hurtAt(harm, "head").damage, canAct(harm, 3), dice]).toEqual([4, false, []]);
});

test("a roll left owed for damage that no longer passes Body is not added to the next blow's", () => {
  const stale = { ...unharmed(), owed: ["first"] };
  expect(willpowerDue(stale, BODY, null)).toBeNull();
  expect(hit(stale, 4, "second").owed).toEqual(["second"]);
});
