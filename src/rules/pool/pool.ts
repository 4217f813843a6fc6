import { requireNumber } from "../arguments.ts";
import { type Chance, LOWEST_SUCCESS, MAX_DICE, MAX_FORMULA_LENGTH } from "../dice/notation.ts";
import { Refusal } from "../refusal.ts";

export const POOL_TIERS = ["attribute", "skill", "subSkill"] as const;
export type Tier = (typeof POOL_TIERS)[number];

/** How many dice of each kind are rolled together. */
export type Pool = Record<Tier, number>;
/** What those dice showed. */
export type PoolFaces = Record<Tier, number[]>;
export type Die = (faces: number) => number;

/** Each kind of die succeeds one time in this many. */
export const TIER_CHANCE: Record<Tier, Chance> = { attribute: 6, skill: 3, subSkill: 2 };

export function byTier<T>(value: (tier: Tier) => T): Record<Tier, T> {
  return { attribute: value("attribute"), skill: value("skill"), subSkill: value("subSkill") };
}

export function poolSize({ attribute, skill, subSkill }: Pool): number {
  return attribute + skill + subSkill;
}

/** Wrong input from a macro is an error that names the argument. Inside Foundry, `cause` words it for a user. */
function malformed(name: string, typed: string, why: string, cause: Refusal): RangeError {
  return new RangeError(`${name} "${typed.slice(0, 40)}" ${why}`, { cause });
}

function parsePool(name: string, typed: string): Pool {
  const unreadable = (): RangeError =>
    malformed(name, typed, "must be written like 3@6+1@3", new Refusal("SAGA.Pool.Refusal.unreadable", { typed }));
  if (typed.length > MAX_FORMULA_LENGTH) {
    throw malformed(
      name,
      typed,
      "is too long",
      new Refusal("SAGA.Refusal.formulaLength", { limit: MAX_FORMULA_LENGTH }),
    );
  }
  const pool = byTier(() => 0);
  for (const text of typed.trim().split(/[+,]|(?<=\d)\s*(?=[-−])/)) {
    const [, minus, dice, chance] = /^([-−]?)\s*(\d+)@(\d+)$/.exec(text.trim()) ?? [];
    if (!dice) throw unreadable();
    const term = `${dice}@${chance}`;
    if (minus) throw malformed(name, typed, "cannot be negative", new Refusal("SAGA.Refusal.poolNegative", { term }));
    const tier = POOL_TIERS.find((candidate) => TIER_CHANCE[candidate] === Number(chance));
    if (!tier)
      throw malformed(name, typed, "must have 6, 3 or 2 after @", new Refusal("SAGA.Refusal.poolChance", { term }));
    pool[tier] += Number(dice);
  }
  return pool;
}

/** A checked pool, from `"3@6+1@3"`, from `"3@6, 1@3"` or from its counts. */
export function readPool(given: string | Partial<Pool>, name = "pool"): Pool {
  if (typeof given !== "string" && !POOL_TIERS.some((tier) => tier in Object(given))) {
    throw new RangeError(`${name} must be text like "3@6+1@3", or counts of ${POOL_TIERS.join(", ")} dice`);
  }
  const pool =
    typeof given === "string"
      ? parsePool(name, given)
      : byTier((tier) => requireNumber(`${name}.${tier}`, given[tier] ?? 0, { min: 0, integer: true }));
  const dice = poolSize(pool);
  if (dice <= MAX_DICE) return pool;
  const cause = new Refusal("SAGA.Refusal.tooManyDice", { dice, limit: MAX_DICE });
  throw malformed(name, poolFormula(pool), `may have at most ${MAX_DICE} dice`, cause);
}

/** The same, for what a user typed: it throws a `Refusal`. */
export function typedPool(given: string | Partial<Pool>): Pool {
  try {
    return readPool(given);
  } catch (error) {
    throw error instanceof Error && error.cause instanceof Refusal ? error.cause : error;
  }
}

export function poolFormula(pool: Pool): string {
  const terms = POOL_TIERS.filter((tier) => pool[tier]).map((tier) => `${pool[tier]}@${TIER_CHANCE[tier]}`);
  return terms.join(" + ") || "0@6";
}

export function isSuccess(tier: Tier, face: number): boolean {
  return face >= LOWEST_SUCCESS[TIER_CHANCE[tier]];
}

export function successesIn(faces: PoolFaces): number {
  return POOL_TIERS.flatMap((tier) => faces[tier].filter((face) => isSuccess(tier, face))).length;
}

function rollTier(dice: number, lowestSuccess: number, die: Die): number {
  let successes = 0;
  for (let left = dice; left > 0; left--) successes += Number(die(6) >= lowestSuccess);
  return successes;
}

/** Rolls a pool for its successes alone, attribute dice first. */
export function rollSuccesses({ attribute, skill, subSkill }: Pool, die: Die): number {
  // The simulator spends most of its time here, and a loop over the tiers' names is several times slower.
  return (
    rollTier(attribute, LOWEST_SUCCESS[TIER_CHANCE.attribute], die) +
    rollTier(skill, LOWEST_SUCCESS[TIER_CHANCE.skill], die) +
    rollTier(subSkill, LOWEST_SUCCESS[TIER_CHANCE.subSkill], die)
  );
}

/** A near miss has some successes but too few, which a GM may soften. */
export function againstDifficulty(successes: number, needed: number): "success" | "nearMiss" | "failure" {
  if (successes >= needed) return "success";
  return successes > 0 ? "nearMiss" : "failure";
}
