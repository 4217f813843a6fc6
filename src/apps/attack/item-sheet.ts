import type { AttackItem } from "../../data/item/attack.ts";
import { workingsSection } from "../magic/workings-section.ts";
import { SagaItemSheet } from "../sheets/base/item-sheet.ts";
import type { Section } from "../sheets/base/section.ts";

const blowSection: Section<AttackItem> = {
  template: "sheets/creature/attack-item",
  shows: ({ system }) => system.mode !== null,
  view: ({ system }) => ({ shoots: system.mode === "missile" }),
};

const sections: Section<AttackItem>[] = [blowSection, workingsSection];

export class AttackSheet extends SagaItemSheet(sections) {}
