import { requireNumber } from "../arguments.ts";
import { part } from "../parts.ts";
import { fullUnits, roundHalfEven, roundTo } from "../rounding.ts";
import { defineFigures } from "../table.ts";
import { type Adjusted, combatFigure, type ToHit, toHit } from "./to-hit.ts";

export const missileAdjustment = defineFigures("missileAdjustments", {
  fullExtent: [-1, "stated"],
  doubleSize: [5, "derived"],
  widthPerSecond: [-1, "derived"],
  rateMultiple: [-5, "estimated"],
  standingMount: [-3, "stated"],
  trottingMount: [-10, "stated"],
  gallopingMount: [-15, "stated"],
  behindShield: [-10, "stated"],
  pulledShot: [-5, "estimated"],
});

export const missileRange = defineFigures(
  "missileRanges",
  { fullPowerExtents: [10, "stated"], farthestExtents: [50, "stated"], percentAtFarthest: [50, "stated"] },
  { kind: "integer", min: 0, max: 1000 },
);

export const GAITS = ["standingMount", "trottingMount", "gallopingMount"] as const;
export type Gait = (typeof GAITS)[number];

export const TARGET_SIZES_M = [3, 2, 1, 0.5, 0.25, 0.12, 0.06] as const;
export const RATE_MULTIPLES = [1, 2, 4, 8] as const;

/** Sideways speeds in target widths a second, a man being half a metre wide. */
export const MOTIONS = { still: 0, walking: 2, dodging: 4, running: 8 } as const;

/** A bow is shot once a round. */
export const ROUND_SECONDS = 4;

export interface MissileShot extends Adjusted {
  firingAccuracy: number;
  rangeM: number;
  extentM: number;
  /** A man or a deer is 1. */
  targetSizeM?: number;
  widthsPerSecond?: number;
  rateMultiple?: number;
}

export function missileToHit(shot: MissileShot): ToHit {
  const { firingAccuracy, rangeM, extentM, targetSizeM = 1, widthsPerSecond = 0, rateMultiple = 1 } = shot;
  requireNumber("firingAccuracy", firingAccuracy);
  const extents = fullUnits(
    requireNumber("rangeM", rangeM, { min: 0 }),
    requireNumber("extentM", extentM, { above: 0 }),
  );
  const doublings = Math.log2(requireNumber("targetSizeM", targetSizeM, { above: 0 }));
  const widths = fullUnits(requireNumber("widthsPerSecond", widthsPerSecond, { min: 0 }));
  const haste = requireNumber("rateMultiple", rateMultiple, { above: 0 }) < 2 ? 0 : rateMultiple;
  return toHit(
    part("missileBase", combatFigure("missileBase")),
    [part("firingAccuracy", -firingAccuracy)],
    [
      part("range", extents * missileAdjustment("fullExtent"), { metres: roundTo(rangeM, 1), extent: extentM }),
      part("targetSize", Math.trunc(doublings * missileAdjustment("doubleSize")), { metres: targetSizeM }),
      part("motion", widths * missileAdjustment("widthPerSecond")),
      part("firingRate", Math.trunc(haste * missileAdjustment("rateMultiple")), { times: rateMultiple }),
    ],
    shot,
  );
}

export function farthestRangeM(extentM: number): number {
  return extentM * missileRange("farthestExtents");
}

/** Full power at short range, and a straight line from there to the share left at the farthest. */
export function powerAtRange(power: number, rangeM: number, extentM: number): number {
  const near = missileRange("fullPowerExtents");
  const beyond = rangeM / extentM - near;
  if (beyond <= 0 || power <= 0) return power;
  const spent = Math.min(1, beyond / Math.max(0, missileRange("farthestExtents") - near));
  return roundHalfEven(power * (1 - spent * (1 - missileRange("percentAtFarthest") / 100)));
}

/** Rounds from one shot to the next: four for a crossbow at its normal rate. */
export function roundsBetweenShots(secondsPerShot: number, rateMultiple = 1): number {
  return Math.floor(secondsPerShot / rateMultiple / ROUND_SECONDS);
}

/** The bonus of a recovered missile, which loses a d20 of power, or null when it has none left. */
export function recoveredBonus({ power, bonus, die }: { power: number; bonus: number; die: number }): number | null {
  return power + bonus - die > 0 ? bonus - die : null;
}
