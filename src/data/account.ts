import { actorAt } from "../foundry/actors.ts";
import { unlessDamaged } from "../foundry/damage-report.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { THING } from "../rules/gear/stacking.ts";
import { type Account, accountFrom, type Spare, type StoredLine, type Tally } from "../rules/goods/account.ts";
import { parsed, type Shape } from "../rules/stored.ts";

export const ACCOUNTS = `flags.${SYSTEM_ID}.accounts`;
/** On an item or an actor: the lines that its quantity or purse includes. */
export const TALLY = `flags.${SYSTEM_ID}.tally`;

/** Lines and spares are JSON text, since Foundry would split any key in them that has a dot. */
export interface StoredAccount {
  lines?: Record<string, string>;
  spares?: Record<string, string>;
  sealed?: number;
}

const BUNDLE = { dollars: "number", lots: [{ itemId: "text", name: "text", quantity: "number" }] } as const;

const LINE: Shape<Omit<StoredLine, "key">> = {
  id: "text",
  n: "number",
  user: "text",
  counts: [{ itemId: "text", by: "number", spent: "number?" }],
  cancels: "text?",
  reason: [{ key: "text" }, "?"],
  deal: [{ id: "text", asker: "text" }, "?"],
  terms: [{ id: "text", batch: "text", asker: "text", names: "object", gives: BUNDLE, takes: BUNDLE }, "?"],
};

const SPARE: Shape<Omit<Spare, "key">> = {
  itemId: "text",
  source: THING,
  tally: { count: "number", spent: "number", n: "number", includes: "list" },
};

/** An unlinked token inherits its base actor's flags, so each account is stored under its actor's UUID. */
export function accountPath({ uuid }: { uuid: string }): string {
  return `${ACCOUNTS}.${uuid.replaceAll(".", "-")}`;
}

export function storedAccount(actor: Actor.Implementation): StoredAccount {
  return foundry.utils.getProperty(actor._source, accountPath(actor)) ?? {};
}

const lastRead = new WeakMap<object, { keys: string; account: Account }>();

/** What is stored under a key never changes, so an account is read again only when its keys do. */
export function accountOf(actor: Actor.Implementation): Account {
  const { lines = {}, spares = {}, sealed = 0 } = storedAccount(actor);
  const [keys, known] = [`${sealed} ${Object.keys(lines).join()}`, lastRead.get(actor)];
  if (known?.keys === keys) return known.account;
  const read = <Data>(texts: Record<string, string>, shape: Shape<Data>): (Data & { key: string })[] =>
    Object.entries(texts).flatMap(
      ([key, text]) => unlessDamaged(actor.name, text, () => ({ ...parsed(text, shape), key })) ?? [],
    );
  const account = accountFrom(read(lines, LINE), read(spares, SPARE), sealed);
  lastRead.set(actor, { keys, account });
  return account;
}

/** Null once the actor is deleted. */
export function accountAt(uuid: string): Account | null {
  const actor = actorAt(uuid);
  return actor && accountOf(actor);
}

/** It names its document, because a copy of an item or an actor brings the flag along. */
export type TallyFlag = Pick<Tally, "n" | "includes"> & { uuid: string };

/** `n` is infinite if the document has no tally of its own. */
export function storedTally(holder: Actor.Implementation, document: Actor.Implementation | Item.Implementation): Tally {
  const { name, uuid, _source } = document;
  const text = foundry.utils.getProperty(_source, TALLY);
  const read = (): TallyFlag => parsed<TallyFlag>(text, { uuid: "text", n: "number", includes: "list" });
  const flag = text ? unlessDamaged(name, text, read) : null;
  // With a damaged flag, the count is taken to be up to date.
  const standing = text && !flag ? accountOf(holder).stored.flatMap(({ key, stands }) => (stands ? key : [])) : [];
  const { n, includes } = flag?.uuid === uuid ? flag : { n: Infinity, includes: standing };
  // A dice-pool weapon or suit has no quantity, and is always one.
  const { purseDollars = 0, quantity = 1, spent = 0 } = _source.system as Record<string, number | undefined>;
  return { count: document === holder ? purseDollars : quantity, spent, n, includes };
}
