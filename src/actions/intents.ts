import { reportDamage } from "../foundry/damage-report.ts";
import { contained } from "../foundry/faults.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { attempt } from "../foundry/text.ts";
import { Refusal } from "../rules/refusal.ts";
import { checked, Damaged, parsed, type Shape } from "../rules/stored.ts";
import { inTurn } from "./queue.ts";

/** One write. It may be run again, or by two clients at once, so it reads afresh and skips what is done or deleted. */
export type Step = () => unknown;

/** An action of several writes. `Data` is plain JSON, and holds every choice and die, so that any client can finish. */
interface Procedure<Data> {
  /** What a stored note is checked against as it is read. */
  shape: Shape<Data>;
  /** `id` is the intent's own, and is fit to be the id of a document or a record entry. */
  steps(data: Data, id: string): Step[] | Promise<Step[]>;
  /** Reverses the earlier steps when one is refused. It must be as safe to repeat as they are. */
  takeBack?(data: Data, id: string): unknown;
}

export interface Intent<Data> {
  kind: string;
  procedure: Procedure<Data>;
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
  data: object;
}

/** A user or an actor. */
export interface Holder {
  id: string;
  uuid: string;
  name: string;
  setFlag(scope: string, key: string, value: unknown): Promise<unknown>;
  unsetFlag(scope: string, key: string): Promise<unknown>;
}

/** Every kind of intent. They are listed at start-up, so that whoever joins can finish any of them. */
export const intents: { kind: string; procedure: Procedure<object> }[] = [];

/** Actions that need no note, since their first write shows what is to follow. Each lists the steps still owed. */
export const impliedIntents: (() => Step[])[] = [];

/** Each is stored as text, since Foundry would split any key of the data that has a dot in it. */
export function notesOn(holder: Holder): Record<string, string> {
  const exists = game.users.has(holder.id) || game.actors.has(holder.id);
  return (exists && (foundry.utils.getProperty(holder, `flags.${SYSTEM_ID}.intents`) as Record<string, string>)) || {};
}

/** A write can lose a race with a deletion, or with another client on the same step. Another try sees that. */
export async function takeStep(step: Step, tries = 2): Promise<void> {
  try {
    await step();
  } catch (error) {
    const isFinal = error instanceof Refusal && error.key !== "SAGA.Refusal.targetGone";
    if (isFinal || tries <= 1) throw error;
    await takeStep(step, tries - 1);
  }
}

export function strikeOut(holder: Holder, id: string): Promise<void> {
  return takeStep(() => id in notesOn(holder) && holder.unsetFlag(SYSTEM_ID, `intents.${id}`));
}

/** Stops as soon as another client has finished. Any error but a refusal leaves the intent for the next to join. */
function complete<Data>(holder: Holder, id: string, procedure: Procedure<Data>, data: Data): Promise<void> {
  const whileOpen = (step: Step): Promise<void> => takeStep(() => id in notesOn(holder) && step());
  return inTurn(`intents.${id}`, async () => {
    if (!(id in notesOn(holder))) return;
    try {
      for (const step of await procedure.steps(data, id)) await whileOpen(step);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await whileOpen(() => procedure.takeBack?.(data, id));
      await strikeOut(holder, id);
      throw error;
    }
    await strikeOut(holder, id);
  });
}

/** Finishes a note found in the world, if its kind is wanted. A damaged one is reported and struck out. */
async function resume(holder: Holder, id: string, text: string, wanted?: string): Promise<void> {
  try {
    const note = parsed<Note>(text, { kind: "text", holder: "text", data: "object" });
    if (note.holder !== holder.uuid || (wanted && note.kind !== wanted)) return;
    const procedure = intents.find(({ kind }) => kind === note.kind)?.procedure;
    if (!procedure) throw new Damaged(`unknown action "${note.kind}"`);
    await complete(holder, id, procedure, checked(note.data, procedure.shape));
  } catch (error) {
    // Damage below the top level of the data shows as a TypeError in a step.
    if (!(error instanceof Damaged || error instanceof TypeError)) throw error;
    reportDamage(holder.name, text, error);
    if (error instanceof Damaged) await strikeOut(holder, id);
  }
}

/** Those whose intents this user has the right to finish. */
export function intentHolders(): Holder[] {
  const users = game.user.isGM ? game.users.contents : [game.user];
  return [...users, ...game.actors.filter(({ isOwner }) => isOwner)] as unknown as Holder[];
}

/** Each as one step. */
function openIntents(kind?: string): Step[] {
  return intentHolders().flatMap((holder) =>
    Object.entries(notesOn(holder)).map(
      ([id, text]) =>
        () =>
          resume(holder, id, text, kind),
    ),
  );
}

/** The result must be listed in `hooks/init/intents.ts`. Its `steps` may load a tool that is not loaded at start-up. */
export function defineIntent<Data>(kind: string, procedure: Procedure<Data>): Intent<Data> {
  return {
    kind,
    procedure,
    async carryOut(data, actor) {
      if (!intents.some((listed) => listed.kind === kind)) throw new Error(`The intent "${kind}" is not listed.`);
      const holder = (actor && !actor.isToken ? actor : game.user) as unknown as Holder;
      const id = foundry.utils.randomID();
      // The steps get the data as another client would read it back.
      const stored = parsed(JSON.stringify(data), procedure.shape);
      const text = JSON.stringify({ kind, holder: holder.uuid, data: stored });
      if (!(await holder.setFlag(SYSTEM_ID, "intents", { [id]: text }))) throw new Refusal("SAGA.Refusal.notSaved");
      await complete(holder, id, procedure, stored);
      return id;
    },
    async finish() {
      for (const intent of openIntents(kind)) await attempt(intent);
    },
  };
}

/** To be called on joining, and when another user leaves. One that fails does not hold up the others. */
export async function finishIntents(): Promise<void> {
  const owed = impliedIntents.flatMap((steps) => steps()).map((step) => () => takeStep(step));
  for (const step of [...openIntents(), ...owed]) await contained("an unfinished action", () => attempt(step));
}
