import { actorAt } from "../foundry/actors.ts";
import { notify, t } from "../foundry/text.ts";
import { type Book, entered, type NewEntry, lookFor, type Sighting } from "../rules/record/record.ts";
import { Refusal } from "../rules/refusal.ts";
import { requireOwner } from "./permission.ts";
import { inTurn } from "./queue.ts";

/** How one kind of actor stores a state and its record. */
export interface Ledger<State, Change> {
  read(actor: Actor.Implementation): Book<State, Change>;
  /** The whole of the state and the record, as an update. */
  update(book: Book<State, Change>): Actor.UpdateData;
}

/** Looks for one entry of this client's, puts it back if it was overwritten, and says whether to look again. */
type Watch = (actor: Actor.Implementation) => Promise<boolean>;

const messageExists = (id: string): boolean => game.messages.has(id);

const watches = new Map<string, Set<Watch>>();

/** The new entry's place in the record, or null if the intent added nothing. */
async function write<S, C>(
  actor: Actor.Implementation,
  ledger: Ledger<S, C>,
  intent: NewEntry<S, C>,
): Promise<number | null> {
  const book = entered(ledger.read(actor), intent, messageExists);
  if (!book) return null;
  // Without `diff: false` only the changed fields would go out, and could land on another client's record.
  const updated = await actor.update(ledger.update(book), { diff: false }).catch((error: unknown) => {
    throw actorAt(actor.uuid) ? error : new Refusal("SAGA.Refusal.targetGone");
  });
  if (!updated) throw new Refusal("SAGA.Refusal.notSaved");
  return book.record.at(-1)?.n ?? null;
}

function watching<S, C>(ledger: Ledger<S, C>, intent: NewEntry<S, C>, n: number): Watch {
  let last: Sighting = { n, yielded: false };
  return async (actor) => {
    const sighting = lookFor(ledger.read(actor).record, intent, last, messageExists);
    if (sighting === "pruned") return false;
    if (sighting !== "overwritten") {
      last = sighting;
      return true;
    }
    try {
      const again = await write(actor, ledger, intent);
      if (again !== null) last = { n: again, yielded: false };
      return again !== null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify("warn", t("SAGA.Record.lost", { name: actor.name, reason: error.message }));
      return false;
    }
  };
}

function current(uuid: string): Actor.Implementation {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal("SAGA.Refusal.targetGone");
  requireOwner(actor);
  return actor;
}

/**
 * Enters an intent in an actor's record, at most once, and keeps it there against slower writers.
 * Resolves to false if there was nothing to do, as when someone has answered already.
 */
export function enter<S, C>(
  { uuid }: { uuid: string },
  ledger: Ledger<S, C>,
  intent: NewEntry<S, C>,
): Promise<boolean> {
  return inTurn(uuid, async () => {
    const place = await write(current(uuid), ledger, intent);
    if (place === null) return false;
    watches.set(uuid, (watches.get(uuid) ?? new Set()).add(watching(ledger, intent, place)));
    return true;
  });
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
export function freshEntry(): Omit<NewEntry<never, never>, "apply"> {
  const id = foundry.utils.randomID();
  return { id, key: id, message: null, undoes: null, undosSeen: 0 };
}
