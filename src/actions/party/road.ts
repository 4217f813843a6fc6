import { accountAt } from "../../data/account.ts";
import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { isDead } from "../../data/actor/vitality.ts";
import { actorAt } from "../../foundry/actors.ts";
import { characterAt } from "../../queries/advancement/history.ts";
import { trainingOf } from "../../queries/advancement/training.ts";
import { undoRefusal } from "../../queries/record.ts";
import { lineStands } from "../../queries/goods/holdings.ts";
import { THING } from "../../rules/gear/stacking.ts";
import type { GoodsChange } from "../../rules/goods/holdings.ts";
import { parsed } from "../../rules/stored.ts";
import { eachAttribute } from "../../rules/advancement/scores.ts";
import type { Toll } from "../../rules/party/toll.ts";
import { historyOf } from "../../rules/record/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { saveCharacter } from "../advancement/character.ts";
import { changeGoods, undoGoods } from "../goods/change.ts";
import type { Step } from "../intents.ts";
import { changeHarm, undoHarm } from "../pool/harm.ts";
import { freshEntry } from "../record.ts";

// `id` is always that of the passage of time.

type Trained = Toll["trained"][number];

/** Training that someone has changed since it was worked out is left as they made it. */
function retrain({ uuid, before, after }: Trained): unknown {
  const actor = characterAt(uuid);
  const isDue = actor && JSON.stringify(trainingOf(actor)) === JSON.stringify(before);
  return isDue && saveCharacter(actor, { system: { attributes: after } });
}

function rest({ uuid, rest }: Toll["rested"][number], id: string): unknown {
  const actor = actorAt(uuid);
  const isAlive = isPoolCharacter(actor) && !isDead(actor);
  return isAlive && changeHarm(actor, { kind: "rest", rest }, freshEntry(id));
}

/**
 * Each payment and each stack that is eaten from, as a change of goods with an id of its own. An actor that has since
 * been imported or deleted is left out.
 */
function spendingOf({ eaten, paid }: Toll, id: string): { uuid: string; id: string; change: GoodsChange }[] {
  const payments = paid.map(({ uuid, sealed, dollars }, at) => ({
    uuid,
    sealed,
    id: `${id}-paid${at}`,
    change: { dollars: -dollars },
  }));
  const meals = eaten.map(({ uuid, sealed, itemId, quantity, source }, at) => {
    const stack = parsed(source, THING);
    return { uuid, sealed, id: `${id}-eaten${at}`, change: { items: [{ itemId, by: -quantity, source: stack }] } };
  });
  return [...payments, ...meals].filter(({ uuid, sealed = 0 }) => accountAt(uuid)?.sealed === sealed);
}

/** These come before all else, since money or food may be gone by the time that a cut journey is finished. */
export function spendingSteps(toll: Toll, passage: string): Step[] {
  return spendingOf(toll, passage).map(
    ({ uuid, id, change }) =>
      () =>
        changeGoods(uuid, id, change).catch((error: unknown) => {
          const name = actorAt(uuid)?.name;
          if (!name) return;
          throw error instanceof Refusal && change.items ? new Refusal("SAGA.Road.rationsGone", { name }) : error;
        }),
  );
}

export function restAndTrainingSteps({ trained, rested }: Toll, id: string): Step[] {
  return [...rested.map((resting) => () => rest(resting, id)), ...trained.map((training) => () => retrain(training))];
}

function unrest(uuid: string, id: string): unknown {
  const actor = actorAt(uuid);
  const entry = isPoolCharacter(actor) && historyOf(actor.system.entries, id).standing;
  return entry && undoHarm(actor, entry);
}

/** For a journey that is refused half-way through its spending. */
export async function takeBackSpending(toll: Toll, passage: string): Promise<void> {
  for (const { uuid, id, change } of spendingOf(toll, passage).toReversed())
    if (lineStands(uuid, id)) await undoGoods(uuid, id, change);
}

/** Takes a toll as `reversedToll` gave it. */
export function refundSteps(toll: Toll, id: string): Step[] {
  const { trained, rested } = toll;
  return [
    ...trained.map((training) => () => retrain(training)),
    ...rested.map((resting) => () => unrest(resting.uuid, id)),
    // Backwards, so that wages leave the hireling before they return to the party.
    ...spendingOf(toll, id)
      .toReversed()
      .map((spent) => () => undoGoods(spent.uuid, spent.id, spent.change)),
  ];
}

/** Training goes back by as much as it moved, so that a level gained since is kept. */
function untrained({ uuid, before, after }: Trained): Trained[] {
  const actor = characterAt(uuid);
  if (!actor) return [];
  const present = trainingOf(actor);
  const back = eachAttribute((name) => ({
    training: present[name].training - after[name].training + before[name].training,
    fraction: before[name].fraction,
  }));
  return [{ uuid, before: present, after: back }];
}

/** What an undo has to do now. It is refused if a dice-pool member has been hurt or treated since their rest. */
export function reversedToll(toll: Toll, id: string): Toll {
  for (const actor of toll.rested.map(({ uuid }) => actorAt(uuid)).filter(isPoolCharacter)) {
    const { entries } = actor.system;
    const entry = entries.find(({ key }) => key === id);
    if (entry?.undone) continue;
    const refusal = entry ? undoRefusal(actor, entry) : new Refusal("SAGA.Record.tooOld");
    if (refusal) throw refusal;
    if (entries.findLast(({ undone }) => !undone) !== entry)
      throw new Refusal("SAGA.Time.hurtSince", { name: actor.name });
  }
  return { ...toll, trained: toll.trained.flatMap(untrained) };
}
