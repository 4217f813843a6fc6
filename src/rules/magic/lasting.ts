import { type Health, type Outcome, withPoints } from "../health/health.ts";
import { isDead } from "../health/wounds.ts";
import type { Lasting } from "./workings.ts";

/** So many of those that have run out are kept, since undoing time brings them back. */
const KEPT_RUN_OUT = 5;

export function hasRunOut({ until }: { until?: number | null }, now: number): boolean {
  return (until ?? Infinity) <= now;
}

/** A second casting takes the place of the first, unless it is the earlier one and was answered late. */
export function withLasting({ state, change }: Outcome, lasting: Lasting | null | undefined): Outcome {
  if (!lasting) return { state, change };
  const held = state.lastingEffects ?? [];
  const runOut = held.filter((other) => hasRunOut(other, lasting.from)).slice(0, -KEPT_RUN_OUT);
  const others = held.filter((other) => other.source !== lasting.source && !runOut.includes(other));
  const isLate = held.some(({ source, from }) => source === lasting.source && from > lasting.from);
  return { state: isLate ? state : { ...state, lastingEffects: [...others, lasting] }, change: { ...change, lasting } };
}

/** Healing stops at full hit points, closes no cut and does nothing for the dead. */
export function received(health: Health, healing: number): Outcome {
  const { state, change } = withPoints(health, "receive", { hp: isDead(health.hp.value, health.hp.max) ? 0 : healing });
  return { state, change: { ...change, healing } };
}

export function ended(health: Health, id: string): Outcome {
  const lastingEffects = health.lastingEffects?.filter((other) => other.id !== id);
  return { state: { ...health, lastingEffects }, change: { kind: "end", ended: id } };
}
