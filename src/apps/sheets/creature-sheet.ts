import { nameTokens, tokenName } from "../../actions/encounter/token-name.ts";
import { t } from "../../foundry/text.ts";
import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import { creatureHitPoints } from "../../rules/health/points.ts";
import { damageFormula } from "../../rules/attack/damage.ts";
import { readControl } from "../base/control.ts";
import { saveField } from "../../actions/fields.ts";
import type { Section } from "./base/section.ts";
import { effectsSection } from "./effects.ts";
import { assaultsSection } from "../assault/section.ts";
import { attackActions } from "../attack/section.ts";
import { figuresSection } from "./figures.ts";
import { healthSection } from "../health/panel.ts";
import { SagaActorSheet } from "./base/actor-sheet.ts";
import { disciplinesSection } from "../skills/disciplines-tab.ts";
import { magicSection } from "../magic/magic-tab.ts";
import type { SheetOptions } from "./base/sheet.ts";

type Creature = Actor.OfType<"creature">;

function hitPointsFromMass({ _source: { system } }: Creature): number {
  return creatureHitPoints({ tou: system.attributes.tou.value, massKg: system.massKg });
}

const headerSection: Section<Creature> = {
  template: "sheets/creature/header",
  tab: "header",
  view: (actor) => ({ tokenName: tokenName(actor) }),
  inputs: { tokenName: (actor, control) => nameTokens(actor, String(readControl(control))) },
  actions: attackActions,
};

const statBlockSection: Section<Creature> = {
  template: "sheets/creature/stat-block",
  tab: "statBlock",
  order: 10,
  view: (actor) => ({ fromMass: hitPointsFromMass(actor) }),
  actions: { hitPointsFromMass: (actor) => saveField(actor, "system.hp.max", hitPointsFromMass(actor)) },
};

const detailsSection: Section<Creature> = {
  template: "sheets/creature/details",
  tab: "details",
  order: 20,
  view: ({ system }) => ({
    attributes: ATTRIBUTES.map((name) => ({
      path: `system.attributes.${name}.value`,
      label: `SAGA.Attribute.${name}`,
    })),
    shot: t("SAGA.Arms.shoots", { roll: damageFormula(system.missile.power) }),
  }),
};

const sections: Section<Creature>[] = [
  headerSection,
  figuresSection,
  { ...healthSection, tab: "statBlock", order: 10 },
  statBlockSection,
  { ...assaultsSection, tab: "statBlock", order: 11 },
  detailsSection,
  disciplinesSection,
  magicSection,
  effectsSection,
];

export class CreatureSheet extends SagaActorSheet(sections) {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 620, height: 680 } };

  protected override readonly itemTypes = ["discipline", "spell"];
}
