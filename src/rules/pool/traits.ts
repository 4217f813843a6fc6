import { Refusal } from "../refusal.ts";
import type { Pool } from "./pool.ts";

export const POOL_ATTRIBUTES = ["strength", "dexterity", "body", "wit", "willpower", "knowledge"] as const;

export const AVERAGE_DICE = 3;
export const DICE_BUDGETS = { minimal: 20, heroic: 40, superhuman: 100 } as const;

export interface Trait {
  name: string;
  dice: number;
}

/** Tiers hang together by name, so that a dagger from a compendium finds the skills of whoever picks it up. */
export interface Traits {
  attributes: readonly Trait[];
  skills: readonly (Trait & { attribute: string })[];
  subSkills: readonly (Trait & { skill: string })[];
}

/** What to roll. `attribute` serves only someone who lacks the skill, since a skill knows its own. */
export interface TraitPath {
  attribute?: string;
  skill?: string;
  subSkill?: string;
}

export function sameName(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

export function traitNamed<T extends { name: string }>(traits: readonly T[], name = ""): T | undefined {
  return traits.find((trait) => sameName(trait.name, name));
}

/** The parent that holds a skill's sub-skills down: the skill or its attribute, whichever has fewer dice. */
export function subSkillLimit(traits: Traits, skillName: string): Trait {
  const skill = traitNamed(traits.skills, skillName);
  if (!skill) return { name: skillName, dice: 0 };
  const attribute = traitNamed(traits.attributes, skill.attribute) ?? { name: skill.attribute, dice: 0 };
  return attribute.dice < skill.dice ? attribute : skill;
}

export function requireWithinLimit(
  traits: Traits,
  { name, dice, skill }: Traits["subSkills"][number],
  label = (parent: string): string => parent,
): void {
  const limit = subSkillLimit(traits, skill);
  if (dice <= limit.dice) return;
  throw new Refusal("SAGA.Pool.Refusal.aboveParent", { name, dice, parent: label(limit.name), limit: limit.dice });
}

/** Sub-skills whose parent was lowered or deleted. They keep their dice, and roll only as many as it allows. */
export function heldBack(traits: Traits): Traits["subSkills"] {
  return traits.subSkills.filter(({ dice, skill }) => dice > subSkillLimit(traits, skill).dice);
}

/** The tiers of a path that a character has. Those they lack come back blank, and the attribute is the skill's. */
export function resolvedPath(traits: Traits, path: TraitPath): Required<TraitPath> {
  const skill = traitNamed(traits.skills, path.skill || traitNamed(traits.subSkills, path.subSkill)?.skill);
  return {
    attribute: skill?.attribute ?? path.attribute ?? "",
    skill: skill?.name ?? "",
    subSkill: traitNamed(subSkillsOf(traits, skill?.name), path.subSkill)?.name ?? "",
  };
}

function subSkillsOf({ subSkills }: Traits, skillName = ""): Traits["subSkills"] {
  return skillName ? subSkills.filter(({ skill }) => sameName(skill, skillName)) : [];
}

/** The dice of every tier on a path. A missing tier is left out, at no penalty. */
export function poolFor(traits: Traits, path: TraitPath): Pool {
  const { attribute, skill, subSkill } = resolvedPath(traits, path);
  const dice = (among: readonly Trait[], name: string): number => traitNamed(among, name)?.dice ?? 0;
  return {
    attribute: dice(traits.attributes, attribute),
    skill: dice(traits.skills, skill),
    subSkill: Math.min(dice(subSkillsOf(traits, skill), subSkill), subSkillLimit(traits, skill).dice),
  };
}

/** A die costs the same in every tier. */
export function diceSpent({ attributes, skills, subSkills }: Traits): number {
  return [...attributes, ...skills, ...subSkills].reduce((total, { dice }) => total + dice, 0);
}
