import { damageThrough, landsOnArmor } from "../attack/damage.ts";
import { Refusal } from "../refusal.ts";
import { type Change, type Health, injured, type Injury, isAwake, type Outcome, withPoints } from "../health/health.ts";
import { isWounded } from "../health/wounds.ts";

export const ANSWERS = ["dodge", "take", "submit", "resist"] as const;
export type Answer = (typeof ANSWERS)[number];

export const DODGE_POLICIES = ["ask", "always", "hurt", "wound"] as const;
export type DodgePolicy = (typeof DODGE_POLICIES)[number];

/** What stands between a power and a body. */
export interface Protection {
  armor: number;
  coverPercent: number;
  /** A shield hidden behind, which needs no cover die. */
  shield: number;
}

export const UNPROTECTED: Protection = { armor: 0, coverPercent: 100, shield: 0 };

/** The damage of a hit that lands on the armor, and of one that finds a gap. They are equal under a full suit. */
export function damageRange(
  power: number,
  { armor, coverPercent, shield }: Protection,
): { least: number; most: number } {
  const least = damageThrough(power, armor + shield);
  return { least, most: coverPercent < 100 ? damageThrough(power, shield) : least };
}

export function canPay(dp: number, formidability: number): boolean {
  return dp >= formidability;
}

/** Sleep and surprise do not stop a dodge. Bonds, unconsciousness and want of points do. */
export function dodgeRefusal(health: Health, formidability: number, helpless: boolean): Refusal | null {
  if (!isAwake(health)) return new Refusal("SAGA.Refusal.dodgeUnconscious");
  if (helpless) return new Refusal("SAGA.Refusal.dodgeHelpless");
  if (canPay(health.dp.value, formidability)) return null;
  return new Refusal("SAGA.Refusal.dodgePoints", { formidability, dp: health.dp.value });
}

export function dodged(health: Health, formidability: number, helpless = false): Outcome {
  const refusal = dodgeRefusal(health, formidability, helpless);
  if (refusal) throw refusal;
  return withPoints(health, "dodge", { dp: -formidability });
}

export function submitted(health: Health): Outcome {
  if (!isAwake(health)) throw new Refusal("SAGA.Refusal.submitUnconscious");
  return withPoints(health, "submit", {});
}

export interface Hit {
  power: number;
  protection: Protection;
  coverDie: number;
  injury: Injury;
}

export function damageOf({ power, protection, coverDie }: Omit<Hit, "injury">): number {
  const { least, most } = damageRange(power, protection);
  return landsOnArmor(coverDie, protection.coverPercent) ? least : most;
}

export function taken(health: Health, hit: Hit): Outcome {
  const { state, change } = injured(health, "take", damageOf(hit), hit.injury);
  return { state, change: hit.protection.coverPercent < 100 ? { ...change, die: hit.coverDie } : change };
}

/** `hit` is the injury that a failed risk does at once. */
export function resisted(health: Health, { die, needed }: { die: number; needed: number }, hit: Hit | null): Outcome {
  const { state, change } =
    hit && die < needed ? injured(health, "resist", damageOf(hit), hit.injury) : withPoints(health, "resist", {});
  return { state, change: { ...change, die, needed } };
}

/** Whether an answer lets the assault's secondaries through. */
export function suffered({ kind, die = 0, needed = 0 }: Change): boolean {
  return kind === "take" || (kind === "resist" && die < needed);
}

/** Whether a creature with this policy would rather dodge. It assumes the worst of partial armor. */
export function wantsToDodge(policy: Exclude<DodgePolicy, "ask">, damage: number, hp: number): boolean {
  if (policy === "always") return true;
  return damage > 0 && (policy === "hurt" || isWounded(hp - damage));
}
