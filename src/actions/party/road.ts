import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { actorAt } from "../../foundry/actors.ts";
import { characterAt } from "../../queries/advancement/history.ts";
import { trainingOf } from "../../queries/advancement/training.ts";
import { undoRefusal } from "../../queries/record.ts";
import { eachAttribute } from "../../rules/advancement/scores.ts";
import type { Toll } from "../../rules/party/toll.ts";
import { purseAfter } from "../../rules/gear/money.ts";
import { type Entry, historyOf } from "../../rules/record/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { saveCharacter } from "../advancement/character.ts";
import { deliver, idWithin, recount } from "../gear/delivery.ts";
import type { Step } from "../intents.ts";
import { changeHarm, undoHarm } from "../pool/harm.ts";
import { enter, freshEntry, type Ledger } from "../record.ts";

// `id` is always that of the passage of time. Each count and payment gets a receipt of its own from it.

const payments: Ledger<number, number> = {
  read: (actor) => ({
    state: foundry.utils.getProperty(actor._source, "system.purseDollars") as number,
    record: (foundry.utils.getProperty(actor, "flags.saga.upkeep") as Entry<number>[] | undefined) ?? [],
  }),
  update: ({ state, record }) =>
    foundry.utils.expandObject({ "system.purseDollars": state, "flags.saga.upkeep": record }),
};

function payOnce(uuid: string, dollars: number, id: string): Promise<boolean> {
  return enter({ uuid }, payments, {
    ...freshEntry(id),
    apply: ({ state }) => ({ state: purseAfter(state, -dollars), change: dollars }),
  });
}

type Trained = Toll["trained"][number];

function receipts(id: string, way: "there" | "back"): () => string {
  let count = 0;
  return () => idWithin(id, 2 * count++ + Number(way === "back"));
}

/** Training that someone has changed since it was worked out is left as they made it. */
function retrain({ uuid, before, after }: Trained): unknown {
  const actor = characterAt(uuid);
  const isDue = actor && JSON.stringify(trainingOf(actor)) === JSON.stringify(before);
  return isDue && saveCharacter(actor, { system: { attributes: after } });
}

function rest({ uuid, rest }: Toll["rested"][number], id: string): unknown {
  const actor = actorAt(uuid);
  const isAlive = isPoolCharacter(actor) && !actor.system.conditions.includes("dead");
  return isAlive && changeHarm(actor, { kind: "rest", rest }, freshEntry(id));
}

export function tollSteps({ eaten, paid, trained, rested }: Toll, id: string): Step[] {
  const next = receipts(id, "there");
  return [
    ...paid.map(({ uuid, dollars }) => payOnce.bind(null, uuid, dollars, next())),
    ...eaten.map(({ uuid, itemId, quantity }) => recount.bind(null, uuid, itemId, { quantity: -quantity }, next())),
    ...rested.map((resting) => () => rest(resting, id)),
    ...trained.map((training) => () => retrain(training)),
  ];
}

function putBack({ uuid, itemId, quantity, source }: Toll["eaten"][number], receipt: string): unknown {
  const holder = actorAt(uuid);
  if (holder?.items.has(itemId)) return recount(uuid, itemId, { quantity }, receipt);
  const stack = foundry.utils.mergeObject(JSON.parse(source) as object, { system: { quantity } });
  return holder && deliver(uuid, stack as Item.CreateData, receipt);
}

function unrest(uuid: string, id: string): unknown {
  const actor = actorAt(uuid);
  const entry = isPoolCharacter(actor) && historyOf(actor.system.entries, id).standing;
  return entry && undoHarm(actor, entry);
}

/** Takes a toll as `reversedToll` gave it. */
export function refundSteps({ eaten, paid, trained, rested }: Toll, id: string): Step[] {
  const next = receipts(id, "back");
  return [
    ...trained.map((training) => () => retrain(training)),
    ...rested.map(({ uuid }) => unrest.bind(null, uuid, id)),
    ...paid.map(({ uuid, dollars }) => payOnce.bind(null, uuid, -dollars, next())),
    ...eaten.map((stack) => putBack.bind(null, stack, next())),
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
