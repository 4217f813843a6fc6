import { t } from "../../foundry/text.ts";
import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import { standardDisciplineKeys } from "../../rules/skills/disciplines.ts";
import { type Skill, standardSkill, standardSkillKeys } from "../../rules/skills/skills.ts";
import type { DisciplineItem } from "../../data/item/discipline.ts";
import { rowLabel } from "../advancement/wording.ts";

export interface NamedSkill extends Skill {
  name: string;
  referenceCase: string;
  /** The item that defines it, or null for a skill of the rules. */
  source: DisciplineItem | null;
}

export function isDiscipline(item: Item.Implementation): item is DisciplineItem {
  return item.type === "discipline";
}

function ownSkills(source: DisciplineItem): NamedSkill[] {
  return source.system.skills.map(({ adds, ...skill }) => ({
    ...skill,
    source,
    attributes: ATTRIBUTES.filter((name) => adds[name]),
  }));
}

/** Every skill, by key. The rules' give way to the given items' own, and those to the world's, which the GM edits. */
export function knownSkills(items: readonly DisciplineItem[] = []): Map<string, NamedSkill> {
  const standard = standardSkillKeys().flatMap((key) => {
    const skill = standardSkill(key);
    if (!skill) return [];
    const presets = skill.presets.map((preset) => ({
      ...preset,
      name: rowLabel(preset.kind === "feat" ? "skillFeats" : "skillCircumstances", preset.identifier),
    }));
    return { ...skill, presets, source: null, name: nameOfKey(key), referenceCase: t(`SAGA.Skill.case.${key}`) };
  });
  const world: Item.Implementation[] = game.items.contents;
  const own = [...items, ...world.filter(isDiscipline)].flatMap(ownSkills);
  return new Map([...standard, ...own].map((skill) => [skill.key, skill]));
}

/** What an actor is offered to roll. A discipline that the GM has not shown keeps its skills to itself. */
export function skillsOnOffer(actor: Actor.Implementation): NamedSkill[] {
  const held = actor.itemTypes.discipline;
  const trained = held.flatMap(({ system }) => system.discipline.skills);
  return [...knownSkills(held).values()].filter(
    ({ key, source }) => !source || source.visible || trained.includes(key),
  );
}

/** The name of a skill or discipline. Pass the items that may define it, if the world does not. */
export function nameOfKey(key: string, items: readonly DisciplineItem[] = []): string {
  if (standardSkillKeys().includes(key)) return t(`SAGA.Tables.skills.rows.${key}`);
  if (standardDisciplineKeys().includes(key)) return t(`SAGA.Tables.disciplines.rows.${key}`);
  return knownSkills(items).get(key)?.name ?? items.find(({ system }) => system.discipline.key === key)?.name ?? key;
}
