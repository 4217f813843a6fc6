import { SYSTEM_ID } from "../foundry/system.ts";
import { attempt } from "../foundry/text.ts";
import { Refusal } from "../rules/refusal.ts";
import { inTurn } from "./queue.ts";

/** One write. It may be run again, or by two clients at once, so it reads afresh and skips what is done or deleted. */
export type Step = () => unknown;

/** An action of several writes. `Data` is plain JSON, and holds every choice and die, so that any client can finish. */
interface Procedure<Data> {
  /** `id` is the intent's own, and is fit to be the id of a document or a record entry. */
  steps(data: Data, id: string): Step[] | Promise<Step[]>;
  /** Reverses the earlier steps when one is refused. It must be as safe to repeat as they are. */
  takeBack?(data: Data, id: string): unknown;
}

export interface Intent<Data> {
  /**
   * Notes the intent, takes its steps and strikes it out. Resolves to its id. It is noted on the user, for them or a
   * GM to finish, or on `actor` if that is in the sidebar, for any of its owners to finish.
   */
  carryOut(data: Data, actor?: Actor.Implementation): Promise<string>;
  /** Finishes those of this kind that are still open. An action that builds on the last one calls this first. */
  finish(): Promise<void>;
}

interface Note {
  kind: string;
  /** The holder's UUID. A duplicated actor has the same flags, but not the same unfinished business. */
  holder: string;
  data: unknown;
}

/** A user or an actor. */
interface Holder {
  id: string;
  uuid: string;
  setFlag(scope: string, key: string, value: unknown): Promise<unknown>;
  unsetFlag(scope: string, key: string): Promise<unknown>;
}

const procedures = new Map<string, Procedure<never>>();
const implied: (() => Step[])[] = [];

/** Each is stored as text, since Foundry would split any key of the data that has a dot in it. */
function notesOn(holder: Holder): Record<string, string> {
  const exists = game.users.has(holder.id) || game.actors.has(holder.id);
  return (exists && (foundry.utils.getProperty(holder, `flags.${SYSTEM_ID}.intents`) as Record<string, string>)) || {};
}

/** A write can lose a race with a deletion, or with another client on the same step. Another try sees that. */
export async function takeStep(step: Step, tries = 2): Promise<void> {
  try {
    await step();
  } catch (error) {
    if (error instanceof Refusal || tries <= 1) throw error;
    await takeStep(step, tries - 1);
  }
}

/** Stops as soon as another client has finished. Any error but a refusal leaves the intent for the next to join. */
function complete(holder: Holder, id: string, { kind, data }: Note): Promise<void> {
  const whileOpen = (step: Step): Promise<void> => takeStep(() => id in notesOn(holder) && step());
  const strike = (): Promise<void> => whileOpen(() => holder.unsetFlag(SYSTEM_ID, `intents.${id}`));
  const procedure = procedures.get(kind) as Procedure<unknown>;
  return inTurn(`intents.${id}`, async () => {
    if (!(id in notesOn(holder))) return;
    try {
      for (const step of await procedure.steps(data, id)) await whileOpen(step);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await whileOpen(() => procedure.takeBack?.(data, id));
      await strike();
      throw error;
    }
    await strike();
  });
}

/** The open intents that this user has the right to finish, each as one step. */
function openIntents(kinds: readonly string[]): Step[] {
  const users = game.user.isGM ? game.users.contents : [game.user];
  const holders = [...users, ...game.actors.filter(({ isOwner }) => isOwner)] as unknown as Holder[];
  return holders.flatMap((holder) =>
    Object.entries(notesOn(holder)).flatMap(([id, text]) => {
      const note = JSON.parse(text) as Note;
      return note.holder === holder.uuid && kinds.includes(note.kind) ? [() => complete(holder, id, note)] : [];
    }),
  );
}

/** To be called by a module that loads at start-up. Its `steps` may load the rest. */
export function defineIntent<Data>(kind: string, procedure: Procedure<Data>): Intent<Data> {
  procedures.set(kind, procedure);
  return {
    async carryOut(data, actor) {
      const holder = (actor && !actor.isToken ? actor : game.user) as unknown as Holder;
      const id = foundry.utils.randomID();
      const text = JSON.stringify({ kind, holder: holder.uuid, data } satisfies Note);
      if (!(await holder.setFlag(SYSTEM_ID, "intents", { [id]: text }))) throw new Refusal("SAGA.Refusal.notSaved");
      await complete(holder, id, JSON.parse(text) as Note);
      return id;
    },
    async finish() {
      for (const intent of openIntents([kind])) await attempt(intent);
    },
  };
}

/** For an action whose first write is its own intent, as an attack's card is. `owed` lists the steps still to take. */
export function defineImpliedIntent(owed: () => Step[]): void {
  implied.push(owed);
}

/** To be called on joining, and when another user leaves. One that fails does not hold up the others. */
export async function finishIntents(): Promise<void> {
  const owed = implied.flatMap((steps) => steps()).map((step) => () => takeStep(step));
  for (const step of [...openIntents([...procedures.keys()]), ...owed]) await attempt(step).catch(console.error);
}
