/**
 * The record is what makes an answer count exactly once without transactions. It is stored beside the state that it
 * explains and always written with it, whole, so whichever write lands last the two agree. Both games use it.
 */
export interface Entry<Change> {
  id: string;
  /** Its place in the record's history, which survives pruning. */
  n: number;
  /** What it answers. A key has at most one standing entry. */
  key: string;
  /** The chat message that it answers. It is kept for as long as that message is. */
  message: string | null;
  /** The entry that it reverses. */
  undoes: string | null;
  change: Change;
}

export interface Book<State, Change> {
  state: State;
  record: readonly Entry<Change>[];
}

/** An entry to be. It holds its dice already, so that it can be applied again if its write is overwritten. */
export interface NewEntry<State, Change> extends Omit<Entry<Change>, "n" | "change"> {
  /** How often its key had been undone when it was asked for. A click from before an undo must not count after it. */
  undosSeen: number;
  /** Null when there is nothing to do. Throws a `Refusal` when it cannot be done. */
  apply(book: Book<State, Change>): { state: State; change: Change } | null;
}

export interface KeyHistory<Change> {
  standing: Entry<Change> | null;
  undos: number;
}

/** The latest entries are never pruned, so a client can tell a pruned entry from an overwritten one. */
export const KEPT_ENTRIES = 50;

const indexes = new WeakMap<object, Map<string, Entry<unknown>[]>>();

/** Every card asks about its own key, so each version of a record is indexed once. */
function indexOf<Change>(record: readonly Entry<Change>[]): Map<string, Entry<Change>[]> {
  const known = indexes.get(record) as Map<string, Entry<Change>[]> | undefined;
  if (known) return known;
  const index = new Map<string, Entry<Change>[]>();
  for (const entry of record) index.set(entry.key, [...(index.get(entry.key) ?? []), entry]);
  indexes.set(record, index);
  return index;
}

export function historyOf<Change>(record: readonly Entry<Change>[], key: string): KeyHistory<Change> {
  const entries = indexOf(record).get(key) ?? [];
  const undone = entries.flatMap(({ undoes }) => undoes ?? []);
  return { standing: entries.find(({ id, undoes }) => !undoes && !undone.includes(id)) ?? null, undos: undone.length };
}

function head(record: readonly Entry<unknown>[]): number {
  return record.at(-1)?.n ?? 0;
}

/** Whether an intent has yet to take effect, and still may. */
function isOpen<State, Change>(record: readonly Entry<Change>[], intent: NewEntry<State, Change>): boolean {
  if (intent.undoes) return !record.some(({ undoes }) => undoes === intent.undoes);
  const { standing, undos } = historyOf(record, intent.key);
  return !standing && undos === intent.undosSeen;
}

/** Whether the entry made at place `n` is old enough for its absence to mean that it was pruned. */
function mayBePruned(record: readonly Entry<unknown>[], n: number): boolean {
  return n <= head(record) - KEPT_ENTRIES;
}

/** The book with an intent entered, or null if it adds nothing. */
export function entered<State, Change>(
  book: Book<State, Change>,
  intent: NewEntry<State, Change>,
  messageExists: (id: string) => boolean,
): Book<State, Change> | null {
  const outcome = isOpen(book.record, intent) ? intent.apply(book) : null;
  if (!outcome) return null;
  const { id, key, message, undoes } = intent;
  const all = [...book.record, { id, n: head(book.record) + 1, key, message, undoes, change: outcome.change }];
  const record = all.filter(
    (entry) => !mayBePruned(all, entry.n) || (entry.message !== null && messageExists(entry.message)),
  );
  return { state: outcome.state, record };
}

/** An undo is a further entry. If its target has been overwritten it reverses nothing, but stops it coming back. */
export function undoing<State, Change>(
  id: string,
  target: Entry<Change>,
  reverse: (state: State, change: Change | null) => { state: State; change: Change },
): NewEntry<State, Change> {
  const { key, message } = target;
  const apply: NewEntry<State, Change>["apply"] = ({ state, record }) =>
    reverse(state, record.find((entry) => entry.id === target.id)?.change ?? null);
  return { id, key, message, undoes: target.id, undosSeen: 0, apply };
}

/** What a client last saw of an entry that it made. */
export interface Sighting {
  n: number;
  /** Another entry for the same key had taken its place. */
  yielded: boolean;
}

/**
 * Looks for an entry again. One that is missing was either overwritten, and must be applied again, or pruned, and
 * must not be. Its place can move down as well as up, because a slow write may bring back an earlier copy of it.
 */
export function lookFor<State, Change>(
  record: readonly Entry<Change>[],
  intent: NewEntry<State, Change>,
  last: Sighting,
  messageExists: (id: string) => boolean,
): Sighting | "overwritten" | "pruned" {
  const own = record.find(({ id }) => id === intent.id);
  if (own) return { n: own.n, yielded: false };
  const rivalMayBePruned = last.yielded && intent.message !== null && !messageExists(intent.message);
  if (rivalMayBePruned || mayBePruned(record, last.n)) return "pruned";
  return isOpen(record, intent) ? "overwritten" : { ...last, yielded: true };
}
