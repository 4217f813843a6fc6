import { isShop, isStash } from "../../data/actor/stash.ts";
import { mayInspect, selectedTokens, targetedTokens } from "../../foundry/actors.ts";

export interface Partner {
  actor: Actor.Implementation;
  name: string;
}

/**
 * Those to whom this user could hand something, the likeliest first, under the names by which the user knows them.
 * A stranger is offered only when targeted, so that the list gives away nobody who is out of sight.
 */
export function partnersOf(from: Actor.Implementation): Partner[] {
  const pointedAt = [...targetedTokens(), ...selectedTokens()].flatMap(({ actor }) => actor ?? []);
  const known = game.actors.filter((actor) => (isStash(actor) ? mayInspect(actor) : actor.hasPlayerOwner));
  const own = isStash(from) && game.user.character ? [game.user.character] : [];
  const actors = [
    ...new Set<Actor.Implementation>([...pointedAt, ...own, ...known.filter((actor) => !isStash(actor)), ...known]),
  ];
  return actors
    .filter((actor) => actor !== from && (from.isOwner ? actor.isOwner || !isShop(actor) : actor.isOwner))
    .map((actor) => ({ actor, name: actor.token?.name ?? actor.name }));
}
