import { accountOf, accountPath, storedAccount } from "../../data/account.ts";
import { actorAt } from "../../foundry/actors.ts";
import { idFrom } from "../../foundry/ids.ts";
import { deleting } from "../../platform/deletion.ts";
import { balanceOf, unapplied } from "../../queries/goods/holdings.ts";
import { isUseOpen } from "../../queries/magic/taking-back.ts";
import { progressOf } from "../../queries/trade/progress.ts";
import type { Account, Line, Spare, StoredLine } from "../../rules/goods/account.ts";
import { accountFrom, corrected, oldLines, PURSE } from "../../rules/goods/account.ts";
import { countsFor, type GoodsChange, type Holdings } from "../../rules/goods/holdings.ts";
import { asRefusal, type Reason, Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { requireInWorld } from "../record.ts";
import { applyAccount, tallyUpdate } from "./apply.ts";

const { expandObject, mergeObject, randomID } = foundry.utils;

/** A spare outlives its item's arrival by so many writes, in case a slow deletion lands afterwards. */
const SPARE_WRITES = 8;
const OVERDRAWN = { key: "SAGA.Trade.overdrawn" };

type NewSpare = Pick<Spare, "itemId" | "source"> & Partial<Spare>;

/** A line to be written, with a spare for each item that it creates or removes. */
export type Draft = Omit<StoredLine, "key" | "n" | "user"> & { key?: string; spares?: NewSpare[] };

/** The line that makes a change. `holdings` are changed to match, so that the next line can be worked out from them. */
export function draftOf(holdings: Holdings, id: string, change: GoodsChange): Draft {
  const counts = countsFor(holdings, change, (at) => idFrom(`${id} ${at}`));
  const spared = counts.filter(({ creates, removes }) => creates || removes);
  return { id, counts, spares: spared.map(({ itemId }) => ({ itemId, source: holdings.items.get(itemId)!.source })) };
}

export function cancelling({ id, deal }: Pick<Line, "id" | "deal">, { key, details }: Reason): Draft {
  return { id: `${id}-cancel`, counts: [], cancels: id, reason: { key, details }, deal };
}

/** The spares to keep with some new lines. A changed one gets a new key, in case a slow write deletes the old key. */
function sparesFor(actor: Actor.Implementation, after: Account, added: NewSpare[]): Spare[] {
  const account = accountOf(actor);
  const all = new Map<string, NewSpare>([...account.spares.values(), ...added].map((spare) => [spare.itemId, spare]));
  return [...all.values()].flatMap(({ itemId, source, tally: given }) => {
    const old = !added.some((spare) => spare.itemId === itemId) && account.spares.get(itemId);
    if (!after.counts.has(itemId)) return [];
    if (old && actor.items.has(itemId)) return old.tally.n > after.last - SPARE_WRITES ? old : [];
    // A new item starts from nothing, even if earlier lines name its id.
    const none = { ...corrected(account, itemId, { count: 0, spent: 0, n: 0, includes: [] }), count: 0, spent: 0 };
    const tally = corrected(after, itemId, given ?? balanceOf(actor, itemId)?.tally ?? none);
    if (old && tally === old.tally) return old;
    return { key: `k${randomID(7)}`, itemId, source, tally: { ...tally, n: after.last } };
  });
}

/** One write that adds lines, sets the purse to match, and drops what is old if the sheet has caught up with it. */
function updateWith(actor: Actor.Implementation, lines: StoredLine[], added: NewSpare[]): object {
  const [account, stored] = [accountOf(actor), storedAccount(actor)];
  const after = accountFrom([...account.stored, ...lines], [], account.sealed);
  const spares = sparesFor(actor, after, added);
  const isOpen = ({ id, deal, cancels = id }: Line): boolean =>
    !!(deal ? progressOf(deal)?.isOpen : isUseOpen(cancels));
  const oldKeys = oldLines(account).flatMap((line) => (isOpen(line) ? [] : line.key));
  const oldSpares = Object.keys(stored.spares ?? {}).filter((old) => !spares.some(({ key }) => key === old));
  const isBehind = unapplied(actor).length > 0;
  const changes = (fresh: { key: string }[], dropped: string[]): object => ({
    ...deleting(isBehind ? [] : dropped),
    ...Object.fromEntries(fresh.map(({ key, ...data }) => [key, JSON.stringify(data)])),
  });
  const newSpares = spares.filter(({ key }) => !stored.spares?.[key]);
  const purse = balanceOf(actor, PURSE, after);
  return mergeObject(
    expandObject({ [accountPath(actor)]: { lines: changes(lines, oldKeys), spares: changes(newSpares, oldSpares) } }),
    purse?.needs === "update" ? tallyUpdate(actor, purse) : {},
  );
}

/** Works out the lines to add, once this client's earlier writes to the account are done. */
export type Decide = (actor: Actor.Implementation) => Draft[];

/** Makes the write of some lines, for a caller that has more to put into it. */
export type Save = (update: object) => Promise<void>;

export interface Writing {
  /** Called as the lines arrive. If it throws a `Refusal`, they are cancelled. */
  check?(): void;
  save?: Save;
}

/** Resolves to the new lines, without any whose id another client's write brought first. */
async function write(actor: Actor.Implementation, drafts: Draft[], { save }: Writing = {}): Promise<StoredLine[]> {
  const heading = { n: accountOf(actor).last + 1, user: game.user.id };
  const lines = drafts.map(({ spares: _, ...line }) => ({ key: `k${randomID(7)}`, ...line, ...heading }));
  const spares = drafts.flatMap((draft) => draft.spares ?? []);
  const update = updateWith(actor, lines, spares);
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
export function addLines(uuid: string, decide: Decide, writing?: Writing): Promise<void> {
  return inTurn(`account.${uuid}`, async () => {
    const actor = requireInWorld({ uuid });
    requireOwner(actor);
    const drafts = decide(actor).filter(({ id }) => !accountOf(actor).lines.has(id));
    if (!drafts.length) return;
    const own = await write(actor, drafts, writing);
    const { lines, sealed } = accountOf(actor);
    const counts = own.flatMap(({ counts, cancels = "" }) => lines.get(cancels)?.counts ?? counts);
    const apply = (): Promise<void> => applyAccount(uuid, (id) => counts.some(({ itemId }) => itemId === id));
    try {
      const overdrawing = unapplied(actor).flatMap((balance) => balance.overdrawing);
      if (own.some(({ id }) => overdrawing.some((line) => line.id === id))) throw new Refusal(OVERDRAWN.key);
      if (own.some(({ n }) => n < sealed)) throw new Refusal("SAGA.Refusal.changed", { name: actor.name });
      if (own.length) writing?.check?.();
      // This too is refused, if a module forbids an item's write.
      await apply();
    } catch (error) {
      const cancels = own.flatMap((line) => (line.cancels ? [] : cancelling(line, asRefusal(error))));
      if (cancels.length) await write(actor, cancels).then(apply);
      throw error;
    }
  });
}

/** Finishes what a client that was cut off has left undone in an actor's account. */
export function mendAccount(uuid: string): Promise<void> {
  return inTurn(`account.${uuid}`, async () => {
    for (let actor = actorAt(uuid); actor?.isOwner; actor = actorAt(uuid)) {
      const overdrawing = new Map(unapplied(actor).flatMap((one) => one.overdrawing.map((line) => [line.key, line])));
      // Cancelling any of them would keep the totals right. The one that is stored last is the likeliest to be late.
      const late = Object.keys(storedAccount(actor).lines ?? {}).findLast((key) => overdrawing.has(key));
      if (!late) break;
      await write(actor, [cancelling(overdrawing.get(late)!, OVERDRAWN)]);
    }
    await applyAccount(uuid, () => true);
  });
}
