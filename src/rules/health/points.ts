import { requireNumber } from "../arguments.ts";
import { roundHalfEven } from "../rounding.ts";

/** An adventurer's hit points, whatever the size of the body. */
export function hitPoints(tou: number): number {
  return Math.max(1, 10 + requireNumber("tou", tou));
}

export function creatureHitPoints({ tou, massKg }: { tou: number; massKg: number }): number {
  return Math.max(1, roundHalfEven(hitPoints(tou) * Math.sqrt(requireNumber("massKg", massKg, { above: 0 }) / 60)));
}

/** Prescience goes with the square root of the wind, in yardleys. */
export function inMaeonWind(points: number, maeonWind: number): number {
  return roundHalfEven(points * Math.sqrt(requireNumber("maeonWind", maeonWind, { min: 0 })));
}

export function dodgingPoints({
  level,
  tou,
  maeonWind = 1,
}: {
  level: number;
  tou: number;
  maeonWind?: number;
}): number {
  const points = ((10 + requireNumber("tou", tou)) * requireNumber("level", level, { min: 0 })) / 10;
  return inMaeonWind(Math.max(0, points), maeonWind);
}

/** A new wind leaves the same fraction of a new maximum, so travel is no free refill. */
export function keepFraction(points: number, oldMax: number, newMax: number): number {
  return oldMax > 0 ? roundHalfEven((points * newMax) / oldMax) : newMax;
}
