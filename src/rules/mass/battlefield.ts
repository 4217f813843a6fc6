import { Refusal } from "../refusal.ts";
import { battleFigure } from "./casualties.ts";

/** An army as its sheet gives it. */
export interface Muster {
  id: string;
  name: string;
  /** The name that players know it by. */
  alias: string;
  soldiers: number;
  strength: number;
  discipline: number;
  /** Its commander's order: the enemy before whom it collapses first. */
  givesWayTo: string | null;
}

export interface Force extends Muster {
  lost: number;
  /** How many of the marks at each fifth its losses have passed. */
  marksPassed: number;
  /** It has to collapse, and its commander has yet to say on which front. */
  mustYield: boolean;
}

/** One army's side of a front. */
export interface Wing {
  army: string;
  /** In soldiers, so that it outlasts a change in the size of a unit. */
  engaged: number;
  strength: number;
  discipline: number;
  flanking: boolean;
  collapsed: boolean;
}

export interface Front {
  id: string;
  wings: [Wing, Wing];
  /** The side that stands has chosen to follow the one that has collapsed. */
  pursuit: boolean;
  /** Rounds that must pass before it fights again. */
  pause: number;
}

export interface Battlefield {
  forces: Force[];
  fronts: Front[];
  round: number;
  minutes: number;
  /** Null leaves each of these two to the rules. */
  roundMinutes: number | null;
  unitSoldiers: number | null;
  ended: boolean;
}

export const EMPTY_FIELD: Battlefield = {
  forces: [],
  fronts: [],
  round: 0,
  minutes: 0,
  roundMinutes: null,
  unitSoldiers: null,
  ended: false,
};

export function forceOf({ forces }: Battlefield, id: string): Force {
  const force = forces.find((other) => other.id === id);
  if (!force) throw new Refusal("SAGA.Battle.Refusal.noForce");
  return force;
}

export function frontOf({ fronts }: Battlefield, id: string): Front {
  const front = fronts.find((other) => other.id === id);
  if (!front) throw new Refusal("SAGA.Battle.Refusal.noFront");
  return front;
}

/** A front as one of its armies sees it. */
export interface Facing {
  front: Front;
  own: Wing;
  enemy: Wing;
}

export function facings(front: Front): [Facing, Facing] {
  const [a, b] = front.wings;
  return [
    { front, own: a, enemy: b },
    { front, own: b, enemy: a },
  ];
}

export function facingsOf({ fronts }: Battlefield, army: string): Facing[] {
  return fronts.flatMap(facings).filter(({ own }) => own.army === army);
}

export function soldiersLeft({ soldiers, lost }: Force): number {
  return Math.max(0, soldiers - lost);
}

/** The losses at which an army next collapses, or gives up a pursuit. */
export function nextMark({ soldiers, marksPassed }: Force): number {
  return Math.ceil((soldiers * battleFigure("collapsePercent") * (marksPassed + 1)) / 100);
}

export function unitSoldiers({ unitSoldiers, forces }: Battlefield): number {
  const smallest = Math.min(...forces.map(({ soldiers }) => soldiers || Infinity));
  return unitSoldiers ?? [1000, 100].find((size) => smallest >= 10 * size) ?? 10;
}

export function roundMinutes(field: Battlefield): number {
  return field.roundMinutes ?? battleFigure("roundMinutes");
}

function wanted({ engaged, flanking }: Wing): number {
  return flanking ? engaged * (1 + battleFigure("flankPercent") / 100) : engaged;
}

/** What a side really fights with this round. An army's fronts share the soldiers that it has left. */
export function inPlay(
  field: Battlefield,
  { front, own, enemy }: Facing,
): Record<"strength" | "discipline" | "engagement", number> {
  const rivals = facingsOf(field, own.army).filter((other) => other.front.id === front.id || !other.front.pause);
  const asked = rivals.reduce((total, other) => total + wanted(other.own), 0);
  const share = asked ? Math.min(1, soldiersLeft(forceOf(field, own.army)) / asked) : 0;
  return {
    strength: front.pursuit && enemy.collapsed ? own.strength * battleFigure("pursuitFactor") : own.strength,
    discipline: own.discipline,
    engagement: (wanted(own) * share) / unitSoldiers(field),
  };
}

/** The fronts on which an army could collapse. */
export function yieldable(field: Battlefield, army: string): Facing[] {
  return facingsOf(field, army).filter(({ front, own }) => !own.collapsed && !front.pursuit);
}

/** One side has collapsed, and the other has yet to say whether it pursues. */
export function awaitsPursuit({ wings, pursuit }: Front): boolean {
  return !pursuit && wings.some(({ collapsed }) => collapsed);
}
