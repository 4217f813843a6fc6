import type { Rank } from "../skills/disciplines.ts";
import type { Scores } from "./scores.ts";

export interface Picked {
  key: string;
  name: string;
  rank: Rank;
  gain: number;
  /** The level that it took over from a wider discipline. */
  carried: number;
  /** The keys of the narrower disciplines that rose with it, as a thief's level does with an assassin's. */
  within: string[];
}

/** What was chosen at one adventurer level. */
export interface Advance {
  level: number;
  /** What it added to each attribute's training. */
  training: Scores;
  picks: Picked[];
  /** The keys of the disciplines that it split off. */
  split: string[];
  /** Whether the GM let it break a rule. */
  allowed: boolean;
  /** Set when the levels up to this one were typed in and not chosen: the training points that they stand for. */
  typed?: number;
}

export function typedPoints(advances: readonly Advance[]): number {
  return advances.reduce((total, { typed = 0 }) => total + typed, 0);
}

/** What a discipline has risen by through picks. */
export function gainedIn(advances: readonly Advance[], key: string): number {
  return advances
    .flatMap(({ picks }) => picks)
    .map((pick) => (pick.key === key ? pick.gain + pick.carried : pick.within.includes(key) ? pick.gain : 0))
    .reduce((total, gain) => total + gain, 0);
}
