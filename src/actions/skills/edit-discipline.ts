import type { DisciplineItem } from "../../data/item/discipline.ts";
import { t } from "../../foundry/text.ts";
import { Refusal } from "../../rules/refusal.ts";
import { PLAIN_SKILL } from "../../rules/skills/skills.ts";
import { inTurn } from "../queue.ts";

type Lists = Pick<DisciplineItem["system"]["_source"], "skills" | "includes" | "mounts">;
type OwnSkill = Lists["skills"][number];

/** Edits one of a discipline's lists in place. An array is saved whole, so each edit starts from the one before it. */
export function editList<Name extends keyof Lists>(
  item: DisciplineItem,
  name: Name,
  edit: (list: Lists[Name]) => unknown,
): Promise<unknown> {
  return inTurn(item, () => {
    const list = item.system.toObject()[name];
    edit(list);
    return item.update({ system: { [name]: list } });
  });
}

export function addSkill(item: DisciplineItem): Promise<unknown> {
  const { attributes: _, ...plain } = PLAIN_SKILL;
  const adds = { str: false, dex: false, tou: false, int: false };
  const skill = {
    ...plain,
    key: foundry.utils.randomID(),
    name: t("SAGA.Discipline.newSkill"),
    referenceCase: "",
    adds,
  };
  return editList(item, "skills", (skills) => skills.push(skill));
}

export function editSkill(
  item: DisciplineItem,
  key: string,
  edit: (skill: OwnSkill, skills: OwnSkill[]) => unknown,
): Promise<unknown> {
  return editList(item, "skills", (skills) => {
    const skill = skills.find((other) => other.key === key);
    if (!skill) throw new Refusal("SAGA.Refusal.itemGone");
    edit(skill, skills);
  });
}

export function addPreset(item: DisciplineItem, key: string): Promise<unknown> {
  return editSkill(item, key, ({ presets }) => {
    const name = t("SAGA.Discipline.newPreset", { number: presets.length + 1 });
    presets.push({ identifier: foundry.utils.randomID(), name, kind: "circumstance", value: 0 });
  });
}

export function includeSkill(item: DisciplineItem, key: string, included: boolean): Promise<unknown> {
  return editList(item, "includes", (keys) => {
    if (keys.includes(key)) keys.splice(keys.indexOf(key), 1);
    if (included) keys.push(key);
  });
}
