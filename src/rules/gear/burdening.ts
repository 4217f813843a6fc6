import { requireNumber, requireOneOf } from "../arguments.ts";
import { roundHalfEven } from "../rounding.ts";
import { defineFigures } from "../table.ts";

export const BURDEN_KINDS = ["armor", "shield", "weapon"] as const;
export type BurdenKind = (typeof BURDEN_KINDS)[number];

const figure = defineFigures(
  "burdening",
  {
    liftKg: [60, "stated"],
    liftPercentPerStr: [10, "stated"],
    armor: [15, "stated"],
    shield: [7, "stated"],
    weapon: [1, "stated"],
  },
  { kind: "number", min: 0.01, max: 1000 },
);

export interface Load {
  kind: BurdenKind;
  encumbranceKg: number;
  str: number;
  twoHanded?: boolean;
  mounted?: boolean;
  /** In place of the lift that `str` gives, when the GM has adjusted it. */
  liftKg?: number;
}

export function liftingMassKg(str: number): number {
  return figure("liftKg") * (1 + figure("liftPercentPerStr") / 100) ** requireNumber("str", str);
}

/** The encumbrance at which burdening begins. A second hand shares a weapon, and a mount shares armor. */
export function allowanceKg({ kind, str, twoHanded, mounted, liftKg }: Omit<Load, "encumbranceKg">): number {
  const percent = figure(requireOneOf("kind", kind, BURDEN_KINDS));
  const shared = (kind === "weapon" && twoHanded) || (kind === "armor" && mounted);
  return ((liftKg ?? liftingMassKg(str)) * percent * (shared ? 2 : 1)) / 100;
}

/** Each tenth of the allowance carried beyond it costs one point of dexterity. */
export function burdening(load: Load): number {
  const encumbranceKg = requireNumber("encumbranceKg", load.encumbranceKg, { min: 0 });
  return roundHalfEven(Math.max(0, 10 * (encumbranceKg / allowanceKg(load) - 1)));
}

/** Burdening of half a point still rounds to none. */
export function heaviestFreeKg(load: Omit<Load, "encumbranceKg">): number {
  return allowanceKg(load) * 1.05;
}

/** Rounded down to 10 g, so that an item of the mass quoted is really free. */
export function quotedFreeKg(load: Omit<Load, "encumbranceKg">): number {
  return Math.floor(100 * heaviestFreeKg(load) - 1e-6) / 100;
}
