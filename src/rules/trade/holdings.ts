import { purseAfter } from "../gear/money.ts";
import { isSameThing, type Thing } from "../gear/stacking.ts";
import { Refusal } from "../refusal.ts";
import type { Bundle, Change, Count } from "./deal.ts";

const UNUSED = { count: 0, at: 0 };

export const MAX_STACK = 1_000_000;

/** What an actor has once it shows all of its book. Giving and receiving change it, so that several can be tried. */
export interface Holdings {
  /** For a refusal. */
  name: string;
  dollars: number;
  items: Map<string, { quantity: number; source: Thing }>;
}

/** A thing as it changes hands: put away, and without the missiles that its last owner left lying about. */
export function putAway(thing: Thing): Thing {
  const resting = Object.entries({ slot: "stowed", worn: false, spent: 0 }).filter(([key]) => key in thing.system);
  return { ...thing, system: { ...thing.system, ...Object.fromEntries(resting) } };
}

/** Only one piece of a stack has had uses taken from it, and that piece goes last. */
function unopened(thing: Thing): Thing {
  return "used" in thing.system ? { ...thing, system: { ...thing.system, used: UNUSED } } : thing;
}

export function isAlike(one: Thing, other: Thing): boolean {
  return one.name === other.name && isSameThing(putAway(one), putAway(other));
}

/** Whether so many could go back as they came: the piece that has lost uses since would have to be one of them. */
export function isUsedSince(came: Thing, quantity: number, held: { quantity: number; source: Thing }): boolean {
  const [then = UNUSED, now = UNUSED] = [came, held.source].map(
    ({ system }) => (system as { used?: typeof UNUSED }).used,
  );
  return held.quantity <= quantity && now.count > 0 && (now.count !== then.count || now.at !== then.at);
}

export function handOver(holdings: Holdings, { dollars, lots }: Bundle): Change {
  const { name: holder, items } = holdings;
  if (dollars > holdings.dollars) throw new Refusal("SAGA.Trade.tooPoor", { holder, dollars, has: holdings.dollars });
  holdings.dollars = purseAfter(holdings.dollars, -dollars);
  const counts = lots.map(({ itemId, name, quantity }): Count => {
    const held = items.get(itemId);
    if (!held?.quantity) throw new Refusal("SAGA.Trade.gone", { holder, name });
    if (held.quantity < quantity)
      throw new Refusal("SAGA.Trade.tooFew", { holder, name, quantity, has: held.quantity });
    const { source } = held;
    const removes = held.quantity === quantity && !("spent" in source.system && source.system.spent);
    if (removes) items.delete(itemId);
    else items.set(itemId, { source, quantity: held.quantity - quantity });
    return { itemId, by: -quantity, source: held.quantity > quantity ? unopened(source) : source, removes };
  });
  return { dollars: -dollars, counts };
}

export interface Arrival {
  /** Whether a thing joins a stack of its like. */
  stacks(thing: Thing): boolean;
  /** The data of a new item. */
  placed(thing: Thing): Thing;
  newId(): string;
}

/** Receives what another's change took away. */
export function takeIn(holdings: Holdings, { dollars, counts }: Change, arrival: Arrival): Change {
  holdings.dollars = purseAfter(holdings.dollars, -dollars);
  const added = counts.map(({ by, source: thing }): Count => {
    const fits = ([, { quantity, source }]: [string, { quantity: number; source: Thing }]): boolean =>
      quantity - by <= MAX_STACK && isAlike(unopened(source), thing);
    const stack = "quantity" in thing.system && arrival.stacks(thing) ? [...holdings.items].find(fits) : undefined;
    const [itemId, { quantity, source }] = stack ?? [arrival.newId(), { quantity: 0, source: arrival.placed(thing) }];
    holdings.items.set(itemId, { source, quantity: quantity - by });
    return { itemId, by: -by, source };
  });
  return { dollars: -dollars, counts: added };
}

/** What a side that never runs out hands over. */
export function supplied({ dollars, lots }: Bundle): Change {
  const counts = lots.flatMap(({ itemId, quantity, source }) => (source ? { itemId, by: -quantity, source } : []));
  return { dollars: -dollars, counts };
}

export function together(one: Change, other: Change): Change {
  return { dollars: one.dollars + other.dollars, counts: [...one.counts, ...other.counts] };
}
