import { type Fighter, MAX_POINTS, requireFighter, storedHealth } from "../../data/actor/fighter.ts";
import { rollDie } from "../../dice/saga-roll.ts";
import { currentMoment } from "../../documents/combat.ts";
import {
  type Change,
  type Health,
  injured,
  type Injury,
  reversed,
  treated,
  withPoints,
} from "../../rules/health/health.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { type Moment, type Wound, WOUND_KINDS, type WoundKind } from "../../rules/health/wounds.ts";
import { type Entry, historyOf, type NewEntry, undoing } from "../../rules/record/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireGM, requireOwner } from "../permission.ts";
import { enter, freshEntry, type Ledger } from "../record.ts";

const ledger: Ledger<Health, Change> = {
  read(actor) {
    const { health, record } = requireFighter(actor).system;
    return { state: health, record };
  },
  update: ({ state, record }) => ({ system: { ...storedHealth(state), record: [...record] } }),
};

/** Every change to hit points, dodging points and wounds goes through here. */
export function changeHealth(actor: Fighter, intent: NewEntry<Health, Change>): Promise<boolean> {
  return enter(actor, ledger, intent);
}

/** The dice are rolled in case they are needed: by the time that the entry lands, a scratch may be a wound. */
export async function rollInjury(
  actor: Fighter,
  id: string,
  kind: WoundKind,
  moment: Moment | null,
  dice?: [number, number],
): Promise<Injury> {
  const [severityDie, consciousDie] = dice ?? [await rollDie(20), await rollDie(20)];
  return {
    id,
    kind,
    severityDie,
    consciousDie,
    moment,
    tou: actor.system.attributes.tou.value,
    time: game.time.worldTime,
  };
}

export type PointChange = { by: number } | { to: number };

/** The dice of the last typed wound, if it was undone. They stand, or an undo would be a free reroll. */
function undoneWoundDice({ system: { record } }: Fighter): Change["woundDice"] {
  const last = record.findLast(({ change }) => change.kind === "adjust" && change.woundDice);
  return last && !historyOf(record, last.key).standing ? last.change.woundDice : undefined;
}

/** For the sheet, the token HUD and macros. Losing hit points this way wounds as a blow would. */
export async function changePoints(actor: Fighter, points: "hp" | "dp", change: PointChange): Promise<boolean> {
  requireOwner(actor);
  const amount = "by" in change ? change.by : change.to;
  if (!Number.isFinite(amount) || Math.abs(amount) > MAX_POINTS || (points === "dp" && !Number.isInteger(amount))) {
    throw new Refusal(`SAGA.Refusal.${points}Amount`, { limit: MAX_POINTS });
  }
  const entry = freshEntry();
  const injury =
    points === "hp" ? await rollInjury(actor, entry.id, "other", currentMoment(actor), undoneWoundDice(actor)) : null;
  return changeHealth(actor, {
    ...entry,
    apply({ state }) {
      const by = "by" in change ? amount : amount - state[points].value;
      const outcome =
        injury && by < 0 ? injured(state, "adjust", -by, injury) : withPoints(state, "adjust", { [points]: by });
      return outcome.change[points] ? outcome : null;
    },
  });
}

export function refillDodgingPoints(actor: Fighter): Promise<boolean> {
  return changePoints(actor, "dp", { to: MAX_POINTS });
}

function treat(actor: Fighter, woundId: string, treatment: Partial<Wound>): Promise<boolean> {
  return changeHealth(actor, { ...freshEntry(), apply: ({ state }) => treated(state, woundId, treatment) });
}

export function bindCut(actor: Fighter, woundId: string): Promise<boolean> {
  return treat(actor, woundId, { treatedAt: game.time.worldTime });
}

/** Whether it was set well stays hidden from players until the cast comes off. */
export async function setBone(actor: Fighter, woundId: string, setWell: boolean): Promise<boolean> {
  return treat(actor, woundId, { treatedAt: game.time.worldTime, setWell });
}

/** Fire and falls are neither sharp nor blunt, so the GM says what kind of wound they made. */
export async function classifyWound(actor: Fighter, woundId: string, kind: WoundKind): Promise<boolean> {
  requireGM();
  return treat(actor, woundId, { kind: requireOneOf("kind", kind, WOUND_KINDS) });
}

/** The rules have no roll for coming round. */
export async function rouse(actor: Fighter, woundId: string): Promise<boolean> {
  requireGM();
  return treat(actor, woundId, { conscious: true });
}

export function undoEntry(actor: Fighter, entry: Entry<Change>): Promise<boolean> {
  const reverse = (state: Health, change: Change | null): ReturnType<typeof reversed> =>
    reversed(state, change ?? { kind: "undo" });
  return changeHealth(actor, undoing(foundry.utils.randomID(), entry, reverse));
}
