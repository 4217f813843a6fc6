import { payForDrugs, setAttribute } from "../../actions/advancement/attributes.ts";
import { worded } from "../../actions/advancement/character.ts";
import { setExperience, setLevel } from "../../actions/advancement/experience.ts";
import { skipLevels, undoLevelUp } from "../../actions/advancement/level-up.ts";
import type { Character } from "../../data/actor/character.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { signed, t } from "../../foundry/text.ts";
import { MAX_LEVEL, xpForLevel } from "../../rules/advancement/experience.ts";
import { type Advance, typedPoints } from "../../rules/advancement/history.ts";
import { objectIf, type Objection } from "../../rules/advancement/objection.ts";
import { eachAttribute, totalOf } from "../../rules/advancement/scores.ts";
import {
  benchPressKg,
  drugDollarsPerMonth,
  lifeFigure,
  liftedIn,
  speciesNamed,
  takesElfroids,
} from "../../rules/advancement/species.ts";
import {
  allocationObjections,
  baseScores,
  buildingFigure,
  trainingObjections,
  trainingPoints,
} from "../../rules/advancement/training.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import { liftingMassKg } from "../../rules/gear/burdening.ts";
import { goldPieces } from "../../rules/gear/money.ts";
import { readControl } from "../base/control.ts";
import type { Section } from "../sheets/base/section.ts";
import { speciesLabel, speciesOptions } from "./choices.ts";
import { openLevelUp } from "./level-up.ts";
import { openVariation } from "./variation.ts";
import { openAward } from "./award.ts";

/** The sheet warns and never refuses. A character whose numbers were simply typed has no points to count. */
function warnings({ system }: Character): Objection[] {
  const { life, chosenLevel, lasting, nightsAwake, advances } = system;
  const { lifespan } = speciesNamed(life.species);
  const [min, max] = [buildingFigure("usualLeast"), buildingFigure("usualMost")];
  const nights = lifeFigure("mostSleeplessNights");
  const hasUsualRange = life.species === "sapien" && life.sex === "male";
  return [
    ...(advances[0]?.picks.length ? allocationObjections(system.stored("allocation")) : []),
    ...(chosenLevel
      ? trainingObjections(life, chosenLevel, system.stored("training"), { typed: typedPoints(advances) })
      : []),
    ...ATTRIBUTES.flatMap((name) =>
      objectIf(hasUsualRange && (lasting[name] < min || lasting[name] > max), "unusual", name, {
        attribute: name.toUpperCase(),
        min,
        max,
      }),
    ),
    ...objectIf(lifespan > 0 && life.age > lifespan, "pastLifespan", "age", { lifespan }),
    ...objectIf(nightsAwake > nights, "sleepless", "nightsAwake", { nights }),
  ];
}

function historyRow({ level, training, picks, allowed, typed }: Advance): object {
  const trained = ATTRIBUTES.filter((name) => training[name]).map(
    (name) => `${name.toUpperCase()} ${signed(training[name])}`,
  );
  return {
    level,
    allowed,
    isTyped: typed !== undefined,
    training: trained.join(", ") || "–",
    picks: picks.map(({ name, gain }) => `${name} ${signed(gain)}`).join(", "),
  };
}

const build = async (actor: Character): Promise<void> => (await import("./builder.ts")).openBuilder(actor);

const header: Section<Character> = {
  template: "advancement/header",
  tab: "header",
  order: 0,
  view: ({ system, isOwner }) => ({
    summary: t("SAGA.Life.summary", { level: system.level, species: speciesLabel(system.species).toLowerCase() }),
    mayBuild: isOwner && system.isBlank,
    mayChoose: isOwner && system.levelsToChoose > 0 && !system.isBlank && !system.isTyped,
    next: system.chosenLevel + 1,
  }),
  actions: {
    build,
    levelUp: (actor) => openLevelUp(actor),
  },
};

const attributes: Section<Character> = {
  template: "advancement/attributes",
  tab: "attributes",
  order: 31,
  view(actor) {
    const { life, lasting, scores, chosenLevel, standing, advances, _source: source } = actor.system;
    const shifts = baseScores(
      life,
      eachAttribute(() => 0),
    );
    const { ageingFrom } = speciesNamed(life.species);
    const str = scores.str.total;
    const gravity = game.settings.get(SYSTEM_ID, "gravity");
    return {
      rows: ATTRIBUTES.map((name) => ({
        name,
        label: t(`SAGA.Attribute.${name}`),
        ...source.attributes[name],
        shift: shifts[name] ? signed(shifts[name]) : "–",
        lasting: lasting[name],
        inPlay: scores[name],
      })),
      base: { spent: totalOf(actor.system.stored("allocation")), of: buildingFigure("basePoints") },
      training: {
        spent: totalOf(actor.system.stored("training")),
        ...trainingPoints(life, chosenLevel || standing.level, typedPoints(advances)),
      },
      lift:
        gravity > 0 &&
        t("SAGA.Life.lift", {
          squat: Math.round(liftedIn(gravity, liftingMassKg(str))),
          bench: Math.round(liftedIn(gravity, benchPressKg(str, life.sex))),
        }),
      warnings: warnings(actor).map(worded),
      species: speciesOptions(life.species),
      ages: ageingFrom > 0,
      isElf: takesElfroids({ ...life, elfroids: true }),
      drugGold: goldPieces(drugDollarsPerMonth(life)),
    };
  },
  inputs: {
    attribute: (actor, control) =>
      setAttribute(
        actor,
        requireOneOf("attribute", control.dataset.attribute, ATTRIBUTES),
        Number(readControl(control)),
      ),
  },
  actions: {
    vary: (actor) => openVariation(actor),
    payForDrugs: (actor) => payForDrugs(actor),
  },
};

const experience: Section<Character> = {
  template: "advancement/experience",
  tab: "attributes",
  order: 30,
  view({ system: { standing } }) {
    const [from, to] = [xpForLevel(standing.level), xpForLevel(standing.level + 1)];
    return {
      ...standing,
      next: standing.level < MAX_LEVEL &&
        to > from && { level: standing.level + 1, xp: to, done: standing.xp - from, span: to - from },
    };
  },
  inputs: {
    level: (actor, control) => setLevel(actor, Number(readControl(control))),
    xp: (actor, control) => setExperience(actor, Number(readControl(control))),
  },
  actions: {
    award: (actor) => openAward(actor),
  },
};

const history: Section<Character> = {
  template: "advancement/history",
  tab: "attributes",
  order: 32,
  shows: ({ system }) => !system.isBlank,
  view: ({ system }) => ({
    history: system.advances.map(historyRow).reverse(),
    waiting: system.isTyped ? 0 : system.levelsToChoose,
  }),
  actions: {
    build,
    skipLevels: (actor) => skipLevels(actor),
    undoLevel: (actor, { dataset }) => undoLevelUp(actor, Number(dataset.level)),
  },
};

export const advancementSections = [header, experience, attributes, history];
