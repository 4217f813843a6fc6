import { trainingPoints } from "../../advancement/training.ts";
import { NORMAL_SHIELD_PROTECTION } from "../../gear/gear.ts";
import { EMPTY_KIT, type Kit } from "../../gear/kit.ts";
import { stance } from "../../gear/stance.ts";
import { dodgingPoints, hitPoints } from "../../health/points.ts";
import { Refusal } from "../../refusal.ts";
import type { Encounter, Soldier } from "./encounter.ts";
import { type Sampling, simulateEncounter } from "./simulate.ts";

export const MAX_RATING = 100;
export const RATING_SAMPLING: Sampling = { trials: 2000, seed: 1 };

/** A sword, a medium shield and ring mail. */
const STANDARD_KIT: Kit = {
  ...EMPTY_KIT,
  main: {
    ...{ type: "weapon", id: "sword", name: "", kind: "melee", encumbranceKg: 0.9, lengthCm: 90 },
    ...{ power: 9, bonus: 0, dullness: 0, shieldDefense: 0 },
  },
  off: { type: "shield", id: "shield", name: "", encumbranceKg: 6.5, defense: 4, protection: NORMAL_SHIELD_PROTECTION },
  armor: { type: "armor", id: "mail", name: "", encumbranceKg: 15, protection: 10, coverPercent: 100 },
};

/** A young sapien man who gains a fighter level at each level, and trains strength, dexterity and toughness evenly. */
export function standardFighter(level: number): Soldier {
  const points = trainingPoints({ species: "sapien", sex: "male", age: 25 }, level).total;
  const trained = (turn: number): number => Math.floor((points + 2 - turn) / 3);
  const attributes = { str: 3 + trained(0), dex: 2 + trained(1), tou: 3 + trained(2), int: 0 };
  const { accuracy, power, armor } = stance({ ...attributes, fighterLevel: level }, STANDARD_KIT);
  const { tou } = attributes;
  return {
    accuracy: accuracy.total,
    power: power.total,
    armor: armor.total,
    hp: hitPoints(tou),
    dp: dodgingPoints({ level, tou }),
    tou,
    level,
    attributes,
  };
}

/** They meet by daylight, the creature has two rounds in which to shoot, and neither tires, so that one must fall. */
export function ratingFight(level: number, creature: Soldier): Encounter {
  return {
    game: "rulesOfPlay",
    troops: [
      { side: "party", count: 1, figures: standardFighter(level) },
      { side: "foes", count: 1, figures: creature },
    ],
    ground: { rangeM: 30, closingM: 15, light: "day" },
  };
}

/** The level of the standard fighter whose chance against a creature comes closest to its own. */
export function ratingOf(creature: Soldier, sampling = RATING_SAMPLING): number {
  const edges: number[] = [];
  const edge = (level: number): number => {
    if (edges[level] !== undefined) return edges[level];
    const { party, foes, stalemate } = simulateEncounter(ratingFight(level, creature), sampling).outcomes;
    // A fighter who cannot hurt it is no match for it.
    return (edges[level] = party.mean - foes.mean - Number(stalemate.mean === 1));
  };
  let [weak, strong] = [0, 0];
  while (edge(strong) < 0 && strong < MAX_RATING) [weak, strong] = [strong, Math.min(MAX_RATING, 2 * strong || 1)];
  if (edge(strong) < 0) return MAX_RATING;
  while (strong - weak > 1) {
    const middle = Math.floor((weak + strong) / 2);
    if (edge(middle) < 0) weak = middle;
    else strong = middle;
  }
  return -edge(weak) < edge(strong) ? weak : strong;
}

export function ratingIn(encounter: Encounter, troop: number, sampling: Sampling): number {
  const creature = encounter.game === "rulesOfPlay" && encounter.troops[troop];
  if (!creature) throw new Refusal("SAGA.Simulator.Refusal.notCreature");
  return ratingOf(creature.figures, sampling);
}
