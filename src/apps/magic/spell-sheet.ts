import type { SpellItem } from "../../data/item/spell.ts";
import { t } from "../../foundry/text.ts";
import { abbreviation } from "../../queries/advancement/wording.ts";
import type { Assault } from "../../rules/assault/assault.ts";
import { editAssaults } from "../assault/windows.ts";
import type { Section } from "../sheets/base/section.ts";
import { SagaItemSheet } from "../sheets/base/item-sheet.ts";

function inWords({ name, kind, level, attribute, formidability, power }: Assault): string {
  const key = kind === "hazard" && attribute ? "attributeHazard" : kind;
  const words = t(`SAGA.Spell.assault.${key}`, {
    level,
    formidability,
    power,
    attribute: attribute ? abbreviation(attribute) : "",
  });
  return name ? `${name} (${words})` : words;
}

const sections: Section<SpellItem>[] = [
  {
    template: "magic/spell",
    view: ({ system }) => ({ chain: game.i18n.getListFormatter().format(system.assaults.map(inWords)) }),
    actions: { editAssaults: (spell) => editAssaults(spell) },
  },
];

export class SpellSheet extends SagaItemSheet(sections) {}
