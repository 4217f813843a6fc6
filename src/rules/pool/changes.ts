import { type AreaState, type Harm, hurtAt, withHurt } from "./harm.ts";
import { BODY_AREAS, type BodyArea } from "./location.ts";
import type { PoolFaces, Tier } from "./pool.ts";

type Swap<T> = [was: T, now: T];

export interface Dodge {
  /** Null for someone who did not try. */
  faces: PoolFaces | null;
  /** What each kind of die stood for, unless other dice were rolled. */
  names?: Record<Tier, string>;
  /** Who may see those dice: anyone who sees the attack, the defender's owners, or the GM alone. */
  seenBy: "all" | "owner" | "gm";
  successes: number;
  hit: boolean;
  armor: number;
  damage: number;
}

/** What one entry of the record did. It holds only what changed. */
export interface HarmChange {
  kind: "dodge" | "blow" | "willpower" | "damage" | "tend" | "rest" | "consciousness" | "undo";
  dodge?: Dodge;
  /** Where a blow landed, and how it left that area. */
  landed?: { area: BodyArea; state: AreaState };
  hurts?: { area: BodyArea; by: number; tended: Swap<boolean> }[];
  owed?: Swap<string[]>;
  rolledIn?: Swap<string | null>;
  fainted?: Swap<string | null>;
}

export interface HarmOutcome {
  state: Harm;
  change: HarmChange;
}

const without = (all: string[], some: string[]): string[] => all.filter((one) => !some.includes(one));

export function harmOutcome(before: Harm, after: Harm, change: HarmChange): HarmOutcome {
  const hurts = BODY_AREAS.flatMap((area): NonNullable<HarmChange["hurts"]> => {
    const [was, now] = [hurtAt(before, area), hurtAt(after, area)];
    const by = now.damage - was.damage;
    return by || was.tended !== now.tended ? [{ area, by, tended: [was.tended, now.tended] }] : [];
  });
  const owed: Swap<string[]> = [without(before.owed, after.owed), without(after.owed, before.owed)];
  const differences: Partial<HarmChange> = {
    ...(hurts.length && { hurts }),
    ...(owed.flat().length && { owed }),
    ...(before.rolledIn !== after.rolledIn && { rolledIn: [before.rolledIn, after.rolledIn] }),
    ...(before.fainted !== after.fainted && { fainted: [before.fainted, after.fainted] }),
  };
  return { state: after, change: { ...change, ...differences } };
}

/** A value goes back only if nothing has changed it since. */
function restored<T>(value: T, swap?: Swap<T>): T {
  return swap && swap[1] === value ? swap[0] : value;
}

/** Takes one change back and leaves later ones standing. A faint goes with the blow that caused it. */
export function harmReversed(harm: Harm, change: HarmChange | null): HarmOutcome {
  const [settled, added] = change?.owed ?? [[], []];
  let state: Harm = {
    hurts: harm.hurts,
    owed: [...settled, ...without(harm.owed, added)],
    rolledIn: restored(harm.rolledIn, change?.rolledIn),
    fainted: added.includes(harm.fainted ?? "") ? null : restored(harm.fainted, change?.fainted),
  };
  for (const { area, by, tended } of change?.hurts ?? []) {
    const now = hurtAt(state, area);
    state = withHurt(state, { area, damage: now.damage - by, tended: restored(now.tended, tended) });
  }
  return { state, change: { kind: "undo" } };
}
