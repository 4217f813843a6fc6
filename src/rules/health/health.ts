import { keepsBlow } from "../encounter/initiative.ts";
import {
  isBleeding,
  isBreak,
  isDead,
  isWounded,
  type Moment,
  staysConscious,
  type Wound,
  type WoundKind,
} from "./wounds.ts";

export interface Points {
  value: number;
  max: number;
}

/** All that assaults, treatment and time can change. It is always stored in one write. */
export interface Health {
  hp: Points;
  dp: Points;
  wounds: readonly Wound[];
  /** The world time from which the next day of recovery counts. */
  recoveredAt: number | null;
}

/** What an entry in the record did. Whatever it did not touch is left out. */
export interface Change {
  kind: "dodge" | "take" | "submit" | "resist" | "adjust" | "treat" | "time" | "undo";
  hp?: number;
  dp?: number;
  /** The wound that it made or treated. */
  wound?: string;
  /** What a treatment replaced. */
  was?: Partial<Wound>;
  /** The cover die of a hit on partial armor, or the d20 against a hazard or risk. */
  die?: number;
  needed?: number;
  /** The two d20s of the wound that it made, kept so that undoing and taking again does not roll them anew. */
  woundDice?: [severity: number, consciousness: number];
}

export interface Outcome {
  state: Health;
  change: Change;
}

export const CONDITIONS = ["wounded", "unconscious", "bleeding", "broken", "dead"] as const;
export type Condition = (typeof CONDITIONS)[number];

/** The wounds taken since their bearer was last on their feet. */
export function woundsOfThisFall({ hp, wounds }: Health): readonly Wound[] {
  if (!isWounded(hp.value)) return [];
  return wounds.slice(
    Math.max(
      0,
      wounds.findLastIndex(({ felled }) => felled),
    ),
  );
}

export function conditionsOf(health: Health): Condition[] {
  const { hp, wounds } = health;
  if (isDead(hp.value, hp.max)) return ["dead"];
  const holds = {
    wounded: isWounded(hp.value),
    unconscious: woundsOfThisFall(health).some(({ conscious }) => !conscious),
    bleeding: wounds.some(isBleeding),
    broken: wounds.some(isBreak),
    dead: false,
  };
  return CONDITIONS.filter((condition) => holds[condition]);
}

export function isAwake(health: Health): boolean {
  return !conditionsOf(health).some((condition) => condition === "dead" || condition === "unconscious");
}

/** The conscious wounded finish the round. In a simultaneous phase even the fallen deliver their blow. */
export function canStrike(health: Health, now: Moment | null): boolean {
  if (!isWounded(health.hp.value)) return true;
  const wounds = woundsOfThisFall(health);
  const fell = wounds[0]?.moment;
  if (!now || fell?.combat !== now.combat || fell.round !== now.round) return false;
  const dropped = wounds.find(({ conscious }) => !conscious)?.moment;
  return keepsBlow(isAwake(health), now.simultaneous && dropped?.round === now.round && dropped.phase === now.phase);
}

/** Moves the points within their bounds, and reports how far they really moved. */
export function withPoints(health: Health, kind: Change["kind"], by: { hp?: number; dp?: number }): Outcome {
  const hp = Math.min(health.hp.max, health.hp.value + (by.hp ?? 0));
  const dp = Math.max(0, Math.min(health.dp.max, health.dp.value + (by.dp ?? 0)));
  const change: Change = { kind };
  if (hp !== health.hp.value) change.hp = hp - health.hp.value;
  if (dp !== health.dp.value) change.dp = dp - health.dp.value;
  return { state: { ...health, hp: { ...health.hp, value: hp }, dp: { ...health.dp, value: dp } }, change };
}

/** Everything that a loss of hit points needs in case it wounds. The dice are rolled once, before the write. */
export interface Injury {
  id: string;
  kind: WoundKind;
  tou: number;
  severityDie: number;
  consciousDie: number;
  moment: Moment | null;
  time: number;
}

/** Each damaging hit that ends at 0 hit points or less makes a wound of its own. */
export function injured(health: Health, kind: Change["kind"], damage: number, injury: Injury): Outcome {
  const { state, change } = withPoints(health, kind, { hp: -damage });
  if (damage <= 0) return { state, change };
  const { id, tou, severityDie: severity, consciousDie: die, moment, time } = injury;
  const wasWhole = health.hp.value >= health.hp.max;
  const hurt = { ...state, recoveredAt: wasWhole ? time : (health.recoveredAt ?? time) };
  if (!isWounded(state.hp.value)) return { state: hurt, change };

  const conscious = !isDead(state.hp.value, state.hp.max) && staysConscious({ die, severity, tou });
  const felled = !isWounded(health.hp.value);
  const wound = { id, kind: injury.kind, severity, die, conscious, felled, moment, time };
  const wounds = [...health.wounds, { ...wound, bled: 0, treatedAt: null, setWell: false }];
  return { state: { ...hurt, wounds }, change: { ...change, wound: id, woundDice: [severity, die] } };
}

/** Binds a cut, sets a bone, rouses its bearer or corrects its kind. Null when the wound is gone or already so. */
export function treated(health: Health, id: string, treatment: Partial<Wound>): Outcome | null {
  const wound = health.wounds.find((other) => other.id === id);
  if (!wound) return null;
  const was = Object.entries(wound).filter(
    ([key, value]) => key in treatment && treatment[key as keyof Wound] !== value,
  );
  if (!was.length) return null;
  const wounds = health.wounds.map((other) => (other === wound ? { ...wound, ...treatment } : other));
  return { state: { ...health, wounds }, change: { kind: "treat", wound: id, was: Object.fromEntries(was) } };
}

/** Takes back one change, and leaves later ones standing. */
export function reversed(health: Health, { hp = 0, dp = 0, wound, was }: Change): Outcome {
  const { state, change } = withPoints(health, "undo", { hp: -hp, dp: -dp });
  const wounds = was
    ? state.wounds.map((other) => (other.id === wound ? { ...other, ...was } : other))
    : state.wounds.filter(({ id }) => id !== wound);
  return { state: { ...state, wounds }, change };
}
