import {
  addAttribute,
  addTrait,
  removeAttribute,
  removeTrait,
  renameAttribute,
  setAttributeDice,
} from "../../../actions/pool/build.ts";
import { rollPool } from "../../../actions/pool/rolls.ts";
import type { PoolCharacter } from "../../../data/actor/pool-character.ts";
import { listed, t } from "../../../foundry/text.ts";
import { pathOf } from "../../../queries/pool/character.ts";
import {
  identifierOf,
  POOL_ATTRIBUTES,
  poolFor,
  type PoolSkill,
  type PoolSubSkill,
  skillsBelow,
  subSkillLimit,
  subSkillsBelow,
  type Trait,
  traitAt,
  type TraitPath,
} from "../../../rules/pool/traits.ts";
import { readControl } from "../../base/control.ts";
import { itemAt } from "../../sheets/base/controls.ts";
import { confirmDeletion, itemActions, showNewItem } from "../../sheets/base/item-actions.ts";
import type { Section } from "../../sheets/base/section.ts";
import { openPoolRoll } from "../open.ts";
import { type PoolView, poolView } from "./rows.ts";

interface TraitRow extends PoolView {
  item: Item.Implementation | undefined;
  tier: "skill" | "subSkill";
  /** The parent that holds a sub-skill back. */
  held?: Trait | false;
}

/** What the row of a button rolls. */
function pathAt(actor: PoolCharacter, element: HTMLElement): TraitPath {
  const attribute = element.closest<HTMLElement>("[data-attribute]")?.dataset.attribute;
  return attribute === undefined ? pathOf(itemAt(actor, element)) : { attribute };
}

function attributeAt(actor: PoolCharacter, element: HTMLElement): string {
  return pathAt(actor, element).attribute ?? "";
}

/** Says what will be left without its parent. */
function confirmOrphaning(name: string, children: Trait[]): Promise<boolean> {
  const details = { name, children: listed(children.map((child) => child.name)) };
  return confirmDeletion(name, children.length ? t("SAGA.Pool.Sheet.deleteParent", details) : undefined);
}

export const dice: Section<PoolCharacter> = {
  template: "pool/dice",
  tab: "poolDice",
  order: 10,
  view(actor) {
    const { traits, _source } = actor.system;
    const row = ({ itemId = "" }: Trait, tier: TraitRow["tier"]): TraitRow => {
      const item = actor.items.get(itemId);
      return { item, tier, ...poolView(poolFor(traits, item ? pathOf(item) : {})) };
    };
    const subSkillRow = (subSkill: PoolSubSkill): TraitRow => {
      const limit = subSkillLimit(traits, subSkill.skill);
      return { ...row(subSkill, "subSkill"), held: subSkill.dice > limit.dice && limit };
    };
    const skillRows = (skill: PoolSkill): TraitRow[] => [
      row(skill, "skill"),
      ...subSkillsBelow(traits, skill).map(subSkillRow),
    ];
    const stored = [
      ...POOL_ATTRIBUTES.map((key) => _source.attributes[key]),
      ..._source.customAttributes.map(({ dice }) => dice),
    ];
    return {
      attributes: traits.attributes.map((trait, index) => ({
        ...poolView({ attribute: trait.dice, skill: 0, subSkill: 0 }),
        attribute: identifierOf(trait),
        label: trait.name,
        custom: index >= POOL_ATTRIBUTES.length,
        stored: stored[index],
        rows: skillsBelow(traits, trait).flatMap(skillRows),
      })),
      strays: [
        ...skillsBelow(traits, undefined).flatMap(skillRows),
        ...subSkillsBelow(traits, undefined).map(subSkillRow),
      ],
    };
  },
  actions: {
    openItem: itemActions.openItem,
    roll: (actor, button) => rollPool(actor, { ...pathAt(actor, button), title: button.dataset.title }),
    plan: (actor, button) => openPoolRoll({ actor, path: pathAt(actor, button) }),
    addAttribute,

    async addTrait(actor, button) {
      const item = await addTrait(actor, pathAt(actor, button));
      if (item) await showNewItem(item);
    },

    async deleteAttribute(actor, button) {
      const [{ traits }, link] = [actor.system, attributeAt(actor, button)];
      const trait = traitAt(traits.attributes, link);
      if (trait && (await confirmOrphaning(trait.name, skillsBelow(traits, trait)))) await removeAttribute(actor, link);
    },

    async deleteTrait(actor, button) {
      const [{ traits }, item] = [actor.system, itemAt(actor, button)];
      const skill = traits.skills.find(({ itemId }) => itemId === item.id);
      if (await confirmOrphaning(item.name, skill ? subSkillsBelow(traits, skill) : [])) await removeTrait(item);
    },
  },
  inputs: {
    attributeName: (actor, control) =>
      renameAttribute(actor, attributeAt(actor, control), String(readControl(control))),
    attributeDice: (actor, control) =>
      setAttributeDice(actor, attributeAt(actor, control), Number(readControl(control))),
  },
};
