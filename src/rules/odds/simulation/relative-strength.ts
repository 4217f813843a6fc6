import { Refusal } from "../../refusal.ts";
import { roundTo } from "../../rounding.ts";
import { type Encounter, headCount } from "./encounter.ts";
import { chanceEstimate } from "./estimate.ts";
import { seededDice } from "./seeded-dice.ts";
import { fightOf, type Progress, repeat, requireSampling, type Sampling } from "./simulate.ts";

/** The party's soldier is `a`. The weaker has strength 1, and `low` and `high` bound that of the stronger. */
export interface RelativeStrength {
  a: number;
  b: number;
  low: number;
  high: number;
  /** The mean length of a bout. */
  rounds: number;
}

/** How many enemies the better soldier fells before falling: the victor of each bout meets a fresh one, unhealed. */
export function trialOfStrength(encounter: Encounter, sampling: Sampling, progress?: Progress): RelativeStrength {
  requireSampling(sampling);
  if (headCount(encounter.troops) !== 2) throw new Refusal("SAGA.Simulator.Refusal.notOneEach");
  const fight = fightOf(encounter, seededDice(sampling.seed));
  let [aFelled, bFelled, rounds, relay] = [0, 0, 0, false];
  const bout = (): void => {
    const ending = fight.play(relay);
    relay = true;
    rounds += fight.rounds;
    if (ending === "party" || ending === "both") aFelled++;
    if (ending === "foes" || ending === "both") bFelled++;
  };
  repeat(fight, sampling.trials, bout, progress);
  if (!aFelled || !bFelled) throw new Refusal("SAGA.Simulator.Refusal.neverFalls", { trials: sampling.trials });

  const { mean, low, high } = chanceEstimate(Math.max(aFelled, bFelled), aFelled + bFelled);
  const ratio = (share: number): number => roundTo(share / (1 - share), 1);
  return {
    a: aFelled > bFelled ? ratio(mean) : 1,
    b: bFelled > aFelled ? ratio(mean) : 1,
    low: ratio(low),
    high: ratio(high),
    rounds: rounds / sampling.trials,
  };
}
