import type { Attribute } from "../../src/rules/advancement/attributes.ts";
import { eachAttribute } from "../../src/rules/advancement/scores.ts";
import type { Sight } from "../../src/rules/light/light.ts";
import { isPlayable } from "../../src/rules/odds/simulation/arsenal.ts";
import type { Armament, Soldier } from "../../src/rules/odds/simulation/encounter.ts";

/** What the simulator reads of a creature's source in the compendium. */
export interface CreatureSource {
  system: Pick<Soldier, "accuracy" | "power" | "armor" | "level" | "massKg" | "sizeM" | "attacksPerRound"> & {
    firingAccuracy?: number;
    sight?: Sight;
    targetClass?: Soldier["target"];
    hp: { max: number };
    dp: { max: number };
    attributes: Partial<Record<Attribute, { value: number }>>;
    rating: number;
  };
  items: { type: string; system: Partial<Armament> & { damages?: boolean } }[];
}

export function soldierFrom({ system, items }: CreatureSource): Soldier {
  const { accuracy, firingAccuracy = 0, power, armor, level, massKg, sizeM, sight, attacksPerRound } = system;
  const attributes = eachAttribute((name) => system.attributes[name]?.value ?? 0);
  const arsenal = items
    .filter(({ type }) => type === "attack")
    .map(({ system: { damages = true, aim = "touch", ...attack } }) => ({
      ...attack,
      aim,
      accuracy: attack.accuracy ?? (aim === "missile" ? firingAccuracy : accuracy),
      power: damages && (aim === "touch" || aim === "missile") ? (attack.power ?? power) : null,
    }))
    .filter(isPlayable);
  const body = { hp: system.hp.max, dp: system.dp.max, tou: attributes.tou, target: system.targetClass };
  return { accuracy, power, armor, level, massKg, sizeM, sight, attacksPerRound, attributes, arsenal, ...body };
}
