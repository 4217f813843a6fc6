import { type Discipline, levelOf, raisedWith, RANKS, sharedSkills } from "../skills/disciplines.ts";
import { type Objection, objectIf } from "./objection.ts";
import type { Picked } from "./history.ts";
import { buildingFigure } from "./training.ts";

export type Named = Discipline & { name: string };

export interface Offer extends Named {
  /** The wider discipline that it would be split off, if the character does not have it yet. */
  parent: string | null;
  /** How much of `level` it takes over from wider disciplines. */
  carried: number;
}

/** A character's own disciplines, then those of `listed` that can be split off one of them. */
export function picksOnOffer(held: readonly Named[], listed: readonly Named[] = []): Offer[] {
  const byLevel = held.toSorted((a, b) => b.level - a.level);
  const own = held
    .filter((discipline) => byLevel.find(({ key }) => key === discipline.key) === discipline)
    .map((discipline) => {
      const level = Math.max(discipline.level, levelOf(held, discipline.skills));
      return { ...discipline, level, parent: null, carried: level - discipline.level };
    });
  const parts = listed.flatMap((discipline) => {
    const parent = byLevel.find((wider) => wider.level >= 0 && raisedWith([discipline], wider).length > 0);
    if (!parent || held.some(({ key }) => key === discipline.key)) return [];
    const level = levelOf(held, discipline.skills);
    return [{ ...discipline, level, parent: parent.name, carried: level }];
  });
  return [...own, ...parts];
}

/** `picks` runs from first to third, with a gap for a choice that is not yet made. */
export function pickObjections(
  picks: readonly (Named | undefined)[],
  int: number,
  skillNames: (keys: readonly string[]) => string = String,
): Objection[] {
  const needed = buildingFigure("wizardInt");
  return RANKS.flatMap((rank, index) => {
    const [pick, at] = [picks[index], `picks.${rank}`];
    if (!pick) return objectIf(true, `${rank}Missing`, at);
    const { name } = pick;
    const overlaps = picks.slice(0, index).flatMap((earlier) => {
      if (!earlier) return [];
      if (earlier.key === pick.key) return objectIf(true, "pickTwice", at, { name });
      const skills = sharedSkills(earlier, pick);
      return objectIf(skills.length > 0, "overlap", at, { name, other: earlier.name, skills: skillNames(skills) });
    });
    return [
      ...objectIf(pick.level < 0, "untrained", at, { name, level: pick.level }),
      ...objectIf(pick.skills.includes("wizard") && int < needed, "wizardInt", at, { needed, int }),
      ...overlaps,
    ];
  });
}

export function picked(picks: readonly (Offer | undefined)[], held: readonly Named[]): Picked[] {
  return RANKS.flatMap((rank, index) => {
    const pick = picks[index];
    if (!pick) return [];
    // A discipline that the GM lets someone pick twice takes over its parent's level only once.
    const carried = picks.findIndex((other) => other?.key === pick.key) === index ? pick.carried : 0;
    const within = raisedWith(held, pick).flatMap(({ key }) => (key === pick.key ? [] : key));
    return [{ key: pick.key, name: pick.name, rank, gain: pick.gains[rank], carried, within }];
  });
}
