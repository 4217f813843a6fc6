import { requireNumber, requireOneOf } from "../arguments.ts";
import { part, type Sum } from "../parts.ts";
import { Refusal } from "../refusal.ts";
import { roundHalfEven } from "../rounding.ts";
import { defineTable, type Evidence, rowReached, rowWithin, type Tagged } from "../table.ts";

/** One die, multiplied, plus a bonus. A flat amount is a bonus with no multiplier. */
export interface DamageDice {
  multiplier: number;
  faces: number;
  bonus: number;
}

export const POWER_FACTORS = [1, 0.5, 0.25] as const;
export type PowerFactor = (typeof POWER_FACTORS)[number];

export const TARGET_CLASSES = ["creature", "device", "shield"] as const;
export type TargetClass = (typeof TARGET_CLASSES)[number];

function patternFor(power: number): string {
  if (power <= 1) return "1";
  if (power < 5) return `1D${2 * power}`;
  return `${Math.floor(power / 5)}D10${power % 5 ? `+${power % 5}` : ""}`;
}

export function parseDamageDice(roll: string): DamageDice {
  const match = /^(?:(\d{0,4})D([1-9]\d{0,2})([+-]\d{1,4})?|(\d{1,4}))$/i.exec(roll.replace(/\s/g, ""));
  if (!match) throw new Refusal("SAGA.Refusal.damageRoll", { column: "roll", roll });
  const [, multiplier, faces, bonus = 0, flat] = match;
  if (flat) return { multiplier: 0, faces: 1, bonus: Number(flat) };
  return { multiplier: Number(multiplier || 1), faces: Number(faces), bonus: Number(bonus) };
}

export function formatDamageDice({ multiplier, faces, bonus }: DamageDice): string {
  if (!multiplier) return String(bonus);
  return `${multiplier}D${faces}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

const damageEvidence: Record<number, Evidence> = {
  9: "stated",
  10: "stated",
  20: "derived",
  30: "stated",
  40: "derived",
};

const damageRolls = defineTable({
  id: "damage",
  ruleOutside: true,
  columns: {
    power: { kind: "integer", min: -100, max: 10_000 },
    roll: { kind: "text", tidy: (roll) => formatDamageDice(parseDamageDice(roll)) },
  },
  shipped: Array.from({ length: 40 }, (_, index): Tagged<{ power: number; roll: string }> => {
    const power = index + 1;
    return [{ power, roll: patternFor(power) }, damageEvidence[power] ?? "estimated"];
  }),
});

/** A power between two rows uses the lower. Outside the table, five points of power make one D10. */
export function damageDice(power: number): DamageDice {
  requireNumber("power", power, { integer: true, max: 49_999 });
  const row = rowWithin(damageRolls.rows, "power", power);
  return parseDamageDice(row?.roll ?? patternFor(power));
}

export function damageFormula(power: number): string {
  return formatDamageDice(damageDice(power));
}

export function damageRoll({ multiplier, bonus }: DamageDice, die: number): number {
  return Math.max(0, multiplier * die + bonus);
}

/** In a charge the mount's strength takes the place of the rider's. */
export function chargingPower({ total, parts }: Sum, riderStr: number, mountStr: number): Sum {
  return { total: total + mountStr - riderStr, parts: [...parts, part("charge", mountStr - riderStr)] };
}

const multiplierColumn = { kind: "integer", min: 1, max: 1024 } as const;
const criticals = defineTable({
  id: "criticals",
  columns: {
    margin: { kind: "integer", min: 0, max: 1000 },
    creature: multiplierColumn,
    device: multiplierColumn,
    shield: multiplierColumn,
  },
  shipped: [
    [{ margin: 10, creature: 2, device: 2, shield: 2 }, "stated"],
    [{ margin: 15, creature: 4, device: 4, shield: 2 }, "stated"],
    [{ margin: 20, creature: 8, device: 8, shield: 2 }, "derived"],
    [{ margin: 25, creature: 16, device: 8, shield: 2 }, "derived"],
    [{ margin: 30, creature: 32, device: 8, shield: 2 }, "stated"],
  ],
});

export interface HitRoll {
  die: number;
  needed: number;
  target?: TargetClass;
}

/** There is no automatic miss on a 1, and no automatic hit on a 20. */
export function hits(die: number, needed: number): boolean {
  return die >= needed;
}

export function criticalMultiplier({ die, needed, target = "creature" }: HitRoll): number {
  const margin = requireNumber("die", die, { integer: true, min: 1, max: 20 }) - requireNumber("needed", needed);
  requireOneOf("target", target, TARGET_CLASSES);
  return rowReached(criticals.rows, "margin", margin)?.[target] ?? 1;
}

/** The one factor of a hit: a blow struck for reduced power is never critical. */
export function blowFactor(roll: HitRoll, powerFactor: PowerFactor = 1): number {
  return powerFactor === 1 ? criticalMultiplier(roll) : powerFactor;
}

/** A target under 20 kg feels the fraction. */
export function blowPower(roll: number, factor: number, targetKg = 60): number {
  return targetKg < 20 ? roll * factor : roundHalfEven(roll * factor);
}

export function damageThrough(power: number, armor: number): number {
  return Math.max(0, power - Math.max(0, armor));
}

/** A d10 says whether a hit lands on partial armor, which then counts in full. */
export function landsOnArmor(coverDie: number, coverPercent: number): boolean {
  return coverDie * 10 <= coverPercent;
}
