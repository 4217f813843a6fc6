import type { Character } from "../../../data/actor/character.ts";
import { packKg } from "../../../data/actor/kit.ts";
import { t } from "../../../foundry/text.ts";
import { ATTRIBUTES } from "../../../rules/advancement/attributes.ts";
import type { Section } from "../base/section.ts";
import { effectsSection } from "../effects.ts";
import { figuresSection } from "../fighter/figures.ts";
import { healthSection } from "../../health/section.ts";
import { armsSection } from "../../gear/arms.ts";
import { belongingsSection, burdenSection } from "../../gear/belongings.ts";

const scoresSection: Section<Character> = {
  template: "sheets/character/scores",
  tab: "header",
  order: 9,
  view: ({ system }) => ({
    scores: ATTRIBUTES.map((name) => ({
      ...system.scores[name],
      label: t(`SAGA.Attribute.${name}`),
    })),
  }),
};

const situationSection: Section<Character> = {
  template: "sheets/character/situation",
  tab: "fight",
  order: 11,
  view: (actor) => ({ packKg: packKg(actor) }),
};

export const sections: Section<Character>[] = [
  scoresSection,
  figuresSection,
  { ...healthSection, tab: "fight", order: 10 },
  armsSection,
  situationSection,
  burdenSection,
  belongingsSection,
  effectsSection,
];
