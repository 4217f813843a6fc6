import { componentsOf, type Discipline, levelOf, type Rank } from "../skills/disciplines.ts";
import type { Building } from "./building.ts";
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
  /** Tells these choices from others that were made for the same level, and undone. */
  id: string;
  level: number;
  /** What it added to each attribute's training. */
  training: Scores;
  picks: Picked[];
  /** The keys of the disciplines that it split off. */
  split: string[];
  /** Whether the GM let it break a rule. */
  allowed: boolean;
  /** Set when the levels up to this one were typed in and not chosen: the training points that they stand for. */
  typed: number | null;
  /** Set on the first level of a character that the builder made. */
  building: Building | null;
}

/** Blank for a character with no history. */
export function advanceKey(advance?: Pick<Advance, "id" | "level">): string {
  return advance ? `${advance.level}.${advance.id}` : "";
}

export function typedPoints(advances: readonly Advance[]): number {
  return advances.reduce((total, { typed }) => total + (typed ?? 0), 0);
}

/** What a discipline has risen by through picks. */
export function gainedIn(advances: readonly Advance[], key: string): number {
  return advances
    .flatMap(({ picks }) => picks)
    .map((pick) => (pick.key === key ? pick.gain + pick.carried : pick.within.includes(key) ? pick.gain : 0))
    .reduce((total, gain) => total + gain, 0);
}

/** A discipline's level, apart from the picks that name it. */
export interface Start {
  level: number;
  /** What it took over on being split off or granted, by the advance that earned it. Undoing that takes it away. */
  inherited: { advance: string; gain: number }[];
}

type Taught = Pick<Discipline, "key" | "skills">;

export function levelAfter(advances: readonly Advance[], key: string, { level, inherited }: Start): number {
  const standing = inherited.filter(({ advance }) => advances.some((other) => advanceKey(other) === advance));
  return standing.reduce((total, { gain }) => total + gain, level + gainedIn(advances, key));
}

/** The start that gives a new discipline the level that its skills have now, and had after each earlier advance. */
export function startOf(
  { key, skills }: Taught,
  held: readonly (Taught & Start)[],
  advances: readonly Advance[],
  least = -Infinity,
): Start {
  const ownAfter = (count: number): number => {
    const past = advances.slice(0, count);
    const then = held.map((other) => ({ skills: other.skills, level: levelAfter(past, other.key, other) }));
    const level = Math.max(least, levelOf(then, skills));
    // The picks of a discipline that was deleted come back with it, and must not count twice.
    return Math.max(Math.min(0, level), level - gainedIn(past, key));
  };
  const gains = advances.map((advance, index) => ({
    advance: advanceKey(advance),
    gain: ownAfter(index + 1) - ownAfter(index),
  }));
  return { level: ownAfter(0), inherited: gains.filter(({ gain }) => gain) };
}

/**
 * The disciplines that go when an advance is undone: those that building gave, those that its picks split off, unless
 * their level has been typed since, and any that were split off these alone.
 */
export function lostWith<Held extends Taught & Start & { id: string; split: boolean }>(
  { split, building }: Advance,
  held: readonly Held[],
): Held[] {
  const isGiven = ({ id, key, level }: Held): boolean =>
    (split.includes(key) && !level) || !!building?.items.some((item) => item.id === id);
  const given = held.filter(isGiven);
  const roots = held.filter((other) => !other.split && !isGiven(other));
  const isPartOf = (wider: readonly Held[], { key }: Held): boolean =>
    wider.some((other) => componentsOf(other).includes(key));
  return held.filter((other) => isGiven(other) || (other.split && isPartOf(given, other) && !isPartOf(roots, other)));
}
