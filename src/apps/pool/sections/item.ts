import { saveField } from "../../../actions/fields.ts";
import { setLink } from "../../../actions/pool/skill-tree.ts";
import { basicAttribute, isPoolCharacter } from "../../../data/actor/pool-character.ts";
import { linkChoices, linkIn } from "../../../queries/pool/character.ts";
import { identifierOf, POOL_ATTRIBUTES, traitAt } from "../../../rules/pool/traits.ts";
import type { Section } from "../../sheets/base/section.ts";

export const itemSection: Section<Item.Implementation> = {
  template: "pool/item",
  view(item) {
    const { actor } = item;
    const known = isPoolCharacter(actor) ? actor.system.traits.attributes : POOL_ATTRIBUTES.map(basicAttribute);
    const link = linkIn(item, "attribute");
    const linked = traitAt(known, link);
    const [skill, subSkill] = (["skill", "subSkill"] as const).map((tier) => {
      const choices = linkChoices(item, tier);
      return { choices, name: traitAt(choices, linkIn(item, tier))?.name ?? linkIn(item, tier) };
    });
    return {
      is: { [item.type]: true },
      rolls: "attribute" in item.system,
      attributes: [
        ...known.map((trait) => ({ value: identifierOf(trait), name: trait.name, selected: trait === linked })),
        ...(linked ? [] : [{ value: link, name: link, selected: true }]),
      ],
      // An item outside any character has no list of custom attributes to choose from.
      custom: !actor && { name: linked ? "" : link },
      skill,
      subSkill,
    };
  },
  inputs: {
    custom: (item, { value }) => saveField(item, "system.attribute", value.trim() || "dexterity"),
    skill: (item, { value }) => setLink(item, "skill", value),
    subSkill: (item, { value }) => setLink(item, "subSkill", value),
  },
};
