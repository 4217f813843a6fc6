import { changesOf } from "../../platform/effects.ts";
import { ADJUSTABLE, type Adjustable } from "../../rules/gear/stance.ts";
import { type Part, part } from "../../rules/parts.ts";

/** Names the effects behind a change to one key. Foundry has applied them already; this only explains the result. */
export function effectParts(actor: Actor.Implementation, key: string, change: number): Part[] {
  if (!change) return [];
  const effects = actor.appliedEffects.flatMap((effect) =>
    changesOf(effect)
      .filter((other) => other.key === key)
      .map(({ value }) => part("item", Number(value), { name: effect.name })),
  );
  const areAdditions = effects.reduce((total, { value }) => total + value, 0) === change;
  return areAdditions
    ? effects
    : [part("item", change, { name: effects.map(({ details }) => details?.name).join(", ") })];
}

type Adjustments = Record<Adjustable, number>;

/** For each computed number, what was typed beside it and what effects have added to that. */
export function adjustmentParts(
  actor: Actor.Implementation,
  typed: Adjustments,
  inPlay: Adjustments,
): Record<Adjustable, Part[]> {
  const entries = ADJUSTABLE.map((name) => [
    name,
    [part("adjustment", typed[name]), ...effectParts(actor, `system.adjustments.${name}`, inPlay[name] - typed[name])],
  ]);
  return Object.fromEntries(entries);
}
