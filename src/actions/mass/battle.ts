import { type Army, isArmy } from "../../data/actor/army.ts";
import { facesRolled } from "../../dice/faces-rolled.ts";
import { rolled } from "../../dice/saga-roll.ts";
import { t } from "../../foundry/text.ts";
import { chosenMessageMode } from "../../platform/chat.ts";
import { musterOf, triedStrengths } from "../../queries/mass/armies.ts";
import { currentBattle, eventLine, isUnderWay, soldiersNow } from "../../queries/mass/battle.ts";
import { requireNumber } from "../../rules/arguments.ts";
import * as moves from "../../rules/mass/battle.ts";
import { EMPTY_FIELD, soldiersLeft } from "../../rules/mass/battlefield.ts";
import { scaledLosses } from "../../rules/mass/casualties.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireGM } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { type Advance, announcingBattleStep, logStep, type Settlement, undoingBattleStep } from "./battle-intents.ts";

type Battle = ReturnType<typeof currentBattle>;

interface Announcement {
  title: string;
  rolls?: foundry.dice.Roll.Any[];
  settlement?: Settlement;
}

function withBattle(task: (battle: Battle) => Promise<void>): Promise<void> {
  return inTurn("battle", async () => {
    requireGM();
    await announcingBattleStep.finish();
    await undoingBattleStep.finish();
    await task(currentBattle());
  });
}

/** Makes a move and logs it. With no battle under way it begins one, which undoing it takes back. */
async function enter(
  { id, field: before, log, unlogged }: Battle,
  move: moves.Move,
  card?: Announcement,
): Promise<void> {
  const { randomID } = foundry.utils;
  const isNew = !isUnderWay(before);
  const { field, events: made } = moves.played(isNew ? EMPTY_FIELD : before, move);
  if (!field.forces.length) throw new Refusal("SAGA.Battle.Refusal.noBattle");
  const begins = isNew && log.length ? [{ key: "begins", figures: {} }] : [];
  const events = [...unlogged, ...begins, ...made];
  const step = { id: randomID(), events, before, ...(isNew && { previousBattle: id }) };
  const advance: Advance = { battle: isNew ? randomID() : id, follows: log.at(-1)?.id, step, field };
  if (!card) return logStep(advance);

  const { title, rolls = [], settlement } = card;
  // An army's size is the GM's to tell.
  const told = events.filter(({ key }) => !["round", "joins", "ends"].includes(key));
  await announcingBattleStep.carryOut({
    ...advance,
    report: { topic: "massCombat", title, lines: told.map((event) => eventLine(event, "alias")), step: step.id },
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    mode: chosenMessageMode(),
    settlement,
  });
}

/** Puts two armies on the field, if they are not there yet, and opens a front between them. */
export function openFront(first: Army, second: Army): Promise<void> {
  const move: moves.Move = (field) =>
    moves.openFront(field, musterOf(first), musterOf(second), triedStrengths(first, second) ?? undefined);
  return withBattle((battle) => enter(battle, move));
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
    const rolls = count ? [await rolled(`${count}d10`)] : [];
    const title = t("SAGA.Battle.roundTitle", { round: battle.field.round + 1 });
    await enter(battle, (field) => moves.fightRound(field, rolls.flatMap(facesRolled)), { title, rolls });
  });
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

/** Takes the battle's losses off each army's sheet. */
export function endBattle(): Promise<void> {
  return withBattle(async (battle) => {
    if (!isUnderWay(battle.field)) throw new Refusal("SAGA.Battle.Refusal.noBattle");
    const armies = battle.field.forces.flatMap((force) => {
      const army = game.actors.get(force.id);
      return isArmy(army) ? { id: force.id, soldiers: soldiersLeft(force) - army.system.soldiers } : [];
    });
    // Two GMs who end it at once make the same key.
    const settlement = { key: `${battle.id}.${battle.log.at(-1)?.id}`, armies };
    await enter(battle, moves.endBattle, { title: t("SAGA.Battle.Event.ends"), settlement });
  });
}

/** Takes back the latest step, and its chat card. Undoing the end puts the losses back on the sheets. */
export function undoBattleStep(): Promise<void> {
  return withBattle(async ({ field, log }) => {
    const step = log.at(-1);
    if (!step?.before) throw new Refusal("SAGA.Battle.Refusal.noUndo");
    const armies = field.forces.map((force) => ({ id: force.id, soldiers: force.soldiers - soldiersLeft(force) }));
    await undoingBattleStep.carryOut({
      step: step.id,
      ...(field.ended && { settlement: { key: step.id, armies } }),
    });
  });
}
