import { isCharacter } from "../../data/actor/character.ts";
import { type Fighter, isFighter } from "../../data/actor/fighter.ts";
import { everyActor } from "../../foundry/actors.ts";
import { EARTH } from "../../settings/world.ts";
import { requireNumber } from "../../rules/arguments.ts";
import type { Health } from "../../rules/health/health.ts";
import { bleedsToDeathAt, safeUntil, type Span, timePassed } from "../../rules/time/recovery.ts";
import { DAY, HOUR, woundFigure } from "../../rules/health/wounds.ts";
import { Refusal } from "../../rules/refusal.ts";
import { changeHealth } from "../health/health.ts";
import { requireGM } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { freshEntry } from "../record.ts";

export const MAX_YEARS = 1000;
export const MAX_SECONDS = MAX_YEARS * EARTH.yearDays * DAY;

export interface Sleeper {
  rested: boolean;
  unafraid: boolean;
}

export interface Passage {
  seconds: number;
  /** False for a forced march, on which nobody recovers. */
  resting?: boolean;
  /** For a night: how each character slept, by the UUID of the actor. */
  sleepers?: Record<string, Sleeper>;
  /** The UUIDs of actors whom the GM leaves to bleed to death. */
  abandoned?: readonly string[];
}

export interface Forecast {
  from: number;
  until: number;
  /** The clock stops early, because someone would bleed to death. */
  stopped: boolean;
  fates: { actor: Fighter; span: Span; after: Health; diesAt: number | null }[];
}

function everyFighter(): Fighter[] {
  return everyActor().flatMap((actor) => (isFighter(actor) ? actor : []));
}

/** What passing time would do. It writes nothing. */
export function forecast({ seconds, resting = true, sleepers = {}, abandoned = [] }: Passage): Forecast {
  const from = game.time.worldTime;
  const wanted = from + requireNumber("seconds", seconds, { above: 0, max: MAX_SECONDS });
  const fighters = everyFighter();
  const tended = fighters.filter(({ uuid }) => !abandoned.includes(uuid)).map(({ system }) => system.health);
  const until = safeUntil(tended, { from, until: wanted });
  const stopped = until < wanted;

  const fates = fighters.map((actor) => {
    // A night that is cut short is no night's rest.
    const sleeper = stopped ? undefined : sleepers[actor.uuid];
    const recovery = sleeper ? (sleeper.rested ? "night" : "none") : resting ? "daily" : "none";
    const span: Span = { from, until, recovery, unafraid: sleeper?.unafraid };
    const { health } = actor.system;
    const death = bleedsToDeathAt(health) ?? Infinity;
    return { actor, span, after: timePassed(health, span)?.state ?? health, diesAt: death <= wanted ? death : null };
  });
  return { from, until, stopped, fates };
}

/** Each wound counts what it has bled, so the same span entered from two tabs changes things once. */
async function enterSpan(actor: Fighter, span: Span): Promise<void> {
  if (timePassed(actor.system.health, span))
    await changeHealth(actor, { ...freshEntry(), apply: ({ state }) => timePassed(state, span) });
}

/** Moves the world clock, but not past the last moment at which a dying fighter can be saved. */
export function passTime(passage: Passage): Promise<Forecast> {
  return inTurn("clock", async () => {
    requireGM();
    const outcome = forecast(passage);
    const { from, until, fates } = outcome;
    if (until === from) throw new Refusal("SAGA.Refusal.bleedingOut");
    for (const { actor, span } of fates) {
      // First, so that points come back against the toughness that sleep restores.
      if (span.recovery === "night" && isCharacter(actor) && actor.system.nightsAwake)
        await actor.update({ system: { nightsAwake: 0 } });
      await enterSpan(actor, span);
    }
    await game.time.advance(until - from);
    return outcome;
  });
}

export function nightSeconds(): number {
  return woundFigure("hoursOfSleep") * HOUR;
}

export function restNight(sleepers: Record<string, Sleeper>, abandoned?: readonly string[]): Promise<Forecast> {
  return passTime({ seconds: nightSeconds(), sleepers, abandoned });
}

/** Wounds follow the world clock however it was moved: by rounds of combat, a calendar module or a macro. */
export async function followClock(until: number, seconds: number): Promise<void> {
  if (seconds <= 0) return;
  for (const actor of everyFighter()) await enterSpan(actor, { from: until - seconds, until, recovery: "daily" });
}
