import { type Fighter, isFighter } from "../../data/actor/fighter.ts";

/** Everyone whom a player plays. */
export function party(): Fighter[] {
  const actors: Actor.Implementation[] = game.actors.contents;
  return actors.filter(isFighter).filter((actor) => actor.hasPlayerOwner);
}
