import { type Advance, gainedIn } from "../../rules/advancement/history.ts";

/** What an actor's picks have added to a discipline. Deriving it makes a level-up, and its undoing, one write. */
export function gained(actor: Actor.Implementation | null, key: string): number {
  // Items are prepared before their actor's own data, so this reads the source.
  const source: object | undefined = actor?._source.system;
  return source && "advances" in source ? gainedIn(source.advances as Advance[], key) : 0;
}
