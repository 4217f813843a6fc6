import type { Fighter } from "../../../data/actor/fighter.ts";
import type { Section } from "../base/section.ts";

export const healthSection: Section<Fighter> = { template: "sheets/fighter/health", view: () => ({ panel: "" }) };
