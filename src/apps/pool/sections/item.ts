import { textOf } from "../../../actions/pool/skill-tree.ts";
import { attributeLabel, isPoolCharacter } from "../../../data/actor/pool-character.ts";
import { POOL_ATTRIBUTES, sameName } from "../../../rules/pool/traits.ts";
import type { Section } from "../../sheets/base/section.ts";

function view(item: Item.Implementation): object {
  const traits = isPoolCharacter(item.actor) ? item.actor.system.traits : null;
  const [attribute, skill] = [textOf(item, "attribute"), textOf(item, "skill")];
  const known: readonly string[] = traits?.attributes.map(({ name }) => name) ?? POOL_ATTRIBUTES;
  const isKnown = known.some((name) => sameName(name, attribute));
  return {
    is: { [item.type]: true },
    rolls: "attribute" in item.system,
    attributes: (isKnown ? known : [...known, attribute]).map((name) => ({
      name,
      label: attributeLabel(name),
      selected: sameName(name, attribute),
    })),
    // An item outside any character has no list of custom attributes to choose from.
    custom: !traits && { name: isKnown ? "" : attribute },
    skills: traits?.skills,
    subSkills: traits?.subSkills.filter((subSkill) => sameName(subSkill.skill, skill)),
  };
}

export const itemSections: Section<Item.Implementation>[] = [
  {
    template: "pool/item",
    view,
    inputs: { custom: (item, { value }) => item.update({ system: { attribute: value.trim() || "dexterity" } }) },
  },
];
