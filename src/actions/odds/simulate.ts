import { isFighter } from "../../data/actor/fighter.ts";
import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { isOutOfAction, poolSoldierOf, type Recruit, requireCombatant, soldierOf } from "../../queries/odds/recruit.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { Refusal } from "../../rules/refusal.ts";
import {
  type Camp,
  CAMPS,
  type Encounter,
  type Orders,
  requireEncounter,
} from "../../rules/odds/simulation/encounter.ts";
import type { EvenFight } from "../../rules/odds/simulation/even-fight.ts";
import type { Engaged } from "../../rules/odds/simulation/fight.ts";
import type { AnswerTo, Job, News, Question } from "../../rules/odds/simulation/job.ts";
import type { RelativeStrength } from "../../rules/odds/simulation/relative-strength.ts";
import {
  type Progress,
  type Simulation,
  requireSampling,
  type Sampling,
} from "../../rules/odds/simulation/simulate.ts";
import { tablesInUse } from "../../rules/table.ts";
import { requireGM } from "../permission.ts";
import workerUrl from "./simulation-worker.ts?worker&url";

export const USUAL_SAMPLING: Sampling = { trials: 10_000, seed: 1 };

export interface Running extends Partial<Sampling> {
  signal?: AbortSignal;
  onProgress?: Progress;
}

export interface Scenario extends Record<Camp, readonly Recruit[]>, Pick<Orders, "targeting"> {
  /** Starts everyone whole and rested, whatever their sheets say. */
  unhurt?: boolean;
}

/** The fight as plain figures. Its troops are the party's recruits and then the foes', in the order given. */
export function encounterOf({ targeting, unhurt = false, ...sides }: Scenario): Encounter {
  const recruits = CAMPS.flatMap((side) => sides[side].map((recruit) => ({ ...recruit, side })));
  const places = new Map(
    recruits.flatMap(({ actor, members = [{ actor }] }, troop) =>
      members.map((one, member) => [requireCombatant(one.actor).uuid, { troop, member }] as const),
    ),
  );
  const fallen = unhurt ? undefined : recruits.find(({ actor }) => isOutOfAction(requireCombatant(actor)));
  if (fallen) throw new Refusal("SAGA.Simulator.Refusal.fallen", { name: fallen.actor.name });

  const place = ({ side, count = 1, members = [] }: (typeof recruits)[number]): Omit<Engaged, "figures"> => ({
    side,
    count,
    opponents: members.map(({ opponent }) => places.get(opponent?.uuid ?? "")),
  });
  const soldiers = recruits.flatMap((one) =>
    isFighter(one.actor) ? { ...place(one), figures: soldierOf(one.actor, one, unhurt) } : [],
  );
  const brawlers = recruits.flatMap((one) =>
    isPoolCharacter(one.actor) ? { ...place(one), figures: poolSoldierOf(one.actor, one, unhurt) } : [],
  );
  if (soldiers.length && brawlers.length) throw new Refusal("SAGA.Simulator.Refusal.twoGames");

  const orders = { targeting, initiative: game.settings.get(SYSTEM_ID, "initiative") };
  const tiring = game.settings.get(SYSTEM_ID, "tiring") !== "off";
  const encounter: Encounter = brawlers.length
    ? { ...orders, game: "pool", troops: brawlers }
    : { ...orders, game: "rulesOfPlay", troops: soldiers, tiring };
  requireEncounter(encounter);
  return encounter;
}

/** Has a worker answer a question, and resolves to null if the signal stops it first. */
export async function inWorker<Q extends Question>(
  question: Q,
  encounter: Encounter,
  { trials = USUAL_SAMPLING.trials, seed = USUAL_SAMPLING.seed, signal, onProgress }: Running,
  troop = 0,
): Promise<AnswerTo<Q> | null> {
  requireGM();
  requireSampling({ trials, seed });
  if (signal?.aborted) return null;
  // A host may serve the system from another origin. A worker cannot start from there, but may import from there.
  const starter = URL.createObjectURL(new Blob([`import ${JSON.stringify(workerUrl)};`], { type: "text/javascript" }));
  const worker = new Worker(starter, { type: "module" });
  const answered = new Promise<AnswerTo<Q> | null>((resolve, reject) => {
    signal?.addEventListener("abort", () => resolve(null));
    worker.addEventListener("error", ({ message }) =>
      reject(message ? new Error(message) : new Refusal("SAGA.Simulator.Refusal.noWorker")),
    );
    worker.addEventListener("message", ({ data }: MessageEvent<News<Q>>) => {
      if ("done" in data) onProgress?.(data.done);
      else if ("answer" in data) resolve(data.answer);
      else reject(new Refusal(data.refusal, data.details));
    });
    worker.postMessage({ question, encounter, troop, sampling: { trials, seed }, tables: tablesInUse() } satisfies Job);
  });
  return answered.finally(() => {
    worker.terminate();
    URL.revokeObjectURL(starter);
  });
}

/** For the self-check: has the worker play one small duel, and throws if it cannot. */
export async function tryWorker(): Promise<void> {
  const figures = { accuracy: 1, power: 10, armor: 0, hp: 5, tou: 0, dp: 0 };
  const troops = CAMPS.map((side) => ({ side, count: 1, figures }));
  await inWorker("odds", { game: "rulesOfPlay", troops }, { trials: 1 });
}

/** Plays a fight many times over, and writes nothing to the world. */
export async function simulate(request: Scenario & Running): Promise<Simulation | null> {
  return inWorker("odds", encounterOf(request), request);
}

/** How many of one recruit make an even fight. `troop` counts through the party and then the foes. */
export async function evenFight(request: Scenario & Running & { troop: number }): Promise<EvenFight | null> {
  return inWorker("even", encounterOf(request), request, request.troop);
}

/** The relative strengths of two armies, from a typical soldier of each. */
export async function relativeStrength(
  a: Actor.Implementation,
  b: Actor.Implementation,
  running: Running = {},
): Promise<RelativeStrength | null> {
  return inWorker("strength", encounterOf({ party: [{ actor: a }], foes: [{ actor: b }], unhurt: true }), running);
}
