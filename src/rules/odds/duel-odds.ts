import { requireNumber, requireOneOf } from "../arguments.ts";
import { canPay, type DodgePolicy, wantsToDodge } from "../assault/answers.ts";
import { isDead, isWounded, staysConscious } from "../health/wounds.ts";
import type { PowerFactor, TargetClass } from "../attack/damage.ts";
import { INITIATIVE_DIE, keepsBlow, phaseRank, strikesFirst } from "../encounter/initiative.ts";
import { meleeToHit } from "../attack/to-hit.ts";
import { landingsOf } from "./attack-odds.ts";
import { overDie } from "./dice-odds.ts";

export const DODGE_HABITS = ["hurt", "wound", "always"] as const satisfies DodgePolicy[];

/** The six figures of a plain duel. The rest are for a duel that is not plain. */
export interface Duelist {
  accuracy: number;
  power: number;
  armor: number;
  hp: number;
  tou: number;
  dp: number;
  /** For someone who starts hurt. */
  maxHp?: number;
  formidability?: number;
  powerFactor?: PowerFactor;
  adjustment?: number;
  dodges?: (typeof DODGE_HABITS)[number];
  coverPercent?: number;
  massKg?: number;
  target?: TargetClass;
}

export type DuelOdds = Record<"a" | "b" | "both" | "stalemate", number>;

/** How many different totals of hit and dodging points one duelist may pass through. */
export const MAX_DUEL_STATES = 2000;

/** One total of hit and dodging points, and what the next attack does to it. */
interface Rung {
  steps: Map<number, number>;
  /** The chances of any change at all, of a fall, and of a fall that leaves a last blow. */
  leave: number;
  fall: number;
  linger: number;
}

export function requireDuelist(name: string, duelist: Duelist): void {
  const { accuracy, power, armor, hp, tou, dp, maxHp = hp, dodges = "hurt" } = { ...duelist };
  requireNumber(`${name}.accuracy`, accuracy);
  requireNumber(`${name}.power`, power, { integer: true });
  requireNumber(`${name}.armor`, armor, { min: 0 });
  requireNumber(`${name}.hp`, hp, { above: 0 });
  requireNumber(`${name}.tou`, tou);
  requireNumber(`${name}.dp`, dp, { min: 0, integer: true });
  requireNumber(`${name}.maxHp`, maxHp, { min: hp });
  requireOneOf(`${name}.dodges`, dodges, DODGE_HABITS);
}

/** All that can become of a defender. Steps lead only to earlier rungs, and the last is where they start. */
function ladderOf(name: string, defender: Duelist, attacker: Duelist): Rung[] {
  const { tou, maxHp = defender.hp, dodges = "hurt" } = defender;
  const { accuracy, power, powerFactor, formidability = 1 } = attacker;
  const { needed } = meleeToHit({ ...attacker, attackerAccuracy: accuracy, defenderAccuracy: defender.accuracy });
  const landings = landingsOf({ ...defender, needed, power, powerFactor });
  const awake = overDie(20, (severity) => overDie(20, (die) => staysConscious({ die, severity, tou })));
  const lingers = awake * Number(keepsBlow(true, false));
  const rungs: Rung[] = [];
  const places = new Map<string, number>();
  let visits = 0;

  const placeOf = (hp: number, dp: number): number => {
    const key = `${hp} ${dp}`;
    const known = places.get(key);
    if (known !== undefined) return known;
    if (++visits > MAX_DUEL_STATES) {
      throw new RangeError(`${name}.hp and ${name}.dp give more than the ${MAX_DUEL_STATES} states of an exact duel`);
    }
    const rung: Rung = { steps: new Map(), leave: 0, fall: 0, linger: 0 };
    const step = (to: number, chance: number): unknown => rung.steps.set(to, (rung.steps.get(to) ?? 0) + chance);
    let dodged = 0;
    for (const { chance, damage, feared } of landings) {
      if (canPay(dp, formidability) && wantsToDodge(dodges, feared, hp)) dodged += chance;
      else if (!damage) continue;
      else if (!isWounded(hp - damage)) step(placeOf(hp - damage, dp), chance);
      else {
        rung.fall += chance;
        if (!isDead(hp - damage, maxHp)) rung.linger += chance * lingers;
      }
      rung.leave += chance;
    }
    if (dodged) step(placeOf(hp, dp - formidability), dodged);
    places.set(key, rungs.length);
    return rungs.push(rung) - 1;
  };
  placeOf(defender.hp, defender.dp);
  return rungs;
}

/** The chance that `one` has the earlier phase in a round. */
function chanceToLead(one: Duelist, other: Duelist): number {
  const rank = ({ accuracy }: Duelist, rival: Duelist, party: number): number =>
    phaseRank("party", strikesFirst(accuracy, rival.accuracy), { party });
  return overDie(INITIATIVE_DIE, (ours) =>
    overDie(INITIATIVE_DIE, (theirs) => rank(one, other, ours) > rank(other, one, theirs)),
  );
}

/**
 * Solves a duel exactly. Until someone falls, neither one's fate depends on the other's, so the two ladders are
 * walked one after the other, and initiative matters only in a round in which both would fall.
 */
export function duelOdds(a: Duelist, b: Duelist): DuelOdds {
  requireDuelist("a", a);
  requireDuelist("b", b);
  const [ladderA, ladderB] = [ladderOf("a", a, b), ladderOf("b", b, a)];
  const [aLeads, bLeads] = [chanceToLead(a, b), chanceToLead(b, a)];
  const odds = { a: 0, b: 0, both: 0, stalemate: 0 };
  const arrivals = ladderA.map(() => new Float64Array(ladderB.length));
  arrivals.at(-1)?.fill(1, -1);

  for (const ofA of ladderA.toReversed()) {
    const arrived = arrivals.pop() ?? [];
    const moved = new Float64Array(ladderB.length);
    for (let place = ladderB.length, ofB; (ofB = ladderB[--place]);) {
      const reached = (arrived[place] ?? 0) + (1 - ofA.leave) * (moved[place] ?? 0);
      const change = ofA.leave + ofB.leave - ofA.leave * ofB.leave;
      if (!change) odds.stalemate += reached;
      if (!change || !reached) continue;
      // Rounds in which nothing changes are summed, and not played.
      const rounds = reached / change;
      moved[place] = (moved[place] ?? 0) + rounds * (1 - ofB.leave);
      for (const [to, chance] of ofB.steps) moved[to] = (moved[to] ?? 0) + rounds * chance;

      const aSaved = aLeads * ofA.fall * (ofB.fall - ofB.linger);
      const bSaved = bLeads * ofB.fall * (ofA.fall - ofA.linger);
      odds.a += rounds * (ofB.fall * (1 - ofA.fall) + aSaved);
      odds.b += rounds * (ofA.fall * (1 - ofB.fall) + bSaved);
      odds.both += rounds * (ofA.fall * ofB.fall - aSaved - bSaved);
    }
    for (const [to, chance] of ofA.steps) {
      const row = arrivals[to] ?? [];
      for (let place = 0; place < row.length; place++) row[place] = (row[place] ?? 0) + chance * (moved[place] ?? 0);
    }
  }
  // Rounding error may leave a certainty a hair outside the range of a chance.
  const chance = (value: number): number => Math.min(1, Math.max(0, value));
  return { a: chance(odds.a), b: chance(odds.b), both: chance(odds.both), stalemate: chance(odds.stalemate) };
}
