import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { conversion } from "../../../src/data/migration/advancement.ts";
import {
  componentsOf,
  disciplineFor,
  levelOf,
  raisedWith,
  sharedSkills,
  skillsUnder,
  standardDiscipline,
  standardDisciplineKeys,
} from "../../../src/rules/skills/disciplines.ts";
import { ruleTables, useTables } from "../../../src/rules/table.ts";

const at = standardDiscipline;
const gain = (key, rank) => at(key).gains[rank];

afterEach(() => useTables({}));

describe("gains", () => {
  test("assassin, fighter and sailor, picked in that order, gain 1, a half and 1", () => {
    expect([gain("assassin", "first"), gain("fighter", "second"), gain("sailor", "third")]).toEqual([1, 0.5, 1]);
  });

  test("burglar, wizard and singer gain 2, a half and 1", () => {
    expect([gain("burglar", "first"), gain("wizard", "second"), gain("singer", "third")]).toEqual([2, 0.5, 1]);
  });

  test("climber second gains 2, and ranger third a half", () => {
    expect([gain("climber", "second"), gain("ranger", "third")]).toEqual([2, 0.5]);
  });

  test("ten levels of locksmith, fighter and rider come to 20, 5 and 10", () => {
    const gains = [gain("locksmith", "first"), gain("fighter", "second"), gain("rider", "third")];
    expect(gains.map((each) => 10 * each)).toEqual([20, 5, 10]);
  });
});

describe("overlap", () => {
  test("mountaineer and ranger share camp and navigate, but a climber shares nothing with a ranger", () => {
    expect(sharedSkills(at("mountaineer"), at("ranger"))).toEqual(["camp", "navigate"]);
    expect(sharedSkills(at("climber"), at("ranger"))).toEqual([]);
  });

  test("thief, commando and mountaineer all climb", () => {
    for (const key of ["thief", "commando", "mountaineer"]) expect(at(key).skills).toContain("climb");
  });
});

describe("levels", () => {
  test("the untrained are at level −5", () => {
    expect(levelOf([at("fighter", 10)], ["climb"])).toBe(-5);
  });

  test("an assassin is a dazer and a thief of the same level", () => {
    const held = [at("assassin", 4)];
    expect(["dazer", "thief", "openLocks"].map((key) => levelOf(held, skillsUnder(key)))).toEqual([4, 4, 4]);
  });

  test("a locksmith is no thief", () => {
    expect(levelOf([at("locksmith", 20)], skillsUnder("thief"))).toBe(-5);
  });

  test("an assassin's gain also raises a dazer and a climber, but not a mountaineer", () => {
    const held = ["assassin", "dazer", "climber", "mountaineer"].map((key) => at(key));
    expect(raisedWith(held, held[0]).map(({ key }) => key)).toEqual(["assassin", "dazer", "climber"]);
  });

  test("splitting a component off changes the level of no skill", () => {
    const discipline = fc.tuple(fc.constantFrom(...standardDisciplineKeys()), fc.integer({ min: 0, max: 30 }));
    fc.assert(
      fc.property(fc.array(discipline, { minLength: 1, maxLength: 4 }), (picks) => {
        const held = picks.map(([key, level]) => at(key, level));
        for (const key of componentsOf(held[0])) {
          const after = [...held, at(key, levelOf(held, skillsUnder(key)))];
          for (const skill of held[0].skills) expect(levelOf(after, [skill])).toBe(levelOf(held, [skill]));
        }
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

test("a mountaineer can split off a climber, and a single skill has nothing to split", () => {
  expect(componentsOf(at("mountaineer"))).toEqual(["climber", "camper", "navigator"]);
  expect(componentsOf(at("assassin")).slice(0, 2)).toEqual(["dazer", "thief"]);
  expect(componentsOf(at("climber"))).toEqual([]);
  expect(disciplineFor("hide")).toBe("hide");
});

test("a group's table in which two disciplines include each other still gives an answer", () => {
  const { rows } = ruleTables.get("disciplines");
  useTables({
    disciplines: rows.map((row) => (row.discipline === "thief" ? { ...row, includes: "assassin hide" } : row)),
  });
  expect(skillsUnder("assassin")).toEqual(expect.arrayContaining(["dazer", "hide"]));
});

test("a discipline of format 1 keeps the key that it went by, in any script", () => {
  const converted = (name, key) => {
    const system = { key, skills: [{ presets: [{ name: "Deep water" }] }] };
    conversion.namedItem({ name, type: "discipline", system });
    conversion.Item(system, "discipline");
    return system;
  };
  const keys = ["Thief", "Pick pockets", "Ёлочник 2"].map((name) => converted(name, "").identifier);
  expect(keys).toEqual(["thief", "pickPockets", "ёлочник2"]);
  expect(converted("Brawler", "fighter")).toEqual({
    identifier: "fighter",
    skills: [{ presets: [{ identifier: "Deep water", name: "Deep water" }] }],
  });
});

test("in format 1, elfroids counted for an elf alone", () => {
  const lives = ["elf", "dwarf"].map((species) => ({ species, elfroids: true }));
  for (const life of lives) conversion.Actor(life, "character");
  expect(lives).toEqual([
    { species: "elf", trainingDrugs: true },
    { species: "dwarf", trainingDrugs: false },
  ]);
});
