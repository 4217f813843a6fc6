import { requireNumber, requireOneOf } from "../arguments.ts";
import { type Attribute, ATTRIBUTES } from "./attributes.ts";
import { defineFigures } from "../table.ts";
import { type Objection, objectIf } from "./objection.ts";
import { type Scores, totalOf } from "./scores.ts";
import { aptitudeOf } from "./training.ts";

export const CIRCUMSTANCES = ["city", "adventure"] as const;
export type Circumstance = (typeof CIRCUMSTANCES)[number];

const hours = defineFigures("usefulEffort", {
  cityTotal: [30, "stated"],
  cityLeast: [-2, "stated"],
  cityMost: [10, "stated"],
  adventureTotal: [15, "stated"],
  adventureLeast: [0, "stated"],
  adventureMost: [5, "stated"],
});

/** The shares of the attributes that effort and idleness move, as they are stored. */
export type Training = Record<Attribute, { training: number; fraction: number }>;

export interface Regime {
  base: number;
  current: number;
  hoursPerWeek: number;
  years: number;
  species?: string;
  trainingDrugs?: boolean;
}

/** An attribute closes on the level that its effort can hold, by 63% of the gap in each gaining period. */
export function attributeAfter({
  base,
  current,
  hoursPerWeek,
  years,
  species = "sapien",
  trainingDrugs,
}: Regime): number {
  const { holdingHours, gainingYears } = aptitudeOf({ species, trainingDrugs });
  const held = requireNumber("base", base) + requireNumber("hoursPerWeek", hoursPerWeek) / holdingHours;
  const gapLeft = Math.exp(-requireNumber("years", years, { min: 0 }) / gainingYears);
  return held + (requireNumber("current", current) - held) * gapLeft;
}

export function effortLimits(circumstance: Circumstance): { total: number; min: number; max: number } {
  const where = requireOneOf("circumstance", circumstance, CIRCUMSTANCES);
  return { total: hours(`${where}Total`), min: hours(`${where}Least`), max: hours(`${where}Most`) };
}

export function effortObjections(effort: Scores, circumstance: Circumstance): Objection[] {
  const { total, min, max } = effortLimits(circumstance);
  // Neglect of one attribute frees no hours for another.
  const spent = ATTRIBUTES.reduce((all, name) => all - Math.min(0, effort[name]), totalOf(effort));
  return [
    ...ATTRIBUTES.flatMap((name) =>
      objectIf(effort[name] < min || effort[name] > max, "effortRange", `effort.${name}`, {
        attribute: name,
        min,
        max,
      }),
    ),
    ...objectIf(spent > total, "effortTotal", "effort", { spent, total }),
  ];
}
