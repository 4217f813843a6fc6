import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import {
  afterWillpower,
  areaState,
  canAct,
  damageAfterRest,
  hitLocations,
  hurtAt,
  locationDie,
  poolBlow,
  readPool,
  struckAt,
  unharmed,
  useTables,
  willpowerDue,
  withDamage,
  withHurt,
} from "../../../src/rules/index.ts";
import { harmOutcome, harmReversed } from "../../../src/rules/pool/changes.ts";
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
  test("tending restores a useless area until it is hit again", () => {
    const tended = withHurt(unharmed(), { area: "head", damage: 4, tended: true });
    expect(areaState(4, BODY, true)).toBe("hurt");
    expect(hurtAt(hit(tended, 1), "head")).toEqual({ area: "head", damage: 5, tended: false });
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
    expect(damageAfterRest(damage, BODY, { days, expertCare })).toBe(left);
  });
});

describe("undo", () => {
  const changeOf = (before, after) => harmOutcome(before, after, { kind: "blow" }).change;

  test("takes back one blow and leaves the others standing", () => {
    const blow = fc.record({ area: fc.constantFrom("head", "torso"), damage: fc.integer({ min: 1, max: 4 }) });
    const leavesOthers = (first, later) => {
      const strike = (harm, { area, damage }, index) => hit(harm, damage, `blow ${index}`, area);
      const struck = strike(unharmed(), first, "first");
      const { state } = harmReversed(later.reduce(strike, struck), changeOf(unharmed(), struck));
      const without = later.reduce(strike, unharmed());
      for (const area of ["head", "torso"]) expect(hurtAt(state, area)).toEqual(hurtAt(without, area));
      expect(state.owed).not.toContain("blow first");
    };
    fc.assert(fc.property(blow, fc.array(blow, { maxLength: 4 }), leavesOthers), { seed: 1992 });
  });

  test("of a blow wakes whoever fainted from it", () => {
    const struck = hit(unharmed(), 4);
    expect(harmReversed(rolled(struck, null, 0), changeOf(unharmed(), struck)).state).toEqual(unharmed());
  });

  test("of a Willpower roll makes it due again", () => {
    const struck = hit(unharmed(), 4);
    const fainted = rolled(struck, "r1", 0);
    expect(harmReversed(fainted, changeOf(struck, fainted)).state).toEqual(struck);
  });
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

test("a roll that an undo left owed for damage that is gone is not added to the next blow's", () => {
  const blow = harmOutcome(unharmed(), hit(unharmed(), 4, "first"), { kind: "blow" });
  const roll = harmOutcome(blow.state, rolled(blow.state, null, 1), { kind: "willpower" });
  const healed = harmReversed(harmReversed(blow.state, blow.change).state, roll.change).state;
  expect(willpowerDue(healed, BODY, null)).toBeNull();
  expect(hit(healed, 4, "second").owed).toEqual(["second"]);
});
