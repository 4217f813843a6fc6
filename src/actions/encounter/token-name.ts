import { requireOwner } from "../permission.ts";

/** The name by which chat cards and the tracker call an actor. */
export function tokenName(actor: Actor.Implementation): string {
  return (actor.token ?? actor.prototypeToken).name || actor.name;
}

/** Renames one unlinked token, or else an actor's future tokens and those on the map that bear the old name. */
export async function nameTokens(actor: Actor.Implementation, name: string): Promise<void> {
  requireOwner(actor);
  if (actor.token) return void (await actor.token.update({ name }));
  const old = tokenName(actor);
  await actor.update({ prototypeToken: { name } });
  for (const scene of game.scenes) {
    const renamed = scene.tokens
      .filter((token) => token.actorId === actor.id && token.name === old && token.isOwner)
      .map(({ id }) => ({ _id: id, name }));
    if (renamed.length) await scene.updateEmbeddedDocuments("Token", renamed);
  }
}
