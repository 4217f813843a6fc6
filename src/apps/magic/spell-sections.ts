import type { SpellItem } from "../../data/item/spell.ts";
import { formatChain } from "../../rules/assault/link.ts";
import { editAssaults } from "../combat/open.ts";
import type { Section } from "../sheets/base/section.ts";

export const sections: Section<SpellItem>[] = [
  {
    template: "skills/spell",
    view: ({ system }) => ({ chain: formatChain(system.assaults) }),
    commands: { editAssaults: (spell) => editAssaults(spell) },
  },
];
