import { requireNumber } from "../arguments.ts";
import { ATTRIBUTES } from "./attributes.ts";
import { DOLLARS_PER_GOLD_PIECE } from "../gear/money.ts";
import { part, type Sum, sum } from "../parts.ts";
import { fullUnits } from "../rounding.ts";
import { defineFigures, defineTable, rowReached } from "../table.ts";
import { type Objection, objectIf } from "./objection.ts";
import { eachAttribute, type Scores, totalOf } from "./scores.ts";
import {
  ageingLoss,
  type Life,
  rowNamed,
  lifeFigure,
  sexShifts,
  speciesShifts,
  takesLongevityDrugs,
  USUAL_SPECIES,
} from "./species.ts";

export const buildingFigure = defineFigures("buildingFigures", {
  basePoints: [8, "stated"],
  leastBase: [-1, "stated"],
  mostBase: [4, "stated"],
  usualLeast: [-1, "stated"],
  usualMost: [12, "stated"],
  wizardInt: [10, "stated"],
});

const pointsByLevel = defineTable({
  id: "trainingPoints",
  columns: { level: { kind: "integer", min: 0, max: 100 }, points: { kind: "integer", min: 0, max: 400 } },
  // A square-root curve through both stated ends lets sapiens pass the other species by level ten.
  shipped: Array.from({ length: 20 }, (_, index) => [
    { level: index + 1, points: Math.round(9 + (15 * (Math.sqrt(index + 1) - 1)) / (Math.sqrt(20) - 1)) },
    index % 19 ? "estimated" : "stated",
  ]),
});

type Aptitude = { name: string; percent: number; cap: number; holdingHours: number; gainingYears: number };

const OTHER: Aptitude = { name: "other", percent: 75, cap: 6, holdingHours: 1.33, gainingYears: 2 };
const DRUGGED: Aptitude = { name: "other on drugs", percent: 100, cap: 8, holdingHours: 1, gainingYears: 1.5 };
const inferred = { percent: "stated", cap: "stated", holdingHours: "estimated", gainingYears: "estimated" } as const;

const aptitudes = defineTable<Aptitude>({
  id: "speciesTraining",
  columns: {
    name: { kind: "text" },
    percent: { kind: "integer", min: 0, max: 400 },
    cap: { kind: "integer", min: 0, max: 100 },
    holdingHours: { kind: "number", min: 0.1, max: 168 },
    gainingYears: { kind: "number", min: 0.01, max: 1000 },
  },
  shipped: [
    [{ name: "sapien", percent: 100, cap: 8, holdingHours: 1, gainingYears: 2 }, "stated"],
    [{ name: "elf", percent: 50, cap: 4, holdingHours: 2, gainingYears: 2 }, inferred],
    [
      { ...OTHER, name: "elf on elfroids", gainingYears: 1.5 },
      { ...inferred, cap: "derived" },
    ],
    [OTHER, inferred],
    [DRUGGED, "estimated"],
  ],
});

/** The text offers them to every species but the sapien. */
export function mayTakeTrainingDrugs(species: string): boolean {
  return species.toLowerCase() !== USUAL_SPECIES;
}

/** How readily a species trains. One with no row of its own goes by the rows for `other`. Drugs never do harm. */
export function aptitudeOf({ species, trainingDrugs }: Pick<Life, "species" | "trainingDrugs">): Aptitude {
  const rowFor = (name: string, other: Aptitude): Aptitude =>
    rowNamed(aptitudes.rows, name) ?? rowNamed(aptitudes.rows, other.name) ?? other;
  const own = rowFor(species, OTHER);
  if (!trainingDrugs || !mayTakeTrainingDrugs(species)) return own;
  const drugged = rowFor(species.toLowerCase() === "elf" ? "elf on elfroids" : `${species} on drugs`, DRUGGED);
  return drugged.percent < own.percent ? own : drugged;
}

export function drugDollarsPerMonth(life: Omit<Life, "sex">): number {
  const drugs = [takesLongevityDrugs(life), life.trainingDrugs && mayTakeTrainingDrugs(life.species)];
  return drugs.filter(Boolean).length * lifeFigure("drugGoldPerMonth") * DOLLARS_PER_GOLD_PIECE;
}

/** The points that training adds to the four attributes together. Great age can take it below zero. */
export function trainingPoints(life: Life, level: number, typed = 0): Sum {
  const full = rowReached(pointsByLevel.rows, "level", requireNumber("level", level, { min: 0 }))?.points ?? 0;
  const { percent } = aptitudeOf(life);
  return sum(
    part("trainingAtLevel", full, { level }),
    part("speciesShare", fullUnits(full * percent, 100) - full, { percent }),
    part("ageing", -ageingLoss(life), { age: life.age }),
    part("typedLevels", -typed),
  );
}

/** What a character would have with no training at all. */
export function baseScores(life: Pick<Life, "species" | "sex">, allocation: Scores): Scores {
  const [species, sex] = [speciesShifts(life), sexShifts(life)];
  return eachAttribute((name) => allocation[name] + species[name] + sex[name]);
}

function countObjections(at: string, spent: number, points: number): Objection[] {
  return [
    ...objectIf(spent < points, `${at}Left`, at, { points: points - spent }),
    ...objectIf(spent > points, `${at}Over`, at, { points: spent - points }),
  ];
}

export function allocationObjections(allocation: Scores): Objection[] {
  const [min, max] = [buildingFigure("leastBase"), buildingFigure("mostBase")];
  return [
    ...ATTRIBUTES.flatMap((name) =>
      objectIf(allocation[name] < min || allocation[name] > max, "allocationRange", `allocation.${name}`, {
        attribute: name,
        min,
        max,
      }),
    ),
    ...countObjections("allocation", totalOf(allocation), buildingFigure("basePoints")),
  ];
}

/** With `before`, this judges a level-up: it may keep whatever it found, and lowers nothing unless it must. */
export function trainingObjections(
  life: Life,
  level: number,
  training: Scores,
  { before, typed }: { before?: Scores; typed?: number } = {},
): Objection[] {
  const { cap } = aptitudeOf(life);
  const points = trainingPoints(life, level, typed).total;
  const mustLose = before !== undefined && totalOf(before) > points;
  const each = ATTRIBUTES.flatMap((name) => {
    const [now, was] = [training[name], before?.[name] ?? 0];
    const [at, details] = [`training.${name}`, { attribute: name, cap, was }];
    if (now > Math.max(cap, was)) return objectIf(true, "trainingCap", at, details);
    if (now < Math.min(0, was) && points >= 0) return objectIf(true, "belowBase", at, details);
    return objectIf(before !== undefined && now < was && !mustLose, "trainingLowered", at, details);
  });
  return [...each, ...countObjections("training", totalOf(training), Math.min(points, cap * ATTRIBUTES.length))];
}
