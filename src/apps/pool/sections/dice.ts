import {
  addAttribute,
  addTrait,
  removeAttribute,
  renameAttribute,
  setAttributeDice,
} from "../../../actions/pool/build.ts";
import { rollPool } from "../../../actions/pool/rolls.ts";
import { attributeLabel, type PoolCharacter } from "../../../data/actor/pool-character.ts";
import { t } from "../../../foundry/text.ts";
import {
  POOL_ATTRIBUTES,
  poolFor,
  sameName,
  subSkillLimit,
  traitNamed,
  type TraitPath,
} from "../../../rules/pool/traits.ts";
import { readControl } from "../../base/control.ts";
import { bySort, itemAt } from "../../sheets/base/controls.ts";
import { confirmDeletion, itemActions, showNewItem } from "../../sheets/base/item-actions.ts";
import type { Section } from "../../sheets/base/section.ts";
import { openPoolRoll } from "../open.ts";
import { poolView } from "./rows.ts";

function pathAt(element: HTMLElement): Required<TraitPath> {
  const { attribute = "", skill = "", subSkill = "" } = element.closest<HTMLElement>("[data-attribute]")?.dataset ?? {};
  return { attribute, skill, subSkill };
}

function tree(actor: PoolCharacter): object {
  const { traits } = actor.system;
  const [skills, subSkills] = [bySort(actor.itemTypes.poolSkill), bySort(actor.itemTypes.poolSubSkill)];
  const row = (path: TraitPath): object => ({ ...path, ...poolView(poolFor(traits, path)) });

  const subSkillRow = (item: Item.OfType<"poolSubSkill">): object => {
    const { skill, dice } = item.system;
    const attribute = traitNamed(traits.skills, skill)?.attribute ?? item.system.attribute;
    const limit = subSkillLimit(traits, skill);
    const held = dice > limit.dice && { limit: limit.dice, parent: attributeLabel(limit.name) };
    return { ...row({ attribute, skill, subSkill: item.name }), item, tier: "subSkill", held };
  };
  const skillRows = (item: Item.OfType<"poolSkill">): object[] => [
    { ...row({ attribute: item.system.attribute, skill: item.name }), item, tier: "skill" },
    ...subSkills.filter(({ system }) => sameName(system.skill, item.name)).map(subSkillRow),
  ];

  const attributes = traits.attributes.map(({ name, dice }, index) => ({
    ...row({ attribute: name }),
    label: attributeLabel(name),
    custom: index >= POOL_ATTRIBUTES.length,
    dice,
    stored: foundry.utils.getProperty(actor.system._source.attributes, POOL_ATTRIBUTES[index] ?? "custom") ?? dice,
    rows: skills.filter(({ system }) => sameName(system.attribute, name)).flatMap(skillRows),
  }));
  const strays = [
    ...skills.filter(({ system }) => !traitNamed(traits.attributes, system.attribute)).flatMap(skillRows),
    ...subSkills.filter(({ system }) => !traitNamed(traits.skills, system.skill)).map(subSkillRow),
  ];
  return { attributes, strays };
}

/** Says what will be left without its parent. */
function confirmOrphaning(name: string, children: { name: string }[]): Promise<boolean> {
  if (!children.length) return confirmDeletion(name);
  const question = t("SAGA.Pool.Sheet.deleteParent", {
    name,
    children: children.map((child) => child.name).join(", "),
  });
  return confirmDeletion(name, question);
}

export const dice: Section<PoolCharacter> = {
  template: "pool/dice",
  tab: "poolDice",
  order: 10,
  view: tree,
  actions: {
    openItem: itemActions.openItem,
    roll: (actor, button) => rollPool(actor, pathAt(button)),
    plan: (actor, button) => openPoolRoll({ actor, path: pathAt(button) }),
    addAttribute,

    async addTrait(actor, button) {
      const { attribute, skill } = pathAt(button);
      const item = await addTrait(actor, attribute, skill);
      if (item) await showNewItem(item);
    },

    async deleteAttribute(actor, button) {
      const { attribute } = pathAt(button);
      const children = actor.system.traits.skills.filter((skill) => sameName(skill.attribute, attribute));
      if (await confirmOrphaning(attribute, children)) await removeAttribute(actor, attribute);
    },

    async deleteTrait(actor, button) {
      const item = itemAt(actor, button);
      const children = actor.system.traits.subSkills.filter(
        ({ skill }) => item.type === "poolSkill" && sameName(skill, item.name),
      );
      if ((await confirmOrphaning(item.name, children)) && actor.items.has(item.id ?? "")) await item.delete();
    },
  },
  inputs: {
    attributeName: (actor, control) => renameAttribute(actor, pathAt(control).attribute, String(readControl(control))),
    attributeDice: (actor, control) => setAttributeDice(actor, pathAt(control).attribute, Number(readControl(control))),
  },
};
