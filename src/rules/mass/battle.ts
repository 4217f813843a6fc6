import { requireNumber, requireOneOf } from "../arguments.ts";
import { Refusal } from "../refusal.ts";
import { roundHalfEven, roundTo } from "../rounding.ts";
import {
  awaitsPursuit,
  type Battlefield,
  type Facing,
  facings,
  facingsOf,
  type Force,
  forceOf,
  frontOf,
  inPlay,
  type Muster,
  nextMark,
  roundMinutes,
  soldiersLeft,
  unitSoldiers,
  type Wing,
  yieldable,
} from "./battlefield.ts";
import { MAX_SOLDIERS, unitsDestroyed } from "./casualties.ts";

const MAX_FORCES = 30;

type Named = Pick<Muster, "name" | "alias">;

/** A line of the log, worded by `SAGA.Battle.Event.<key>`. */
export interface BattleEvent {
  key: string;
  army?: Named;
  enemy?: Named;
  figures: Record<string, number>;
}

/** Changes the field that it is given, and says what happened. `played` hands it a copy. */
export type Move = (field: Battlefield) => BattleEvent[];

export function played(before: Battlefield, move: Move): { field: Battlefield; events: BattleEvent[] } {
  const field = structuredClone(before);
  return { field, events: move(field) };
}

function event(field: Battlefield, key: string, armies: string[] = [], figures = {}): BattleEvent {
  const [army, enemy] = armies.map((id) => forceOf(field, id)).map(({ name, alias }) => ({ name, alias }));
  return { key, army, enemy, figures };
}

const sides = ({ own, enemy }: Facing): string[] => [own.army, enemy.army];

function requireDecided({ forces, fronts }: Battlefield, pursuitsToo = true): void {
  const wavering = forces.find(({ mustYield }) => mustYield);
  if (wavering) throw new Refusal("SAGA.Battle.Refusal.mustYield", { name: wavering.name });
  if (pursuitsToo && fronts.some(awaitsPursuit)) throw new Refusal("SAGA.Battle.Refusal.mustPursue");
}

/** An army that is on the field already stays as it is. */
export function join(field: Battlefield, army: Muster): BattleEvent[] {
  if (field.forces.some(({ id }) => id === army.id)) return [];
  if (field.forces.length >= MAX_FORCES) throw new Refusal("SAGA.Battle.Refusal.tooMany", { limit: MAX_FORCES });
  if (!army.soldiers) throw new Refusal("SAGA.Battle.Refusal.noSoldiers", { name: army.name });
  field.forces.push({ ...army, lost: 0, marksPassed: 0, mustYield: false });
  return [event(field, "joins", [army.id], { soldiers: army.soldiers })];
}

/** Both sides start with the same engagement: all that the smaller has left. */
export function openFront(
  field: Battlefield,
  first: Muster,
  second: Muster,
  strengths: [number, number] = [first.strength, second.strength],
): BattleEvent[] {
  if (first.id === second.id) throw new Refusal("SAGA.Battle.Refusal.twoArmies");
  const events = [...join(field, first), ...join(field, second)];
  const [a, b] = [forceOf(field, first.id), forceOf(field, second.id)];
  if (facingsOf(field, a.id).some(({ enemy }) => enemy.army === b.id))
    throw new Refusal("SAGA.Battle.Refusal.frontExists");
  const spent = [a, b].find((force) => !soldiersLeft(force));
  if (spent) throw new Refusal("SAGA.Battle.Refusal.noSoldiers", { name: spent.name });
  const wing = (force: Force, strength: number): Wing => ({
    army: force.id,
    engaged: Math.min(soldiersLeft(a), soldiersLeft(b)),
    strength: roundTo(strength / Math.min(...strengths), 2),
    discipline: roundTo(force.discipline / Math.min(a.discipline, b.discipline), 2),
    flanking: false,
    collapsed: false,
  });
  field.fronts.push({
    id: `${a.id}-${b.id}`,
    wings: [wing(a, strengths[0]), wing(b, strengths[1])],
    pursuit: false,
    pause: 0,
  });
  return [...events, event(field, "opens", [a.id, b.id])];
}

export function closeFront(field: Battlefield, id: string): BattleEvent[] {
  const [facing] = facings(frontOf(field, id));
  field.fronts = field.fronts.filter((front) => front.id !== id);
  return [event(field, "closes", sides(facing)), ...yieldWhereClear(field)];
}

/** Takes an army off the field, with its fronts. */
export function withdraw(field: Battlefield, id: string): BattleEvent[] {
  const leaves = event(field, "leaves", [id]);
  field.fronts = field.fronts.filter(({ wings }) => wings.every(({ army }) => army !== id));
  field.forces = field.forces.filter((force) => force.id !== id);
  return [leaves, ...yieldWhereClear(field)];
}

export const WING_FIGURES = ["engagement", "strength", "discipline", "flanking"] as const;
export type WingFigure = (typeof WING_FIGURES)[number];

/** `engagement` is in units, and `flanking` is 1 or 0. */
export function setWing(
  field: Battlefield,
  front: string,
  army: string,
  figure: WingFigure,
  value: number,
): BattleEvent[] {
  const facing = facings(frontOf(field, front)).find(({ own }) => own.army === army);
  if (!facing) throw new Refusal("SAGA.Battle.Refusal.noForce");
  const { own } = facing;
  requireNumber(requireOneOf("figure", figure, WING_FIGURES), value, { min: 0, max: MAX_SOLDIERS });
  if (figure === "flanking") own.flanking = value > 0;
  else if (figure === "engagement") own.engaged = value * unitSoldiers(field);
  else own[figure] = requireNumber(figure, value, { above: 0 });
  return [event(field, figure === "flanking" && !value ? "unflanking" : figure, sides(facing), { value })];
}

export const SCALES = ["unitSoldiers", "roundMinutes"] as const;
export type Scale = (typeof SCALES)[number];

export function setScale(field: Battlefield, scale: Scale, value: number | null): BattleEvent[] {
  requireOneOf("scale", scale, SCALES);
  field[scale] = value === null ? null : requireNumber(scale, value, { above: 0 });
  return [event(field, scale, [], { value: scale === "unitSoldiers" ? unitSoldiers(field) : roundMinutes(field) })];
}

export function pauseFront(field: Battlefield, id: string): BattleEvent[] {
  const front = frontOf(field, id);
  front.pause += 1;
  return [event(field, "pauses", sides(facings(front)[0]), { rounds: front.pause })];
}

function collapse(field: Battlefield, facing: Facing): BattleEvent[] {
  const { front, own, enemy } = facing;
  forceOf(field, own.army).mustYield = false;
  const collapses = event(field, "collapses", sides(facing));
  if (!enemy.collapsed) {
    own.collapsed = true;
    return [collapses];
  }
  enemy.collapsed = false;
  front.pause = Math.max(1, front.pause);
  return [collapses, event(field, "bothCollapse", sides(facing))];
}

/** Collapses each army that has only one front to give up, or has its orders. */
function yieldWhereClear(field: Battlefield): BattleEvent[] {
  return field.forces.flatMap((force) => {
    if (!force.mustYield) return [];
    const choices = yieldable(field, force.id);
    const chosen = choices.find(({ enemy }) => choices.length === 1 || enemy.army === force.givesWayTo);
    force.mustYield = choices.length > 0;
    return chosen ? collapse(field, chosen) : [];
  });
}

export function yieldFront(field: Battlefield, army: string, id: string): BattleEvent[] {
  const chosen = yieldable(field, army).find(({ front }) => front.id === id);
  if (!chosen || !forceOf(field, army).mustYield) throw new Refusal("SAGA.Battle.Refusal.decided");
  return collapse(field, chosen);
}

export function pursue(field: Battlefield, id: string): BattleEvent[] {
  const front = frontOf(field, id);
  const pursuer = facings(front).find(({ enemy }) => enemy.collapsed);
  if (!pursuer || front.pursuit) throw new Refusal("SAGA.Battle.Refusal.decided");
  requireDecided(field, false);
  front.pursuit = true;
  return [event(field, "pursues", sides(pursuer))];
}

/** What follows from new losses: armies are wiped out, pursuits end, and fronts collapse. */
function reckonLosses(field: Battlefield): BattleEvent[] {
  const events: BattleEvent[] = [];
  for (const { id } of field.forces.filter((force) => !soldiersLeft(force))) {
    if (facingsOf(field, id).length) events.push(event(field, "destroyed", [id]));
    field.fronts = field.fronts.filter(({ wings }) => wings.every(({ army }) => army !== id));
  }
  const shaken = field.forces.filter((force) => soldiersLeft(force) && force.lost >= nextMark(force));
  for (const force of shaken) {
    while (force.lost >= nextMark(force)) force.marksPassed += 1;
    force.mustYield = true;
  }
  // Collapses come first, so that a front on which a pursuit ends does not also collapse for the same losses.
  const pursuits = shaken
    .flatMap(({ id }) => facingsOf(field, id))
    .filter(({ front, enemy }) => front.pursuit && enemy.collapsed);
  events.push(...yieldWhereClear(field));
  for (const pursuer of pursuits) {
    pursuer.front.pursuit = pursuer.enemy.collapsed = false;
    events.push(event(field, "pursuitEnds", sides(pursuer)));
  }
  return events;
}

/** Takes soldiers from an army, and returns how many it had to lose. */
function lose(force: Force, soldiers: number): number {
  const lost = Math.min(soldiersLeft(force), soldiers);
  force.lost += lost;
  return lost;
}

/** The sides that roll a d10 in the next round, in the order of their dice. Refused if no round can be fought. */
export function attackers(field: Battlefield): Facing[] {
  if (!field.fronts.length) throw new Refusal("SAGA.Battle.Refusal.noFronts");
  requireDecided(field);
  return field.fronts.filter(({ pause }) => !pause).flatMap(facings);
}

/** Every front fights at once, so all the blows are worked out before any soldier falls. */
export function fightRound(field: Battlefield, dice: readonly number[]): BattleEvent[] {
  const blows = attackers(field).map((facing, index) => {
    const side = { die: dice[index] ?? NaN, ...inPlay(field, facing) };
    return { facing, ...side, units: unitsDestroyed(side) };
  });
  field.round += 1;
  field.minutes += roundMinutes(field);
  const events = [event(field, "round", [], { round: field.round })];
  for (const { facing, ...figures } of blows) {
    const soldiers = lose(forceOf(field, facing.enemy.army), roundHalfEven(figures.units * unitSoldiers(field)));
    events.push(event(field, "destroys", sides(facing), { ...figures, soldiers }));
  }
  for (const front of field.fronts.filter(({ pause }) => pause)) {
    front.pause -= 1;
    events.push(event(field, "quiet", sides(facings(front)[0])));
  }
  return [...events, ...reckonLosses(field)];
}

export interface Losses {
  army: Muster;
  soldiers: number;
  /** The trial fights that they were scaled up from. */
  sample: { played: number; fallen: number };
}

export function sufferLosses(field: Battlefield, losses: readonly Losses[]): BattleEvent[] {
  requireDecided(field);
  const events = losses.flatMap(({ army, soldiers, sample }) => [
    ...join(field, army),
    event(field, "scaled", [army.id], { ...sample, soldiers: lose(forceOf(field, army.id), soldiers) }),
  ]);
  return [...events, ...reckonLosses(field)];
}

export function endBattle(field: Battlefield): BattleEvent[] {
  Object.assign(field, { ended: true, fronts: [] });
  for (const force of field.forces) force.mustYield = false;
  const tally = field.forces.map((force) => event(field, "tally", [force.id], { soldiers: force.lost }));
  return [event(field, "ends"), ...tally];
}
