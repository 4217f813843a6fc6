import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import { levelAfter, type Start } from "../../rules/advancement/history.ts";
import {
  type Discipline,
  levelOf,
  RANKS,
  skillsUnder,
  standardDiscipline,
  standardDisciplineKeys,
} from "../../rules/skills/disciplines.ts";
import { SLOT_STATES } from "../../rules/magic/magic.ts";
import { CONSEQUENCES, OPPOSITIONS, PLAIN_SKILL, PRESET_KINDS } from "../../rules/skills/skills.ts";
import { advancesOf } from "../actor/advances.ts";
import {
  choice,
  fieldsNamed,
  flag,
  list,
  optionalNumber,
  optionalText,
  quantity,
  text,
  wholeNumber,
} from "../fields.ts";
import { optionalTime } from "../lasting.ts";
import { omissibleNumber, omissibleText } from "../record.ts";
import { descriptionSchema } from "./belonging.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const skillSchema = () => ({
  key: text(),
  name: text(),
  referenceCase: text(),
  difficulty: wholeNumber(PLAIN_SKILL.difficulty, -100, 100),
  adds: new SchemaField(fieldsNamed(ATTRIBUTES, () => flag())),
  darkness: wholeNumber(0, -100, 100),
  consequence: choice(CONSEQUENCES),
  opposition: choice(OPPOSITIONS),
  blind: flag(),
  hours: optionalNumber(0.01, 10_000),
  presets: list({ identifier: text(), name: text(), kind: choice(PRESET_KINDS), value: wholeNumber(0, -100, 100) }),
});

/** The rule tables describe the disciplines that they know by `identifier`. An item adds to that, or overrules it. */
const schema = () => ({
  ...descriptionSchema(),
  /** The key by which the rules know it, such as `fighter`. */
  identifier: text(),
  /** The level before any picks, which the character's history holds. */
  level: quantity(0, -1000, 1000),
  inherited: list({ advance: text(), gain: quantity(0, -1000, 1000) }),
  /** Whether it was split off another on the sheet. */
  split: flag(),
  gains: new SchemaField(fieldsNamed(RANKS, () => optionalNumber(0, 100))),
  trainingHours: optionalNumber(0, 1_000_000, { integer: true }),
  /** The keys of skills and disciplines that are defined elsewhere. */
  includes: new ArrayField(text()),
  skills: list(skillSchema()),
  /** A rider's hours on each species. */
  mounts: list({ species: text(), hours: quantity(0, 0, 1_000_000) }),
  /** What a wizard's spell slots hold, the oldest first. */
  slots: list({
    state: choice(SLOT_STATES),
    spell: optionalText(),
    casting: omissibleText(),
    until: omissibleNumber(),
  }),
  /** The one spell that a sorcerer is keeping up. */
  sustained: optionalText(),
  sustainedCasting: text(),
  sustainedUntil: optionalTime(),
  /** The cards of the latest spells that were ended early. The owners of their targets end the effects. */
  ended: new ArrayField(text()),
});

export type DisciplineItem = Item.OfType<"discipline">;

export class DisciplineData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly type = "discipline";
  static override defineSchema = schema;

  /** What the rules need of it, with the tables in play filled in. */
  get discipline(): Discipline {
    const key = this.identifier || (this.parent.id ?? "");
    const standard = standardDiscipline(key, levelAfter(advancesOf(this.parent.actor), key, this));
    const added = [...this.includes.flatMap((part) => skillsUnder(part)), ...this.skills.map((skill) => skill.key)];
    const inherited = !added.length || standardDisciplineKeys().includes(key) ? standard.skills : [];
    const { first, second, third } = this.gains;
    return {
      ...standard,
      skills: [...new Set([...inherited, ...added])],
      gains: {
        first: first ?? standard.gains.first,
        second: second ?? standard.gains.second,
        third: third ?? standard.gains.third,
      },
      trainingHours: this.trainingHours ?? standard.trainingHours,
    };
  }
}

export type HeldDiscipline = Discipline & { item: DisciplineItem };

export function disciplinesOf(actor: Actor.Implementation): HeldDiscipline[] {
  return actor.itemTypes.discipline.map((item) => ({ ...item.system.discipline, item }));
}

/** An actor's disciplines as its history sees them, without the picks that name them. */
export function startsOf(actor: Actor.Implementation): (Discipline & Start & { id: string; split: boolean })[] {
  return actor.itemTypes.discipline.map(({ id, system: { discipline, level, inherited, split } }) => ({
    ...discipline,
    id: id ?? "",
    level,
    inherited,
    split,
  }));
}

/** With its fraction, which counts when a skill is split off. */
export function exactLevelIn(actor: Actor.Implementation, key: string): number {
  const held = disciplinesOf(actor);
  return levelOf(held, held.find((other) => other.key === key)?.skills ?? skillsUnder(key));
}

/** The level at which an actor plays a discipline or skill. */
export function levelIn(actor: Actor.Implementation, key: string): number {
  return Math.floor(exactLevelIn(actor, key));
}

declare module "../models.ts" {
  interface ItemModels {
    discipline: typeof DisciplineData;
  }
}
