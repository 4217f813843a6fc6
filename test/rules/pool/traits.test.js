import { expect, test } from "vitest";
import { poolFormula } from "../../../src/rules/pool/pool.ts";
import {
  diceSpent,
  heldBack,
  identifierToKeep,
  namesOn,
  POOL_ATTRIBUTES,
  poolFor,
  requireDistinct,
  requireWithinLimit,
} from "../../../src/rules/pool/traits.ts";

const bullet = ({ dexterity = 3, edged = 2 } = {}) => ({
  attributes: [
    { name: "dexterity", dice: dexterity },
    { name: "Magic", dice: 4 },
  ],
  skills: [
    { name: "Edged weapons", attribute: "dexterity", dice: edged },
    { name: "Sorcery", attribute: "Magic", dice: 1 },
  ],
  subSkills: [{ name: "Dagger", skill: "Edged weapons", dice: 2 }],
});
const dagger = { attribute: "dexterity", skill: "Edged weapons", subSkill: "Dagger" };
const rolls = (traits, path) => poolFormula(poolFor(traits, path));

test.each([
  ["a sub-skill rolls all three tiers", dagger, "3@6 + 2@3 + 2@2"],
  ["a sub-skill finds its own parents, in any letter case", { subSkill: "dagger " }, "3@6 + 2@3 + 2@2"],
  ["a missing sub-skill falls back on the skill", { ...dagger, subSkill: "Sword" }, "3@6 + 2@3"],
  ["a missing skill falls back on the attribute", { ...dagger, skill: "Archery", subSkill: "Bow" }, "3@6"],
  ["a sub-skill counts only under its own skill", { ...dagger, skill: "Sorcery" }, "4@6 + 1@3"],
])("%s", (_name, path, formula) => expect(rolls(bullet(), path)).toBe(formula));

const translated = {
  attributes: [{ identifier: "dexterity", name: "Adresse", dice: 3 }],
  skills: [{ identifier: "edged-weapons", name: "Lames", attribute: "dexterity", dice: 2 }],
  subSkills: [{ identifier: "dagger", name: "Dague", skill: "Edged weapons", dice: 2 }],
};

test("renamed traits are found by identifier, by the name that they shipped under, and by their new one", () => {
  const paths = [dagger, { skill: "edged-weapons", subSkill: "dagger" }, { skill: "Lames", subSkill: "Dague" }];
  for (const path of paths) expect(rolls(translated, path)).toBe("3@6 + 2@3 + 2@2");
  expect(namesOn(translated, dagger)).toEqual({ attribute: "Adresse", skill: "Lames", subSkill: "Dague" });
});

test("an identifier outranks another trait's name, and siblings may share neither", () => {
  const impostor = { identifier: "mime", name: "Edged weapons", attribute: "dexterity", dice: 9 };
  expect(rolls({ ...translated, skills: [impostor, ...translated.skills] }, dagger)).toBe("3@6 + 2@3 + 2@2");
  for (const twin of [impostor, { name: "lames" }, { identifier: "edged-weapons", name: "Blades" }]) {
    expect(() => requireDistinct(translated.skills, twin)).toThrow("Lames");
  }
  expect(() => requireDistinct(translated.skills, { name: "Dodge" })).not.toThrow();
});

test("a hand-made trait keeps its old name as its identifier only if something links to it", () => {
  expect([["Card sharp"], ["dodge"]].map((links) => identifierToKeep({ name: "Card Sharp" }, links))).toEqual([
    "card-sharp",
    "",
  ]);
  expect(identifierToKeep(translated.skills[0], [])).toBe("edged-weapons");
});

test("a sub-skill may equal its skill, and exceed neither that nor its attribute", () => {
  const raise = (traits, dice) => () => requireWithinLimit(traits, { name: "Dagger", skill: "Edged weapons", dice });
  expect(raise(bullet(), 2)).not.toThrow();
  expect(raise(bullet(), 3)).toThrow(/"parent":"Edged weapons","limit":2/);
  expect(raise(bullet({ edged: 5 }), 3)).not.toThrow();
  expect(raise(bullet({ edged: 5 }), 4)).toThrow(/"parent":"dexterity","limit":3/);
});

test("a skill may exceed its attribute", () => {
  expect(rolls(bullet({ edged: 5 }), { skill: "Edged weapons" })).toBe("3@6 + 5@3");
});

test("a lowered parent holds its sub-skill back, which still costs its dice", () => {
  const lowered = bullet({ dexterity: 1 });
  expect(rolls(lowered, dagger)).toBe("1@6 + 2@3 + 1@2");
  expect(heldBack(lowered).map(({ name }) => name)).toEqual(["Dagger"]);
  expect(heldBack(bullet())).toEqual([]);
  expect(diceSpent(lowered)).toBe(10);
});

test("a sub-skill whose skill is gone rolls the attribute alone", () => {
  expect(rolls({ ...bullet(), skills: [] }, dagger)).toBe("3@6");
});

test("six average attributes leave two of twenty dice", () => {
  const attributes = POOL_ATTRIBUTES.map((name) => ({ name, dice: 3 }));
  expect(20 - diceSpent({ attributes, skills: [], subSkills: [] })).toBe(2);
});
