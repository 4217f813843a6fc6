import { expect, test } from "vitest";
import { identifierFrom } from "../../src/rules/identifier.ts";
import { diceSpent, heldBack, poolFor } from "../../src/rules/pool/traits.ts";
import { documentsOf } from "./shipped.js";

const ofType = (items, type) =>
  items.filter((item) => item.type === type).map(({ name, system }) => ({ name, ...system }));
const [skills, subSkills] = ["poolSkill", "poolSubSkill"].map((type) => ofType(documentsOf("pool-skills"), type));

test("every skill, weapon and suit has the identifier that its English name gives, which macros rely on", () => {
  for (const { name, system } of ["pool-skills", "pool-weapons", "pool-armor"].flatMap((pack) => documentsOf(pack))) {
    expect(system.identifier).toBe(identifierFrom(name));
  }
});

test("every sub-skill and weapon names tiers that the compendium has", () => {
  for (const { name, attribute, skill, subSkill } of [
    ...subSkills,
    ...ofType(documentsOf("pool-weapons"), "poolWeapon"),
  ]) {
    expect(skills, name).toContainEqual(expect.objectContaining({ name: skill, attribute }));
    if (subSkill) expect(subSkills, name).toContainEqual(expect.objectContaining({ name: subSkill, skill }));
  }
});

test.each([...documentsOf("pool-characters"), ...documentsOf("pool-foes")])(
  "$name spends the budget exactly, within the limits, and has dice for every weapon",
  ({ system, items }) => {
    const basic = Object.entries(system.attributes).map(([name, dice]) => ({ name, dice }));
    const traits = {
      attributes: [...basic, ...(system.customAttributes ?? [])],
      skills: ofType(items, "poolSkill"),
      subSkills: ofType(items, "poolSubSkill"),
    };
    expect(diceSpent(traits)).toBe(system.budget);
    expect(heldBack(traits)).toEqual([]);
    for (const weapon of ofType(items, "poolWeapon")) expect(poolFor(traits, weapon).attribute).toBeGreaterThan(0);
  },
);
