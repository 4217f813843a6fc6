import { requireNumber } from "../arguments.ts";
import { bladePower } from "./gear.ts";
import { roundHalfEven, roundTo } from "../rounding.ts";
import { type Figures, totalsOf, type Ware } from "./ware.ts";

/** How a version differs from the normal ware. What is left out, or null, stays as it is. */
export interface Order {
  bonus?: number | null;
  thicknessPercent?: number | null;
  coverPercent?: number | null;
  bladeKg?: number | null;
  quantity?: number | null;
  /** The agreed price of one, since the rules give none for better or worse work. */
  dollars?: number | null;
}

export const ORDER_BOUNDS = {
  bonus: { min: -100, max: 100, integer: true },
  thicknessPercent: { min: 1, max: 100, integer: true },
  coverPercent: { min: 10, max: 100, integer: true },
  bladeKg: { min: 0.01, max: 100 },
  quantity: { min: 1, max: 10_000, integer: true },
  dollars: { min: 0, max: 1_000_000 },
};

/** The choices that a ware offers. */
export function choicesFor({ kind, figures }: Ware): (keyof Order)[] {
  if (kind === "armor") return ["bonus", "thicknessPercent", "coverPercent", "dollars"];
  if (kind === "shield") return ["dollars"];
  if (kind === "gear") return ["quantity", "dollars"];
  const isBlade = kind === "melee" && figures.edged && figures.massKg > 0;
  return isBlade ? ["bonus", "bladeKg", "quantity", "dollars"] : ["bonus", "quantity", "dollars"];
}

/** Power and length go with the square root of mass, and price with mass. */
function bladeOf({ massKg, power = 0, lengthCm = 0, priceDollars }: Figures, bladeKg: number): Partial<Figures> {
  const ratio = bladeKg / massKg;
  return {
    massKg: bladeKg,
    encumbranceKg: null,
    // Scaling a power that was itself rounded would set two blades of one mass a point apart.
    power: power === bladePower(massKg) ? bladePower(bladeKg) : roundHalfEven(power * Math.sqrt(ratio)),
    lengthCm: roundHalfEven(lengthCm * Math.sqrt(ratio)),
    priceDollars: roundTo(priceDollars * ratio, 2),
  };
}

/** The fields in which a version differs from the ware. */
export function versionOf(ware: Ware, order: Order): Partial<Figures> {
  const changes: Partial<Figures> = {};
  for (const choice of choicesFor(ware)) {
    if (order[choice] == null) continue;
    const value = requireNumber(choice, order[choice], ORDER_BOUNDS[choice]);
    if (choice === "bladeKg") {
      if (value !== ware.figures.massKg) Object.assign(changes, bladeOf(ware.figures, value));
    } else if (choice === "dollars") {
      // A suit's stored price is that of the normal, full one.
      const share = totalsOf({ ...ware, figures: { ...ware.figures, ...changes, quantity: 1, priceDollars: 1e4 } });
      changes.priceDollars = (value * 1e4) / share.dollars;
    } else if (value !== ware.figures[choice]) changes[choice] = value;
  }
  return changes;
}
