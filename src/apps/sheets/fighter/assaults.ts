import { formatChain } from "../../../rules/assault/link.ts";
import { editAssaults } from "../../combat/open.ts";
import type { Section } from "../base/section.ts";

type Bearer = Actor.OfType<"creature"> | Item.OfType<"weapon"> | Item.OfType<"ammunition">;

export const assaultsSection: Section<Bearer> = {
  template: "sheets/fighter/assaults",
  view: ({ system }) => ({ names: formatChain(system.assaults) }),
  commands: { editAssaults: (bearer) => editAssaults(bearer) },
};
