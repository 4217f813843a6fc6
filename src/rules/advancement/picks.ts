import { type Objection, objectIf } from "./objection.ts";
import type { Scores } from "./scores.ts";
import { buildingFigure } from "./training.ts";

export const RANKS = ["first", "second", "third"] as const;
export type Rank = (typeof RANKS)[number];

/** A discipline, as far as advancing in it goes. */
export interface Course {
  key: string;
  name: string;
  gains: Record<Rank, number>;
  skills: readonly { key: string; name: string }[];
}

export interface Learned extends Course {
  level: number;
}

export interface Offer extends Learned {
  /** The wider discipline from which it takes its level, if that is higher than its own. */
  parent: string | null;
  /** How much of `level` comes from there. */
  carried: number;
}

export interface Picked {
  key: string;
  name: string;
  gain: number;
  carried: number;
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
}

/** What a discipline has risen by through picks. */
export function gainedIn(advances: readonly Advance[], key: string): number {
  return advances
    .flatMap(({ picks }) => picks)
    .reduce((total, pick) => (pick.key === key ? total + pick.gain + pick.carried : total), 0);
}

function has(course: Course, key: string): boolean {
  return course.key === key || course.skills.some((skill) => skill.key === key);
}

function covers(wider: Course, course: Course): boolean {
  return has(wider, course.key) || (course.skills.length > 0 && course.skills.every(({ key }) => has(wider, key)));
}

/** The names of what two disciplines have in common. They overlap if there is any. */
export function sharedSkills(a: Course, b: Course): string[] {
  const skills = a.skills.filter(({ key }) => has(b, key));
  const shared = skills.length ? skills : [a, b].filter(({ key }) => has(a, key) && has(b, key));
  return [...new Set(shared.map(({ name }) => name))];
}

/** A character's own disciplines, and those of `listed` that can be split off one of them. */
export function picksOnOffer(learned: readonly Learned[], listed: readonly Course[] = []): Offer[] {
  const byLevel = [...learned].sort((a, b) => b.level - a.level);
  const courses = new Map([...listed, ...byLevel.toReversed()].map((course) => [course.key, course]));
  return [...courses.values()].flatMap((course): Offer[] => {
    const own = byLevel.find(({ key }) => key === course.key);
    const wider = byLevel.find((other) => other.level >= 0 && covers(other, course));
    if (!wider || (own && own.level >= wider.level)) return own ? [{ ...own, parent: null, carried: 0 }] : [];
    return [{ ...course, level: wider.level, parent: wider.name, carried: wider.level - (own?.level ?? 0) }];
  });
}

/** `picks` runs from first to third, with a gap for a choice that is not yet made. */
export function pickObjections(picks: readonly (Learned | undefined)[], int: number): Objection[] {
  const needed = buildingFigure("wizardInt");
  return RANKS.flatMap((_, rank) => {
    const [pick, at] = [picks[rank], `picks.${rank}`];
    if (!pick) return objectIf(true, "pickMissing", at, { rank: rank + 1 });
    const { name } = pick;
    const overlaps = picks.slice(0, rank).flatMap((earlier) => {
      if (!earlier) return [];
      if (earlier.key === pick.key) return objectIf(true, "pickTwice", at, { name });
      const skills = sharedSkills(earlier, pick).join(", ");
      return objectIf(skills !== "", "overlap", at, { name, other: earlier.name, skills });
    });
    return [
      ...objectIf(pick.level < 0, "untrained", at, { name, level: pick.level }),
      ...objectIf(pick.key === "wizard" && int < needed, "wizardInt", at, { needed, int }),
      ...overlaps,
    ];
  });
}

export function picked(picks: readonly (Offer | undefined)[]): Picked[] {
  return RANKS.flatMap((rank, index) => {
    const pick = picks[index];
    if (!pick) return [];
    // A discipline that the GM lets someone pick twice takes over its parent's level only once.
    const carried = picks.findIndex((other) => other?.key === pick.key) === index ? pick.carried : 0;
    return [{ key: pick.key, name: pick.name, gain: pick.gains[rank], carried }];
  });
}
