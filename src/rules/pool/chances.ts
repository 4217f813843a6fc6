import { requireNumber } from "../arguments.ts";
import { type Pool, POOL_TIERS, readPool, TIER_CHANCE } from "./pool.ts";

type GivenPool = string | Partial<Pool>;

/** The chance of exactly 0, 1, 2, … successes. */
export function poolOdds(pool: GivenPool): number[] {
  const dice = readPool(pool);
  let odds = [1];
  for (const tier of POOL_TIERS) {
    const chance = 1 / TIER_CHANCE[tier];
    for (let left = dice[tier]; left > 0; left--) {
      const before = odds;
      odds = [...before, 0].map((same, successes) => same * (1 - chance) + (before[successes - 1] ?? 0) * chance);
    }
  }
  return odds;
}

const total = (odds: number[]): number =>
  Math.min(
    1,
    odds.reduce((sum, chance) => sum + chance, 0),
  );

/** The chance of `needed` successes or more. */
export function poolChance(pool: GivenPool, needed: number): number {
  const odds = poolOdds(pool);
  return requireNumber("needed", needed, { min: 0, integer: true }) ? total(odds.slice(needed)) : 1;
}

/** The chances that `pool` scores more than `against`, the same, and fewer. An attack hits only on `win`. */
export function opposedPoolOdds(pool: GivenPool, against: GivenPool): { win: number; tie: number; lose: number } {
  const [ours, theirs] = [poolOdds(pool), poolOdds(readPool(against, "against"))];
  const when = (theyScore: (successes: number) => number[]): number =>
    total(ours.map((chance, successes) => chance * total(theyScore(successes))));
  return {
    win: when((successes) => theirs.slice(0, successes)),
    tie: when((successes) => theirs.slice(successes, successes + 1)),
    lose: when((successes) => theirs.slice(successes + 1)),
  };
}
