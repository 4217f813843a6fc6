import { setDisciplineLevel } from "../../actions/skills/disciplines.ts";
import { addPreset, addSkill, editList, editSkill, includeSkill } from "../../actions/skills/edit-discipline.ts";
import { abbreviation } from "../../queries/advancement/wording.ts";
import type { DisciplineItem } from "../../data/item/discipline.ts";
import { knownSkills, type NamedSkill, nameOfKey } from "../../queries/skills/skills.ts";
import { t } from "../../foundry/text.ts";
import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import { RANKS, standardDiscipline, standardDisciplineKeys } from "../../rules/skills/disciplines.ts";
import { CONSEQUENCES, OPPOSITIONS, PRESET_KINDS } from "../../rules/skills/skills.ts";
import { ruleTables } from "../../rules/table.ts";
import { readControl } from "../base/control.ts";
import { confirmDeletion } from "../sheets/base/item-actions.ts";
import type { Section } from "../sheets/base/section.ts";
import { SagaItemSheet } from "../sheets/base/item-sheet.ts";
import type { SheetOptions } from "../sheets/base/sheet.ts";

const keyAt = (element: HTMLElement): string => element.closest<HTMLElement>("[data-skill]")?.dataset.skill ?? "";

/** Whether a skill's reference difficulty is still our own guess. */
function isEstimated({ key, difficulty }: NamedSkill): boolean {
  const [row, tags] = ruleTables.get("skills")?.shipped.find(([{ skill }]) => skill === key) ?? [];
  return row?.difficulty === difficulty && (typeof tags === "object" ? tags.difficulty : tags) === "estimated";
}

const figures: Section<DisciplineItem> = {
  template: "skills/discipline-figures",
  view(item) {
    const { key, level } = item.system.discipline;
    const { gains, trainingHours } = standardDiscipline(key);
    return {
      key,
      level,
      trainingHours,
      owned: !!item.actor,
      gains: RANKS.map((rank) => ({ rank, own: item.system.gains[rank], usual: gains[rank] })),
    };
  },
  inputs: { level: (item, control) => setDisciplineLevel(item, Number(readControl(control))) },
};

const skills: Section<DisciplineItem> = {
  template: "skills/discipline-skills",
  tab: "skills",

  view(item) {
    const { includes, discipline } = item.system;
    const own = item.system.skills.map(({ key }) => key);
    const known = knownSkills([...(item.actor?.itemTypes.discipline ?? []), item]);
    const fixed = standardDisciplineKeys().includes(discipline.key) ? standardDiscipline(discipline.key).skills : [];
    const ruled = standardDisciplineKeys().filter((key) => standardDiscipline(key).skills.includes(key));
    const offered = [...new Set([...ruled, ...known.keys(), ...includes])].filter((key) => !own.includes(key));
    return {
      attributes: ATTRIBUTES,
      consequences: CONSEQUENCES,
      oppositions: OPPOSITIONS,
      presetKinds: PRESET_KINDS,
      own: item.system.toObject().skills.map((skill) => {
        const source = known.get(skill.key)?.source;
        // Editing a copy that the world's item overrules would change nothing.
        return { ...skill, follows: !item.pack && source !== item && source?.name };
      }),
      shared: discipline.skills
        .flatMap((key) => (own.includes(key) ? [] : (known.get(key) ?? [])))
        .map((skill) => ({
          ...skill,
          estimated: isEstimated(skill),
          adds: skill.attributes.map(abbreviation).join(" + "),
        })),
      offered: offered
        .map((key) => {
          const name = known.get(key)?.name ?? nameOfKey(key);
          return { key, name, fixed: fixed.includes(key), ticked: fixed.includes(key) || includes.includes(key) };
        })
        .sort((a, b) => a.name.localeCompare(b.name)),
    };
  },

  actions: {
    addSkill: (item) => addSkill(item),
    async deleteSkill(item, button) {
      const key = keyAt(button);
      const name = item.system.skills.find((skill) => skill.key === key)?.name ?? "";
      if (await confirmDeletion(name)) await editSkill(item, key, (skill, list) => list.splice(list.indexOf(skill), 1));
    },
    addPreset: (item, button) => addPreset(item, keyAt(button)),
    deletePreset: (item, button) =>
      editSkill(item, keyAt(button), ({ presets }) => presets.splice(Number(button.dataset.index), 1)),
  },

  inputs: {
    skill(item, control) {
      const [path = "", value] = [control.dataset.path, readControl(control)];
      return editSkill(item, keyAt(control), (skill) => foundry.utils.setProperty(skill, path, value));
    },
    include: (item, control) => includeSkill(item, control.value, Boolean(readControl(control))),
  },
};

const mounts: Section<DisciplineItem> = {
  template: "skills/discipline-mounts",
  tab: "skills",
  shows({ actor, system }) {
    const known = knownSkills(actor?.itemTypes.discipline);
    return !!actor && system.discipline.skills.some((key) => known.get(key)?.consequence === "mount");
  },
  actions: {
    addMount: (item) =>
      editList(item, "mounts", (list) => list.push({ species: t("SAGA.Discipline.species"), hours: 0 })),
    deleteMount: (item, button) => editList(item, "mounts", (list) => list.splice(Number(button.dataset.index), 1)),
  },
  inputs: {
    mount(item, control) {
      const value = readControl(control);
      const { index, path = "" } = control.dataset;
      return editList(item, "mounts", (list) => Object.assign(list[Number(index)] ?? {}, { [path]: value }));
    },
  },
};

const sections = [figures, mounts, skills];

export class DisciplineSheet extends SagaItemSheet(sections) {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 620, height: 660 } };
}
