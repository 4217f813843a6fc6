import type { Belonging } from "../../../data/actor/kit.ts";
import type { Section } from "../base/section.ts";
import type { Creature } from "../creature-sheet.ts";

export const assaultsSection: Section<Creature | Belonging> = {
  template: "sheets/fighter/assaults",
  shows: ({ system }) => "assaults" in system,
  view: ({ system }) => ({
    names: "assaults" in system ? system.assaults.map(({ name, kind }) => name || kind).join(", ") : "",
  }),
};
