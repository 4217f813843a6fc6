import { UNTRAINED } from "../advancement/attributes.ts";
import { Refusal } from "../refusal.ts";
import { defineTable, type Evidence, type Tagged } from "../table.ts";
import { keysIn, standardSkillKeys } from "./skills.ts";

export const RANKS = ["first", "second", "third"] as const;
export type Rank = (typeof RANKS)[number];
export type Gains = Record<Rank, number>;

export interface Discipline {
  key: string;
  /** Fractions are kept, and play uses the whole part. */
  level: number;
  /** Never empty: a discipline with rules of its own, such as fighter, is its own one skill. */
  skills: readonly string[];
  gains: Gains;
  trainingHours: number;
}

type Row = Gains & { discipline: string; hours: number; includes: string };

const HARD = { first: 1, second: 0.5, third: 0.25 };
const BROAD = { first: 2, second: 1, third: 0.5 };
const NARROW = { first: 2, second: 2, third: 1 };
const NARROW_HOURS = 500;

/** Whatever is not named as known is our estimate. */
function row(
  discipline: string,
  hours: number,
  gains: Gains,
  includes: string,
  stated = "",
  derived = "",
): Tagged<Row> {
  const cells = { discipline, hours, ...gains, includes };
  const tag = (column: string): Evidence =>
    stated.includes(column) ? "stated" : derived.includes(column) ? "derived" : "estimated";
  return [cells, Object.fromEntries(["hours", ...RANKS, "includes"].map((column) => [column, tag(column)]))];
}

const single = (discipline: string, skill: string, stated: string): Tagged<Row> =>
  row(discipline, NARROW_HOURS, NARROW, skill, stated, "includes");

const gain = { kind: "number", min: 0, max: 100 } as const;

const table = defineTable<Row>({
  id: "disciplines",
  columns: {
    discipline: { kind: "text" },
    hours: { kind: "integer", min: 0, max: 1_000_000 },
    first: gain,
    second: gain,
    third: gain,
    includes: { kind: "text" },
  },
  fixedRows: true,
  shipped: [
    row("fighter", 1000, HARD, "fighter", "hours second includes", "first"),
    row("wizard", 20_000, HARD, "wizard", "hours second includes"),
    row("sorcerer", 10_000, HARD, "sorcerer", "hours includes"),
    row("assassin", 6000, HARD, "dazer thief", "hours first includes"),
    row("dazer", 2000, BROAD, "dazer", "hours includes"),
    row(
      "thief",
      4000,
      BROAD,
      "climb pickPockets openLocks findTraps disarmTraps moveSilently hide disguise",
      "hours includes",
    ),
    row(
      "healer",
      2000,
      BROAD,
      "bindCut setBone cureDisease speedRecovery operate counsel giveMedicine",
      "hours",
      "includes",
    ),
    row("ranger", 4000, BROAD, "track hunt forage camp navigate", "hours third includes", "second"),
    row("burglar", 2000, BROAD, "climb openLocks moveSilently hide", "first"),
    row("commando", 2000, BROAD, "climb moveSilently hide navigate"),
    row("mountaineer", 2000, BROAD, "climb camp navigate"),
    row("rider", 100, NARROW, "ride", "hours third includes"),
    single("climber", "climb", "second includes"),
    single("locksmith", "openLocks", "first"),
    single("tracker", "track", "includes"),
    single("hunter", "hunt", "includes"),
    single("forager", "forage", "includes"),
    single("camper", "camp", "includes"),
    single("navigator", "navigate", "includes"),
    single("torturer", "torture", "includes"),
    single("sailor", "sail", "third"),
    single("singer", "sing", "third"),
  ],
  check({ includes }) {
    const known = [...standardDisciplineKeys(), ...standardSkillKeys()];
    const unknown = keysIn(includes).find((key) => !known.includes(key));
    if (unknown) throw new Refusal("SAGA.Refusal.disciplineIncludes", { unknown });
  },
});

const rowFor = (key: string): Row | undefined => table.rows.find(({ discipline }) => discipline === key);

export function standardDisciplineKeys(): string[] {
  return table.rows.map(({ discipline }) => discipline);
}

/** The skills under a key, through any disciplines that it includes. Any key that the table lacks is one skill. */
export function skillsUnder(key: string, above: readonly string[] = []): string[] {
  const parts = above.includes(key) ? [] : keysIn(rowFor(key)?.includes ?? "");
  return parts.length ? [...new Set(parts.flatMap((part) => skillsUnder(part, [...above, key])))] : [key];
}

/** As the table in play has it. A key that it lacks advances as a single skill does. */
export function standardDiscipline(key: string, level = 0): Discipline {
  const { first, second, third, hours } = rowFor(key) ?? { ...NARROW, hours: NARROW_HOURS };
  return { key, level, skills: skillsUnder(key), gains: { first, second, third }, trainingHours: hours };
}

/** The discipline that is this one skill alone: climber for climb. */
export function disciplineFor(skill: string): string {
  return table.rows.find(({ includes }) => includes === skill)?.discipline ?? skill;
}

type Held = Pick<Discipline, "level" | "skills">;

/** Each skill is at the best level of those that include it, and a group of skills at the level of its weakest. */
export function levelOf(held: readonly Held[], skills: readonly string[]): number {
  const best = (skill: string): number =>
    Math.max(UNTRAINED, ...held.filter((other) => other.skills.includes(skill)).map(({ level }) => level));
  return Math.min(...skills.map(best));
}

/** Disciplines with a skill in common cannot be picked at the same level. */
export function sharedSkills(a: Pick<Discipline, "skills">, b: Pick<Discipline, "skills">): string[] {
  return a.skills.filter((skill) => b.skills.includes(skill));
}

/** A pick, and whatever lies wholly inside it: an assassin's gain is a dazer's and a thief's too. */
export function raisedWith<D extends Pick<Discipline, "skills">>(held: readonly D[], picked: D): D[] {
  return held.filter((other) => other.skills.every((skill) => picked.skills.includes(skill)));
}

/** The keys of the disciplines that can be split off this one and advanced alone. */
export function componentsOf({ key, skills }: Pick<Discipline, "key" | "skills">): string[] {
  if (skills.length < 2) return [];
  const named = keysIn(rowFor(key)?.includes ?? "").filter((part) => part !== key && rowFor(part));
  return [...new Set([...named, ...skills.map(disciplineFor)])].filter((part) => part !== key);
}
