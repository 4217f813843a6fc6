import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../src/rules/health/wounds.ts";
import { needsTreatment, secondsLeft, skillOutcome, skillToSucceed } from "../../../src/rules/skills/skill-roll.ts";
import { KEPT_FOLLOW_UPS, withFollowUp } from "../../../src/rules/skills/follow-ups.ts";
import "../../../src/rules/skills/disciplines.ts";
import { standardSkill, standardSkillKeys } from "../../../src/rules/skills/skills.ts";
import { d20Chance } from "../../../src/rules/odds/dice-odds.ts";
import { ruleTables, useTables } from "../../../src/rules/table.ts";

const needs = (key, level, more = {}) => skillToSucceed({ skill: standardSkill(key), level, ...more }).needed;
const outcome = (key, die, needed) => skillOutcome({ die, needed, consequence: standardSkill(key).consequence });

afterEach(() => useTables({}));

describe("thieves", () => {
  test("a drunk in an empty, gaslit street is as hard to rob as the reference case", () => {
    const street = { circumstances: ["Drunk victim", "Empty street"], light: "dim" };
    expect(needs("pickPockets", 0, street)).toBe(20);
    expect(needs("pickPockets", 10, { ...street, attributes: { dex: 8 } })).toBe(2);
  });

  test("a thief of level 5 and dexterity 8 needs 10 to rob a third-level adventurer, and is caught on 5", () => {
    expect(needs("pickPockets", 5, { attributes: { dex: 8 }, opposed: 3 })).toBe(10);
    expect([5, 6].map((die) => outcome("pickPockets", die, 10).result)).toEqual(["noticed", "unnoticed"]);
  });

  test("the same thief cuts a tipsy commoner's purse 19 times in 20", () => {
    const purse = { attributes: { dex: 8 }, circumstances: ["A purse, not a pocket"], adjustment: -3 };
    expect(d20Chance(needs("pickPockets", 5, purse))).toBe(0.95);
  });

  test("a padlock that needs 8 takes five hours' study after a 3, and one after a 7", () => {
    expect(needs("openLocks", 1, { attributes: { int: 4, dex: 7 } })).toBe(8);
    expect([3, 7, 8].map((die) => outcome("openLocks", die, 8).retrySeconds)).toEqual([5 * HOUR, HOUR, null]);
  });

  test("a dwarf-made lock in the dark needs 9 of a clever thief, and eight hours after a 1", () => {
    const lock = { attributes: { int: 10, dex: 4 }, circumstances: ["Dwarf-made lock"], light: "dark" };
    expect(needs("openLocks", 5, lock)).toBe(9);
    expect(outcome("openLocks", 1, 9).retrySeconds).toBe(8 * HOUR);
  });

  test("climbing down is 5 harder, and any failure is a fall", () => {
    expect(needs("climb", 0, { circumstances: ["Climbing down"] }) - needs("climb", 0)).toBe(5);
    expect(outcome("climb", 9, 10).result).toBe("fall");
  });

  test("missing silence by 5 is a cough", () => {
    expect([6, 5, 4].map((die) => outcome("moveSilently", die, 10).result)).toEqual(["faint", "cough", "loud"]);
  });

  test("armor burdening counts only where dexterity does", () => {
    expect(needs("hide", 0, { armorBurden: 4 }) - needs("hide", 0)).toBe(4);
    expect(needs("findTraps", 0, { armorBurden: 4 })).toBe(needs("findTraps", 0));
  });
});

describe("rangers", () => {
  test("a novice tracker needs 20, and a novice who hides a trail makes it easier", () => {
    expect(needs("track", -5)).toBe(20);
    expect(needs("track", 0, { opposed: -5 })).toBe(10);
  });

  test("following a cart unseen is certain at level 20, and its turning is plain at level 1", () => {
    const road = { circumstances: ["Ten times fewer signs", "Ten times gentler bends", "Staying out of sight"] };
    expect(needs("track", 0, road)).toBe(20);
    expect(d20Chance(needs("track", 20, road))).toBe(1);
    expect(d20Chance(needs("track", 1, { circumstances: ["Ten times more signs"] }))).toBe(0.85);
  });

  test("any game at all is 10 in eight hours, 22 in one and 6 in sixteen", () => {
    expect([8, 1, 16].map((hours) => needs("hunt", 0, { feat: "Any game at all", hours }))).toEqual([10, 22, 6]);
  });
});

describe("riders", () => {
  const wyvern = {
    feat: "Take off on a wyvern",
    saddleHours: 0,
    circumstances: ["The mount does not know the rider"],
  };

  test("a first gallop needs 15, and ends in a fall on 5", () => {
    expect([0, 4.5, 5].map((saddleHours) => needs("ride", -5, { saddleHours }))).toEqual([15, 15, 10]);
    expect([5, 6].map((die) => outcome("ride", die, 15).result)).toEqual(["accident", "refusal"]);
  });

  test("level 1 needs 4 to gallop or jump a fence, and can ask again in ten seconds", () => {
    expect([needs("ride", 1), needs("ride", 1, { feat: "Jump a 1 m fence" })]).toEqual([4, 4]);
    expect(outcome("ride", 3, 4).retrySeconds).toBe(10);
  });

  test("a strange wyvern is certain at level 16, and an accident for a 2 at level 1", () => {
    expect([needs("ride", 16, wyvern), needs("ride", 1, wyvern)]).toEqual([-1, 14]);
    expect(outcome("ride", 2, 14)).toEqual({ success: false, margin: -12, result: "accident", retrySeconds: null });
  });
});

test("torture is 11 and the victim's toughness, 10 less for one who would kill, with an hour for each point short", () => {
  expect(needs("torture", 2, { opposed: 5 })).toBe(14);
  expect(needs("torture", 2, { opposed: 5, circumstances: ["Ready to kill"] })).toBe(4);
  expect(outcome("torture", 11, 14).retrySeconds).toBe(3 * HOUR);
});

describe("healers", () => {
  const bone = { kind: "bruise", severity: 14, bled: 0, treatedAt: 0 };

  test("several work at the best level among them, and half a level counts for nothing", () => {
    expect(needs("bindCut", 1, { helperLevels: [4.5, 2] })).toBe(needs("bindCut", 4));
    expect(needs("bindCut", 3, { helperLevels: [1] })).toBe(needs("bindCut", 3));
  });

  test("binding can be tried again at once", () => {
    expect(outcome("bindCut", 1, 5).retrySeconds).toBe(0);
  });

  test("while its cast is on, a bone that was set badly looks like one that was set well", () => {
    const offered = (time) => [true, false].map((setWell) => needsTreatment({ ...bone, setWell }, "set", time));
    expect(offered(29 * DAY)).toEqual([false, false]);
    expect(offered(30 * DAY)).toEqual([false, true]);
  });
});

test("finding traps and setting bones are the blind rolls", () => {
  expect(standardSkillKeys().filter((key) => standardSkill(key).blind)).toEqual(["findTraps", "setBone"]);
});

test("the chance that is shown is the share of faces that succeed", () => {
  fc.assert(
    fc.property(fc.constantFrom(...standardSkillKeys()), fc.integer({ min: -5, max: 30 }), (key, level) => {
      const needed = needs(key, level);
      const faces = Array.from({ length: 20 }, (_, index) => outcome(key, index + 1, needed));
      expect(d20Chance(needed)).toBe(faces.filter(({ success }) => success).length / 20);
    }),
    { seed: 1 },
  );
});

test("a group's own table changes the roll", () => {
  const { rows } = ruleTables.get("skills");
  useTables({
    skills: rows.map((row) => (row.skill === "climb" ? { ...row, difficulty: 9, adds: "STR + DEX" } : row)),
  });
  expect(needs("climb", 1, { attributes: { str: 2, dex: 3, int: 9 } })).toBe(3);
});

test("input that makes no sense is refused by name", () => {
  expect(() => needs("hunt", NaN)).toThrow(/level/);
  expect(() => needs("hunt", 0, { hours: 0 })).toThrow(/hours/);
  expect(() => needs("hide", 0, { light: "dusk" })).toThrow(/light/);
  expect(() => needs("hide", 0, { circumstances: ["Fog"] })).toThrow(/Fog/);
});

test("a wait runs down, and is never longer than it began", () => {
  expect([-500, 100, 130, 900].map((now) => secondsLeft(60, 100, now))).toEqual([60, 60, 30, 0]);
});

test("what the text leaves out, or gives for one example alone, is tagged as an estimate", () => {
  const tags = (id, key) => ruleTables.get(id).shipped.find(([row]) => Object.values(row)[0] === key)[1];
  for (const key of ["track", "ride", "torture"]) expect(tags("skills", key).darkness).toBe("estimated");
  expect(tags("disciplines", "mountaineer").includes).toBe("estimated");
  const stated = ruleTables.get("skillCircumstances").shipped.filter(([, tag]) => tag === "stated");
  expect(stated.map(([{ name }]) => name)).toEqual(["climbing-down", "ready-to-kill"]);
});

test("follow-ups stay few, and a card that was followed up is never open again", () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 60, maxLength: 150 }),
    (cards) => {
      const note = (before, sentAt) => withFollowUp(before, { card: `${sentAt}`, sentAt, led: "", verdict: null });
      const { latest, closedUpTo } = cards.reduce(note, { latest: [], closedUpTo: 0 });
      expect(latest).toHaveLength(Math.min(KEPT_FOLLOW_UPS, new Set(cards).size));
      expect(cards.filter((card) => card > closedUpTo && !latest.some(({ sentAt }) => sentAt === card))).toEqual([]);
      expect(latest.every(({ sentAt }) => sentAt > closedUpTo)).toBe(true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});
