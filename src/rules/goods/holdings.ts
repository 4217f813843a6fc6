import { purseAfter } from "../gear/money.ts";
import { isSameThing, type Thing } from "../gear/stacking.ts";
import { Refusal } from "../refusal.ts";
import { spelled } from "../spelled.ts";
import { type Count, PURSE } from "./account.ts";

export const MAX_STACK = 1_000_000;

export const PUT_AWAY = { slot: "stowed", worn: false };
/** Only one piece of a stack has been lit or had uses taken from it, and that piece is the last to be handed over. */
const UNOPENED = { used: { count: 0, at: 0 }, flame: { serial: 0, changes: [] } };
const ARMS = ["weapon", "shield", "armor"];

/** What an actor has, by its account. */
export interface Holdings {
  name: string;
  /** Arms stack only in a stash, since each hand needs a piece of its own. */
  stacksArms: boolean;
  dollars: number;
  items: Map<string, { quantity: number; source: Thing }>;
}

/** More or fewer of one item. If the actor has no item of that id, `source` finds its like or is the new item. */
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

/** A thing that is to be worn or taken in hand as it arrives, if there is room. */
export function readied(thing: Thing): Thing {
  const isLauncher = "kind" in thing.system && thing.system.kind === "launcher";
  return withFields(thing, { slot: { armor: "body", shield: "off" }[thing.type] ?? (isLauncher ? "both" : "main") });
}

/** How a thing differs from one that is put away and unopened. */
export function stateOf({ system }: Thing): Count["was"] {
  const usual = new Map(Object.entries({ ...PUT_AWAY, ...UNOPENED }));
  const unusual = Object.entries(system).filter(
    ([key, is]) => usual.has(key) && spelled(is) !== spelled(usual.get(key)),
  );
  return Object.fromEntries(unusual);
}

/** A thing in the state that a count noted. */
export function asItWas(thing: Thing, was: Count["was"] = {}): Thing {
  return withFields(thing, { ...PUT_AWAY, ...UNOPENED, ...was });
}

/** Whether handing back what a count brought would mean handing back a piece that has lost uses since. */
export function isUsedSince({ by, was }: Count, { quantity, source }: { quantity: number; source: Thing }): boolean {
  const used = stateOf(source)?.used as typeof UNOPENED.used | undefined;
  return quantity <= by && !!used?.count && spelled(used) !== spelled(was?.used ?? null);
}

function takeOut({ name: holder, items }: Holdings, { itemId = "", by, source, ...rest }: ItemChange): Count {
  const isEnough = ([, like]: [string, { quantity: number; source: Thing }]): boolean =>
    !!source && like.quantity >= -by && isSameThing(withFields(like.source, PUT_AWAY), withFields(source, PUT_AWAY));
  const [id, held] = (!items.has(itemId) && [...items].find(isEnough)) || [itemId, items.get(itemId)];
  const name = held?.source.name ?? source?.name ?? rest.name ?? "";
  if (!held?.quantity) throw new Refusal("SAGA.Trade.gone", { holder, name });
  if (held.quantity < -by) throw new Refusal("SAGA.Trade.tooFew", { holder, name, quantity: -by, has: held.quantity });
  held.quantity += by;
  const was = rest.removes ? stateOf(withFields(held.source, held.quantity ? UNOPENED : {})) : undefined;
  return { itemId: id, by, spent: rest.spent, removes: (rest.removes && !held.quantity) || undefined, was };
}

function putIn({ items, stacksArms }: Holdings, { itemId, by, source, ...rest }: ItemChange, newId: string): Count {
  const stacks = source && "quantity" in source.system && (stacksArms || !ARMS.includes(source.type));
  const hasRoom = ([, like]: [string, { quantity: number; source: Thing }]): boolean =>
    !!stacks && like.quantity + by <= MAX_STACK && isSameThing(asItWas(like.source), withFields(source, PUT_AWAY));
  const id = itemId && items.has(itemId) ? itemId : ([...items].find(hasRoom)?.[0] ?? itemId ?? newId);
  const held = items.get(id) ?? (source && { quantity: 0, source });
  if (!held) throw new Refusal("SAGA.Refusal.itemGone");
  const quantity = held.quantity + by;
  if (quantity > MAX_STACK) throw new Refusal("SAGA.Trade.tooMany", { name: held.source.name, limit: MAX_STACK });
  const creates = !items.has(id) || undefined;
  items.set(id, { ...held, quantity });
  return { itemId: id, by, spent: rest.spent, removes: rest.removes, creates, was: source && stateOf(source) };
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
