import type { Character } from "../../data/actor/character.ts";
import { requireStorable } from "../../data/actor/typed-values.ts";
import { eachAttribute, type Scores } from "../../rules/advancement/scores.ts";
import { attributeAfter, type Training } from "../../rules/advancement/variation.ts";
import { roundHalfEven } from "../../rules/rounding.ts";

export function trainingOf({ system }: Character): Training {
  const [training, fraction] = [system.stored("training"), system.stored("fraction")];
  return eachAttribute((name) => ({ training: training[name], fraction: fraction[name] }));
}

/** `effort` is in hours a week for each attribute. */
export function trainingAfter(
  { system }: Character,
  effort: Partial<Scores>,
  years: number,
  life = system.life,
): Training {
  const { base, untrained, exact } = system;
  return eachAttribute((name) => {
    const regime = { base: base[name], current: exact[name], years, hoursPerWeek: effort[name] ?? 0 };
    const after = attributeAfter({ ...life, ...regime });
    const whole = roundHalfEven(after);
    return { training: requireStorable(name, whole - untrained[name]), fraction: after - whole };
  });
}
