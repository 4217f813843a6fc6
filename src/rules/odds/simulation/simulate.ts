import { requireNumber } from "../../arguments.ts";
import type { Die } from "../../pool/pool.ts";
import {
  type Camp,
  type Encounter,
  headCount,
  MAX_TRIALS,
  requireEncounter,
  type Troop,
  USUAL_GROUND,
} from "./encounter.ts";
import { chanceEstimate, type Estimate, meanEstimate } from "./estimate.ts";
import { type Ending, ENDINGS, type Fight } from "./fight.ts";
import { Skirmish } from "./skirmish.ts";
import { PoolFight } from "./pool-fight.ts";
import { MAX_SEED, seededDice } from "./seeded-dice.ts";

export interface Sampling {
  trials: number;
  seed: number;
}

/** Told the fraction done, every few thousand blows. */
export type Progress = (done: number) => void;

export interface Simulation extends Sampling {
  outcomes: Record<Ending, Estimate>;
  rounds: Estimate;
  /** The chance that the fight lasts exactly 0, 1, 2, … rounds. */
  lengths: number[];
  /** For any one member of each troop. */
  troops: Record<"wounded" | "down" | "dead" | "dpSpent", Estimate>[];
  /** As fractions of each side. */
  losses: Record<Camp, Record<"down" | "dead", Estimate>>;
}

const BLOWS_PER_PROGRESS = 20_000;

export function requireSampling({ trials, seed }: Sampling): void {
  requireNumber("trials", trials, { integer: true, min: 1, max: MAX_TRIALS });
  requireNumber("seed", seed, { integer: true, min: 0, max: MAX_SEED });
}

export function fightOf(encounter: Encounter, die: Die): Fight {
  requireEncounter(encounter);
  return encounter.game === "pool"
    ? new PoolFight(encounter.troops, encounter, die)
    : new Skirmish(encounter.troops, encounter, { ...USUAL_GROUND, ...encounter.ground }, die);
}

/** Calls `trial` the given number of times, and tells of the progress by the work that the fight has done. */
export function repeat(fight: Fight, trials: number, trial: () => void, progress?: Progress): void {
  for (let done = 1, told = 0; done <= trials; done++) {
    trial();
    if (fight.blows - told < BLOWS_PER_PROGRESS) continue;
    told = fight.blows;
    progress?.(done / trials);
  }
}

class TroopTally {
  wounded = 0;
  down = 0;
  dead = 0;
  dp = 0;
  dpSquares = 0;
}

export function simulateEncounter(encounter: Encounter, sampling: Sampling, progress?: Progress): Simulation {
  requireSampling(sampling);
  const { trials, seed } = sampling;
  const fight = fightOf(encounter, seededDice(seed));
  const troops: Troop<unknown>[] = encounter.troops;
  const tallies = troops.map(({ side, count }) => ({ side, count, tally: new TroopTally() }));
  const endings = ENDINGS.map(() => 0);
  const lengths: number[] = [];

  const trial = (): void => {
    const ending = ENDINGS.indexOf(fight.play());
    endings[ending] = (endings[ending] ?? 0) + 1;
    while (lengths.length <= fight.rounds) lengths.push(0);
    lengths[fight.rounds] = (lengths[fight.rounds] ?? 0) + 1;
    for (const { troop, wounded, down, dead, dpSpent } of fight.fighters) {
      const tally = tallies[troop]?.tally;
      if (!tally) continue;
      if (wounded) tally.wounded++;
      if (down) tally.down++;
      if (dead) tally.dead++;
      tally.dp += dpSpent;
      tally.dpSquares += dpSpent * dpSpent;
    }
  };
  repeat(fight, trials, trial, progress);

  // Comrades' fates hang together, so a trial counts as one sample however many of them were in it.
  const share = (among: typeof tallies, fate: keyof TroopTally): Estimate =>
    chanceEstimate(among.reduce((total, { tally }) => total + tally[fate], 0) / headCount(among), trials);
  const lossesOf = (camp: Camp): Simulation["losses"][Camp] => {
    const side = tallies.filter((troop) => troop.side === camp);
    return { down: share(side, "down"), dead: share(side, "dead") };
  };
  const chanceOf = (ending: Ending): Estimate => chanceEstimate(endings[ENDINGS.indexOf(ending)] ?? 0, trials);
  const moment = (power: number): number => lengths.reduce((sum, times, rounds) => sum + times * rounds ** power, 0);
  return {
    trials,
    seed,
    outcomes: {
      party: chanceOf("party"),
      foes: chanceOf("foes"),
      both: chanceOf("both"),
      stalemate: chanceOf("stalemate"),
    },
    rounds: meanEstimate(moment(1), moment(2), trials),
    lengths: lengths.map((times) => times / trials),
    troops: tallies.map((troop) => ({
      wounded: share([troop], "wounded"),
      down: share([troop], "down"),
      dead: share([troop], "dead"),
      dpSpent: meanEstimate(troop.tally.dp / troop.count, troop.tally.dpSquares / troop.count, trials),
    })),
    losses: { party: lossesOf("party"), foes: lossesOf("foes") },
  };
}
