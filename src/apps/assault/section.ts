import { formatChain } from "../../rules/assault/link.ts";
import { editAssaults } from "./windows.ts";
import type { Section } from "../sheets/base/section.ts";

type Bearer = Actor.OfType<"creature"> | Item.OfType<"weapon"> | Item.OfType<"ammunition">;

export const assaultsSection: Section<Bearer> = {
  template: "assault/section",
  view: ({ system }) => ({ names: formatChain(system.assaults) }),
  actions: { editAssaults: (bearer) => editAssaults(bearer) },
};
