import { accountOf, accountPath, storedAccount } from "../../data/account.ts";
import { actorAt } from "../../foundry/actors.ts";
import { idFrom } from "../../foundry/ids.ts";
import { deleting } from "../../platform/deletion.ts";
import { balanceOf, unshown } from "../../queries/goods/holdings.ts";
import { progressOf } from "../../queries/trade/progress.ts";
import type { Thing } from "../../rules/gear/stacking.ts";
import type { Account, Line, Spare, StoredLine } from "../../rules/goods/account.ts";
import { accountFrom, corrected, oldLines, PURSE } from "../../rules/goods/account.ts";
import { applied, type GoodsChange, type Holdings } from "../../rules/goods/holdings.ts";
import { type Reason, Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { requireInWorld } from "../record.ts";
import { showAccount, showing } from "./show.ts";

const { expandObject, mergeObject, randomID } = foundry.utils;

/** The spare of an item that has been created is kept for so many writes, in case its line is cancelled. */
const SPARE_WRITES = 8;
const OVERDRAWN = { key: "SAGA.Trade.overdrawn" };

/** A line to be written, with the data of the items that it creates or removes, by their ids. */
export type Draft = Omit<StoredLine, "key" | "n" | "user"> & { key?: string; sources?: [string, Thing][] };

/** The line that makes a change. `holdings` are changed to match, so that the next line can be worked out from them. */
export function draftOf(holdings: Holdings, id: string, change: GoodsChange): Draft {
  const counts = applied(holdings, change, (at) => idFrom(`${id} ${at}`));
  const spared = counts.filter(({ creates, removes }) => creates || removes);
  return { id, counts, sources: spared.map(({ itemId }) => [itemId, holdings.items.get(itemId)!.source]) };
}

export function cancelling({ id, deal }: Pick<Line, "id" | "deal">, { key, details }: Reason): Draft {
  return { id: `${id}-cancel`, counts: [], cancels: id, reason: { key, details }, deal };
}

/** The spares that an account needs once it has its new lines. A changed one gets a new key, which no slow write drops. */
function sparesFor(actor: Actor.Implementation, after: Account, sources: Map<string, Thing>): Spare[] {
  const account = accountOf(actor);
  return [...after.counts.keys()].flatMap((itemId) => {
    const spare = account.spares.get(itemId);
    const source = sources.get(itemId) ?? spare?.source;
    if (!source) return [];
    if (spare && !sources.has(itemId) && actor.items.has(itemId))
      return spare.tally.n > after.last - SPARE_WRITES ? spare : [];
    const none = { ...corrected(account, itemId, { count: 0, spent: 0, n: 0, includes: [] }), count: 0, spent: 0 };
    const tally = corrected(after, itemId, balanceOf(actor, itemId)?.tally ?? none);
    return tally === spare?.tally
      ? spare
      : { key: `k${randomID(7)}`, itemId, source, tally: { ...tally, n: after.last } };
  });
}

/** One write that adds lines, shows the purse that results, and drops what is old if the sheet has caught up with it. */
function updateWith(actor: Actor.Implementation, lines: StoredLine[], sources: Map<string, Thing>): object {
  const [account, stored] = [accountOf(actor), storedAccount(actor)];
  const after = accountFrom([...account.stored, ...lines], [], account.sealed);
  const spares = sparesFor(actor, after, sources);
  const oldKeys = oldLines(account).flatMap(({ key, deal }) => (deal && progressOf(deal)?.isOpen ? [] : key));
  const oldSpares = Object.keys(stored.spares ?? {}).filter((old) => !spares.some(({ key }) => key === old));
  const isBehind = unshown(actor).length > 0;
  const changes = (added: { key: string }[], dropped: string[]): object => ({
    ...deleting(isBehind ? [] : dropped),
    ...Object.fromEntries(added.map(({ key, ...data }) => [key, JSON.stringify(data)])),
  });
  const newSpares = spares.filter(({ key }) => !stored.spares?.[key]);
  const purse = balanceOf(actor, PURSE, after);
  return mergeObject(
    expandObject({ [accountPath(actor)]: { lines: changes(lines, oldKeys), spares: changes(newSpares, oldSpares) } }),
    purse?.needs === "update" ? showing(actor, purse) : {},
  );
}

export interface Writing {
  /** Called as the lines arrive. If it throws a `Refusal`, they are cancelled. */
  check?(): void;
  /** Makes the write, for a caller that has more to put into it. */
  save?(update: object): Promise<unknown>;
}

/** Resolves to the new lines, without any whose id another client's write brought first. */
async function write(actor: Actor.Implementation, drafts: Draft[], { save }: Writing = {}): Promise<StoredLine[]> {
  const heading = { n: accountOf(actor).last + 1, user: game.user.id };
  const lines = drafts.map(({ sources: _, ...line }) => ({ key: `k${randomID(7)}`, ...line, ...heading }));
  const update = updateWith(actor, lines, new Map(drafts.flatMap(({ sources = [] }) => sources)));
  await (save?.(update) ?? actor.update(update, { diff: false })).finally(() => requireInWorld(actor));
  const { stored } = accountOf(actor);
  if (!lines.every(({ id }) => stored.some((line) => line.id === id))) throw new Refusal("SAGA.Refusal.notSaved");
  return lines.filter(({ id, key }) => !stored.some((line) => line.id === id && line.key !== key));
}

/**
 * Adds lines to an actor's account, each id at most once, and then writes the purse and items to match.
 *
 * Two clients may spend the same coin at once. Each hears of the writes in the server's order, so only the second finds
 * the account overdrawn as its own lines arrive. It cancels them, and throws a `Refusal`.
 */
export function addLines(
  uuid: string,
  decide: (actor: Actor.Implementation) => Draft[],
  writing?: Writing,
): Promise<void> {
  return inTurn(`account.${uuid}`, async () => {
    const actor = requireInWorld({ uuid });
    requireOwner(actor);
    const drafts = decide(actor).filter(({ id }) => !accountOf(actor).lines.has(id));
    if (!drafts.length) return;
    const own = await write(actor, drafts, writing);
    const { lines, sealed } = accountOf(actor);
    const counts = own.flatMap(({ counts, cancels = "" }) => lines.get(cancels)?.counts ?? counts);
    const show = (): Promise<void> => showAccount(uuid, (id) => counts.some(({ itemId }) => itemId === id));
    try {
      const overdrawing = unshown(actor).flatMap((balance) => balance.overdrawing);
      if (own.some(({ id }) => overdrawing.some((line) => line.id === id))) throw new Refusal(OVERDRAWN.key);
      if (own.some(({ n }) => n < sealed)) throw new Refusal("SAGA.Refusal.changed", { name: actor.name });
      if (own.length) writing?.check?.();
      // This too is refused, if a module forbids an item's write.
      await show();
    } catch (error) {
      const cancels =
        error instanceof Refusal ? own.flatMap((line) => (line.cancels ? [] : cancelling(line, error))) : [];
      if (cancels.length) await write(actor, cancels).then(show);
      throw error;
    }
  });
}

/** Finishes what a client that was cut off has left undone in an actor's account. */
export function mendAccount(uuid: string): Promise<void> {
  return inTurn(`account.${uuid}`, async () => {
    for (let actor = actorAt(uuid); actor?.isOwner; actor = actorAt(uuid)) {
      const overdrawing = new Map(unshown(actor).flatMap((one) => one.overdrawing.map((line) => [line.key, line])));
      // Cancelling any of them would keep the totals right. The one that is stored last is the likeliest to be late.
      const late = Object.keys(storedAccount(actor).lines ?? {}).findLast((key) => overdrawing.has(key));
      if (!late) break;
      await write(actor, [cancelling(overdrawing.get(late)!, OVERDRAWN)]);
    }
    await showAccount(uuid, () => true);
  });
}
