import { purseAfter } from "../gear/money.ts";
import { isSameThing, type Thing } from "../gear/stacking.ts";
import { Refusal } from "../refusal.ts";
import { type Account, type Count, PURSE } from "./account.ts";

export const MAX_STACK = 1_000_000;

export const PUT_AWAY = { slot: "stowed", worn: false };
/** A piece that arrives with no slot is worn or held in its usual one, if there is room. */
export const READY = { slot: null };
/** Only one piece of a stack has been lit or had uses taken from it, and that piece is the last to be handed over. */
export const UNOPENED = { used: { count: 0, at: 0 }, flame: { serial: 0, changes: [] } };
const ARMS = ["weapon", "shield", "armor"];

/** What an actor has, by its account. */
export interface Holdings {
  name: string;
  /** Arms stack only in a stash, since each hand needs a piece of its own. */
  stacksArms: boolean;
  dollars: number;
  items: Map<string, { quantity: number; source: Thing }>;
  spares: Account["spares"];
}

/** More or fewer of one item. More of one that the actor lacks join its like, or come from `source` or a spare. */
export type ItemChange = Pick<Count, "by" | "spent" | "removes"> & { itemId?: string; source?: Thing; name?: string };

export interface GoodsChange {
  dollars?: number;
  items?: ItemChange[];
}

/** A copy with some fields of `system` changed, as far as it has such fields. */
export function withFields(thing: Thing, fields: object): Thing {
  const own = Object.entries(fields).filter(([key]) => key in thing.system);
  return { ...thing, system: { ...thing.system, ...Object.fromEntries(own) } };
}

/** How many uses the opened piece of a stack has lost. */
export function usesTaken({ system }: Thing): number {
  return (system as Partial<typeof UNOPENED>).used?.count ?? 0;
}

function takeOut({ name: holder, items, spares }: Holdings, change: ItemChange): Count {
  const { itemId = "", by, spent, removes } = change;
  const held = items.get(itemId);
  const name = (held ?? spares.get(itemId))?.source.name ?? change.name ?? "";
  if (!held?.quantity) throw new Refusal("SAGA.Trade.gone", { holder, name });
  if (held.quantity < -by) throw new Refusal("SAGA.Trade.tooFew", { holder, name, quantity: -by, has: held.quantity });
  held.quantity += by;
  return { itemId, by, spent, removes: (removes && !held.quantity) || undefined };
}

function putIn({ items, spares, stacksArms }: Holdings, change: ItemChange, newId: string): Count {
  const { itemId = newId, by, spent, removes } = change;
  const source = change.source ?? items.get(itemId)?.source ?? spares.get(itemId)?.source;
  if (!source) throw new Refusal("SAGA.Refusal.itemGone");
  const stacks = "quantity" in source.system && (stacksArms || !ARMS.includes(source.type));
  const hasRoom = ([, like]: [string, { quantity: number; source: Thing }]): boolean =>
    like.quantity + by <= MAX_STACK &&
    isSameThing(withFields(like.source, { ...PUT_AWAY, ...UNOPENED }), withFields(source, PUT_AWAY));
  const id = (!items.has(itemId) && stacks && [...items].find(hasRoom)?.[0]) || itemId;
  const held = items.get(id);
  const quantity = (held?.quantity ?? 0) + by;
  if (quantity > MAX_STACK) throw new Refusal("SAGA.Trade.tooMany", { name: source.name, limit: MAX_STACK });
  items.set(id, { quantity, source: held?.source ?? source });
  return { itemId: id, by, spent, removes, creates: !held || undefined, used: usesTaken(source) || undefined };
}

/**
 * Makes a change to `holdings`, so that several can be tried in turn, or throws a `Refusal`. It returns a count for each
 * item in the order given, and then one for the purse.
 */
export function countsFor(holdings: Holdings, change: GoodsChange, newId: (at: number) => string): Count[] {
  const [{ name: holder, dollars: has }, { dollars = 0, items = [] }] = [holdings, change];
  if (-dollars > has) throw new Refusal("SAGA.Trade.tooPoor", { holder, dollars: -dollars, has });
  holdings.dollars = purseAfter(has, dollars);
  const counts = items.map((item, at) => (item.by < 0 ? takeOut(holdings, item) : putIn(holdings, item, newId(at))));
  return dollars ? [...counts, { itemId: PURSE, by: dollars }] : counts;
}
