import { type Army, isArmy } from "../../data/actor/army.ts";
import { isReport } from "../../data/message/report.ts";
import { facesRolled } from "../../dice/faces-rolled.ts";
import { SagaRoll } from "../../dice/saga-roll.ts";
import type { Battle } from "../../settings/battle.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { requireNumber } from "../../rules/arguments.ts";
import * as moves from "../../rules/mass/battle.ts";
import { type Battlefield, EMPTY_FIELD, soldiersLeft } from "../../rules/mass/battlefield.ts";
import { scaledLosses } from "../../rules/mass/casualties.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireGM } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { postReport } from "../report.ts";
import { musterOf } from "./armies.ts";
import { currentBattle, eventLine } from "./battle-log.ts";

const UNDO_STEPS = 50;
const LOG_STEPS = 500;

function withBattle(task: (battle: Battle) => Promise<void>): Promise<void> {
  return inTurn("battle", async () => {
    requireGM();
    await task(currentBattle());
  });
}

/** Makes a move and logs it. One made after the battle has ended begins a new battle. */
async function enter(last: Battle, move: moves.Move, card?: { title: string; rolls?: SagaRoll[] }): Promise<void> {
  const { randomID } = foundry.utils;
  const {
    id,
    field: before,
    log,
  } = last.id && !last.field.ended ? last : { id: randomID(), field: EMPTY_FIELD, log: [] };
  const { field, events } = moves.played(before, move);
  const step = randomID();
  const steps = [...log, { id: step, events, before }].slice(-LOG_STEPS);
  const kept = steps.map((old, index) =>
    index < steps.length - UNDO_STEPS ? { id: old.id, events: old.events } : old,
  );
  await game.settings.set(SYSTEM_ID, "battle", { id, field, log: kept });
  if (!card) return;
  // An army's size is the GM's to tell.
  const lines = events
    .filter(({ key }) => !["round", "joins", "ends"].includes(key))
    .map((event) => eventLine(event, "alias"));
  await postReport({ topic: "massCombat", title: card.title, lines, step }, card.rolls ?? []);
}

/** Puts two armies on the field, if they are not there yet, and opens a front between them. */
export function openFront(first: Army, second: Army): Promise<void> {
  return withBattle((battle) => enter(battle, (field) => moves.openFront(field, musterOf(first), musterOf(second))));
}

/** For a change to the fronts or their figures, which goes in the log and not in chat. */
export function arrange(move: moves.Move): Promise<void> {
  return withBattle((battle) => enter(battle, move));
}

/** For a commander's decision, which the table is told of. */
export function decide(move: moves.Move): Promise<void> {
  return withBattle((battle) => enter(battle, move, { title: t("SAGA.Battle.news") }));
}

export function fightBattleRound(): Promise<void> {
  return withBattle(async (battle) => {
    const count = moves.attackers(battle.field).length;
    const rolls = count ? [await new SagaRoll(`${count}d10`).evaluate()] : [];
    const title = t("SAGA.Battle.roundTitle", { round: battle.field.round + 1 });
    await enter(battle, (field) => moves.fightRound(field, rolls.flatMap(facesRolled)), { title, rolls });
  });
}

/** The soldiers that an army has now, with the losses of the battle in progress taken off. */
export function soldiersNow(army: Army, field: Battlefield = currentBattle().field): number {
  const force = field.ended ? undefined : field.forces.find(({ id }) => id === army.id);
  return force ? soldiersLeft(force) : army.system.soldiers;
}

export interface Sample {
  army: Army;
  /** Its soldiers in all the trial fights together, and how many of them fell. */
  played: number;
  fallen: number;
  /** How many they stand for: all that it has, unless given. */
  soldiers?: number | null;
}

/** The representative method: scales up the casualties of trial fights, as a step of the battle. */
export function scaleUpFights(samples: readonly Sample[]): Promise<void> {
  const move: moves.Move = (field) =>
    moves.sufferLosses(
      field,
      samples.map(({ army, played, fallen, soldiers }) => {
        const muster = musterOf(army);
        const left = soldiersNow(army, field);
        const committed = requireNumber("soldiers", soldiers ?? left, { min: 0 });
        if (committed > left) throw new Refusal("SAGA.Battle.Refusal.tooFew", { name: army.name, left });
        if (fallen > played) throw new Refusal("SAGA.Battle.Refusal.tooManyFell", { name: army.name, played });
        return {
          army: muster,
          soldiers: scaledLosses({ soldiers: committed, played, fallen }),
          sample: { played, fallen },
        };
      }),
    );
  return withBattle((battle) => enter(battle, move, { title: t("SAGA.Representative.title") }));
}

/** Takes the battle's losses off each army's sheet, or puts them back. Doing either twice changes nothing. */
async function settle({ id, field }: Battle, settled: boolean): Promise<void> {
  const updates = field.forces.flatMap((force) => {
    const army = game.actors.get(force.id);
    if (!isArmy(army) || (army.system.settledBattle === id) === settled) return [];
    const lost = force.soldiers - soldiersLeft(force);
    const soldiers = Math.max(0, army.system._source.soldiers + (settled ? -lost : lost));
    return [{ _id: force.id, system: { soldiers, settledBattle: settled ? id : null } }];
  });
  if (updates.length) await Actor.implementation.updateDocuments(updates);
}

export function endBattle(): Promise<void> {
  return withBattle(async (battle) => {
    if (battle.field.ended || !battle.field.forces.length) throw new Refusal("SAGA.Battle.Refusal.noBattle");
    await settle(battle, true);
    await enter(battle, moves.endBattle, { title: t("SAGA.Battle.Event.ends") });
  });
}

/** Takes back the latest step, and its chat card. */
export function undoBattleStep(): Promise<void> {
  return withBattle(async (battle) => {
    const step = battle.log.at(-1);
    if (!step?.before) throw new Refusal("SAGA.Battle.Refusal.noUndo");
    await settle(battle, false);
    await game.settings.set(SYSTEM_ID, "battle", { id: battle.id, field: step.before, log: battle.log.slice(0, -1) });
    await game.messages.find((message) => isReport(message) && message.system.step === step.id)?.delete();
  });
}
