import type { Moment } from "../rules/assault/wounds.ts";

export function currentMoment(_actor: Actor.Implementation): Moment | null {
  return null;
}
