import type { Fighter } from "../../../data/actor/fighter.ts";
import { healthPanelHTML, onHealthPanel } from "../../combat/health-panel.ts";
import type { Section } from "../base/section.ts";

export const healthSection: Section<Fighter> = {
  template: "sheets/fighter/health",
  view: async (actor) => ({ panel: await healthPanelHTML(actor) }),
  attach: onHealthPanel,
};
