import type { Fighter } from "../../data/actor/fighter.ts";
import { healthPanelHTML, onHealthPanel } from "./panel.ts";
import type { Section } from "../sheets/base/section.ts";

export const healthSection: Section<Fighter> = {
  template: "health/section",
  view: async (actor) => ({ panel: await healthPanelHTML(actor) }),
  attach: onHealthPanel,
};
