import { accountOf } from "../data/account.ts";
import { participantOf } from "../data/message/participant.ts";
import { RECORDING, recordOf } from "../data/record.ts";
import { actorAt } from "../foundry/actors.ts";
import { notify, t } from "../foundry/text.ts";
import { isClosed, sentAt, undoRefusal, unindexCard, waitedOn, waitingCards } from "../queries/record.ts";
import {
  entered,
  type Entry,
  isRecent,
  lastPlace,
  type NewEntry,
  placeOf,
  pruned,
  type Recorded,
  type Replay,
  undone,
} from "../rules/record/record.ts";
import { asRefusal, Refusal } from "../rules/refusal.ts";
import { now } from "../settings/clock.ts";
import { requireOwner } from "./permission.ts";
import { inTurn } from "./queue.ts";
import { SCRATCH_FLAG } from "./self-check/leftovers.ts";

/** How one kind of actor stores a state and its record. */
export interface Ledger<State, Change> {
  read(actor: Actor.Implementation): Recorded<State, Change>;
  /** The whole of the state, the record and its horizon, as an update. */
  update(recorded: Recorded<State, Change>): Actor.UpdateData;
}

/** One write to a record, which can be made again. */
interface Revision<State, Change> {
  /** Null when there is nothing to do. */
  apply(before: Recorded<State, Change>, actor: Actor.Implementation): Recorded<State, Change> | null;
  /** Its place in a record, or null if it is missing from it. `last` is where it was last seen. */
  find(record: readonly Entry<Change>[], last: number): number | null;
}

/** Looks for one write of this client's, puts it back if it was overwritten, and says whether to look again. */
type Watch = (actor: Actor.Implementation) => Promise<boolean>;

const watches = new Map<string, Set<Watch>>();
/** For each actor to which a write is on its way, what to call as other updates of it arrive. */
const whileSending = new Map<string, (latest: Actor.Implementation) => void>();

/** Cards and records name an actor by its place in the world, so one that has none can be neither struck nor changed. */
export function requireInWorld({ uuid }: { uuid: string }): Actor.Implementation {
  if (uuid.startsWith("Compendium.")) throw new Refusal("SAGA.Refusal.inCompendium");
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal("SAGA.Refusal.targetGone");
  return actor;
}

/** A record without the entries that its actor no longer needs. */
export function trimmed<S, C>(actor: Actor.Implementation, recorded: Recorded<S, C>): Recorded<S, C> {
  const waiting = waitingCards(actor).map(({ id }) => id ?? "");
  return pruned(recorded, waiting, (id) => {
    const card = game.messages.get(id);
    return card && sentAt(card);
  });
}

/** Sends an update. If an import reaches the server first, it resolves to the update that would restore the import. */
async function send<S, C>(
  actor: Actor.Implementation,
  ledger: Ledger<S, C>,
  update: Actor.UpdateData,
): Promise<Actor.UpdateData | undefined> {
  const { sealed } = accountOf(actor);
  let imported: Actor.UpdateData | undefined;
  whileSending.set(actor.uuid, (latest) => {
    if (accountOf(latest).sealed !== sealed) imported ??= foundry.utils.deepClone(ledger.update(ledger.read(latest)));
  });
  try {
    if (!(await actor.update(update, { ...RECORDING }))) throw new Refusal("SAGA.Refusal.notSaved");
    return imported;
  } catch (error) {
    requireInWorld(actor);
    throw error;
  } finally {
    whileSending.delete(actor.uuid);
  }
}

/** Resolves to the revision's place in the record, or to null if it changed nothing. */
async function write<S, C>(
  actor: Actor.Implementation,
  ledger: Ledger<S, C>,
  revision: Revision<S, C>,
): Promise<number | null> {
  const { horizon, ...stored } = ledger.read(actor);
  const revised = revision.apply({ ...stored, horizon: horizon && recordOf(actor).horizon }, actor);
  if (!revised) return null;
  const after = trimmed(actor, revised);
  const imported = await send(actor, ledger, ledger.update(after));
  if (!imported) return revision.find(after.record, lastPlace(after.record));
  // The write has overwritten an import, so the file's state is put back, and the revision is made again on that.
  await send(actor, ledger, imported);
  return write(actor, ledger, revision);
}

function watching<S, C>(ledger: Ledger<S, C>, revision: Revision<S, C>, place: number): Watch {
  return async (actor) => {
    const { record } = ledger.read(actor);
    const found = revision.find(record, place);
    place = found ?? place;
    if (!isRecent(record, place)) return false;
    try {
      const again = found ?? (await write(actor, ledger, revision));
      place = again ?? place;
      return again !== null;
    } catch (error) {
      notify("warn", t("SAGA.Record.lost", { name: actor.name, reason: asRefusal(error).message }));
      return false;
    }
  };
}

function revise<S, C>({ uuid }: { uuid: string }, ledger: Ledger<S, C>, revision: Revision<S, C>): Promise<boolean> {
  return inTurn(uuid, async () => {
    const actor = requireInWorld({ uuid });
    requireOwner(actor);
    const place = await write(actor, ledger, revision);
    if (place === null) return false;
    watches.set(uuid, (watches.get(uuid) ?? new Set()).add(watching(ledger, revision, place)));
    return true;
  });
}

/**
 * Makes an entry in an actor's record, at most once, and keeps it there against slower writers.
 * Resolves to false if there was nothing to do, as when someone has answered already.
 */
export function enter<S, C>(actor: { uuid: string }, ledger: Ledger<S, C>, entry: NewEntry<S, C>): Promise<boolean> {
  const time = now();
  return revise(actor, ledger, {
    apply(before, current) {
      const card = game.messages.get(entry.message ?? "");
      return card && isClosed(card, current) ? null : entered(before, entry, time);
    },
    find: (record, last) => placeOf(record, entry, last),
  });
}

/** Leaves an actor as if an entry had never been made, in one write. Resolves to false if it was undone already. */
export async function undo<S, C>(
  actor: Actor.Implementation,
  ledger: Ledger<S, C> & Replay<S, C>,
  entry: Entry<C>,
): Promise<boolean> {
  const refusal = undoRefusal(requireInWorld(actor), entry);
  if (refusal) throw refusal;
  return revise(actor, ledger, {
    apply: (before) => undone(before, entry, ledger),
    find: (record) => record.find((other) => other.id === entry.id && other.undone)?.n ?? null,
  });
}

/** To be called on every update of an actor. */
export function noticeImport(actor: Actor.Implementation, _changed: object, options: object): void {
  if (!("sagaRecording" in options)) whileSending.get(actor.uuid)?.(actor);
}

/** To be called on every update of an actor: the last write wins, and it may not have known of ours. */
export function restoreOverwritten({ uuid }: { uuid: string }): Promise<void> {
  return inTurn(uuid, async () => {
    for (const watch of watches.get(uuid) ?? []) {
      const actor = actorAt(uuid);
      if (!actor?.isOwner || !(await watch(actor))) watches.get(uuid)?.delete(watch);
    }
  });
}

/** The heading of an entry that answers nothing, and so has no rival. */
export function freshEntry(id = foundry.utils.randomID()): Omit<NewEntry<never, never>, "apply"> {
  return { id, key: id, message: null, undosSeen: 0 };
}

const spared: Actor.Implementation[] = [];

function tellSpared(): void {
  const actors = spared.splice(0);
  const names = game.i18n.getListFormatter().format([...new Set(actors)].map((actor) => participantOf(actor).name));
  notify(
    "warn",
    t(actors.length > 1 ? "SAGA.Record.cancelledMany" : "SAGA.Record.cancelled", { names, count: actors.length }),
  );
}

/** A deleted card can no longer be answered. Whoever had to answer is told, once for a whole cleared log. */
export function cancelCard(card: ChatMessage.Implementation): void {
  unindexCard(card);
  if (foundry.utils.hasProperty(card, SCRATCH_FLAG)) return;
  const actors = waitedOn(card);
  if (actors.length && !spared.length) setTimeout(tellSpared, 100);
  spared.push(...actors);
}
