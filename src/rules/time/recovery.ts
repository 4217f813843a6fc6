import { fullUnits } from "../rounding.ts";
import { type Health, type Outcome, withPoints } from "../health/health.ts";
import {
  bleedingDue,
  HOUR,
  isBleeding,
  isBreak,
  isDead,
  isWounded,
  mendsAt,
  MINUTE,
  type Wound,
  woundFigure,
} from "../health/wounds.ts";

/** A stretch of world time, in seconds. */
export interface Span {
  from: number;
  until: number;
  /** `daily` earns a hit point for each full day; `night` earns one outright, for a good night's rest. */
  recovery: "daily" | "night" | "none";
  /** Sleep in the belief of safety restores every dodging point. */
  unafraid?: boolean;
}

function bleedTimes(wound: Wound): number[] {
  const interval = woundFigure("minutesPerBleed") * MINUTE;
  const left = isBleeding(wound) ? wound.severity - wound.bled : 0;
  return Array.from({ length: left }, (_, index) => wound.time + (wound.bled + index + 1) * interval);
}

/** When the cuts will kill if nobody binds them, or null if they stop first. */
export function bleedsToDeathAt({ hp, wounds }: Health): number | null {
  if (isDead(hp.value, hp.max)) return null;
  const times = wounds.flatMap(bleedTimes).sort((a, b) => a - b);
  return times.find((_, index) => isDead(hp.value - index - 1, hp.max)) ?? null;
}

/** How far the clock can go, short of `until`, with everyone alive: one bleed before the first death. */
export function safeUntil(healths: readonly Health[], { from, until }: Pick<Span, "from" | "until">): number {
  const death = Math.min(...healths.map((health) => bleedsToDeathAt(health) ?? Infinity));
  return death > until ? until : Math.max(from, death - woundFigure("minutesPerBleed") * MINUTE);
}

function recovered(health: Health, { from, until, recovery }: Span): { points: number; recoveredAt: number | null } {
  if (health.hp.value >= health.hp.max) return { points: 0, recoveredAt: null };
  const since = health.recoveredAt ?? from;
  if (since >= until) return { points: 0, recoveredAt: since };
  if (recovery === "night") return { points: health.wounds.some(isBleeding) ? 0 : 1, recoveredAt: until };
  if (recovery === "none") return { points: 0, recoveredAt: until };
  const day = woundFigure("hoursPerHitPoint") * HOUR;
  const days = fullUnits(until - since, day);
  return { points: days, recoveredAt: health.hp.value + days < health.hp.max ? since + days * day : null };
}

/** A wound is forgotten once it neither bleeds, nor is a broken bone, nor keeps its bearer down. */
function lingers(wound: Wound, hp: number, time: number): boolean {
  return isWounded(hp) || isBleeding(wound) || (isBreak(wound) && (mendsAt(wound) ?? Infinity) > time);
}

/** Bleeding, recovery and mending up to a time. Null when nothing is due, so passing the same time twice is harmless. */
export function timePassed(health: Health, span: Span): Outcome | null {
  if (isDead(health.hp.value, health.hp.max)) return null;
  const until = Math.min(span.until, bleedsToDeathAt(health) ?? Infinity);
  const lost = health.wounds.reduce((total, wound) => total + bleedingDue(wound, until), 0);
  const bled: Health = {
    ...health,
    hp: { ...health.hp, value: health.hp.value - lost },
    wounds: health.wounds.map((wound) => ({ ...wound, bled: wound.bled + bleedingDue(wound, until) })),
  };
  const alive = !isDead(bled.hp.value, bled.hp.max);
  const { points, recoveredAt } = alive ? recovered(bled, span) : { points: 0, recoveredAt: health.recoveredAt };
  const { state, change } = withPoints(health, "time", {
    hp: points - lost,
    dp: alive && span.unafraid ? Infinity : 0,
  });
  const wounds = bled.wounds.filter((wound) => lingers(wound, state.hp.value, until));
  const unchanged = !lost && !change.hp && !change.dp && wounds.length === health.wounds.length;
  return unchanged && recoveredAt === health.recoveredAt ? null : { state: { ...state, wounds, recoveredAt }, change };
}
