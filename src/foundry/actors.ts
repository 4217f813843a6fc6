/** The actor behind a UUID, which for an unlinked token is that token's own. Null once it is deleted. */
export function actorAt(uuid: string): Actor.Implementation | null {
  const [kind, id = "", , tokenId = ""] = uuid.split(".");
  const actor = kind === "Actor" ? game.actors.get(id) : game.scenes.get(id)?.tokens.get(tokenId)?.actor;
  return actor?.uuid === uuid ? actor : null;
}

export function tokenAt(uuid: string | null): TokenDocument.Implementation | null {
  const [, sceneId = "", , tokenId = ""] = uuid?.split(".") ?? [];
  return game.scenes.get(sceneId)?.tokens.get(tokenId) ?? null;
}

/** Foundry builds an unlinked token's actor when it is first read, which is slow. These tokens have theirs. */
export const builtTokens = new WeakSet<TokenDocument.Implementation>();

/** The sidebar's actors, and those of the unlinked tokens in every scene that are `wanted`. */
export function everyActor(
  wanted: (token: TokenDocument.Implementation) => boolean = () => true,
): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter((token) => !token.actorLink && wanted(token)),
  );
  return [...game.actors, ...unlinked.flatMap((token) => token.actor ?? [])];
}

/** The token through which an actor acts: a selected one, or one in the scene, or failing those one anywhere. */
export function tokenOf(
  actor: Actor.Implementation,
  scene: Scene.Implementation | null = canvas.scene,
): TokenDocument.Implementation | null {
  if (actor.token) return actor.token;
  const tokens = game.scenes.contents.flatMap((any) =>
    any.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id),
  );
  const here = tokens.filter(({ parent }) => parent === scene);
  return here.find((token) => selectedTokens().includes(token)) ?? here[0] ?? tokens[0] ?? null;
}

export function selectedTokens(): TokenDocument.Implementation[] {
  return (canvas.tokens?.controlled ?? []).map((token) => token.document);
}

export function targetedTokens(): TokenDocument.Implementation[] {
  return [...game.user.targets].map((token) => token.document);
}

/** Whether this user may be shown an actor's true name and numbers. */
export function mayInspect(actor: Actor.Implementation): boolean {
  return actor.testUserPermission(game.user, "OBSERVER");
}

/** Recomputes and redraws what depends on a world setting, since no document has changed. */
export function refreshActors(): void {
  for (const document of [...game.items, ...everyActor((token) => builtTokens.has(token))]) {
    document.reset();
    document.render();
  }
  for (const token of canvas.tokens?.placeables ?? []) token.renderFlags.set({ refreshBars: true });
  if (game.ready) void ui.combat.render();
  Hooks.callAll("saga.rulesChanged");
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "saga.rulesChanged": () => void;
    }
  }
}

/** A copy of an item to give to an actor, which sorts after all that the actor has. */
export function copyFor(actor: Actor.Implementation, item: Item.Implementation): Item.CreateData {
  const copy = game.items.fromCompendium(item, { clearFolder: true });
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  return Object.assign(copy, { sort: last + CONST.SORT_INTEGER_DENSITY });
}
