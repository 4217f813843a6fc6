import { recordOf } from "../data/record.ts";
import { lastPlace } from "../rules/record/record.ts";

// An import keeps ids, so what it brings has the UUIDs that old cards name, and none of its answers to them.

interface TokenSource {
  _id?: string | null;
  actorId?: string | null;
  actorLink?: boolean;
  delta?: { system?: object | null } | null;
}

function lastCardAt(): number {
  return game.messages.contents.reduce((latest, { _stats }) => Math.max(latest, _stats.createdTime ?? 0), 0);
}

function uuidOf(scene: Scene.Implementation, { _id, actorId }: TokenSource): string {
  return `Scene.${scene.id}.Token.${_id}.Actor.${actorId}`;
}

function keepsRecord({ actorId, actorLink }: TokenSource): boolean {
  return !actorLink && "horizon" in (game.actors.get(actorId ?? "")?.system ?? {});
}

function store(token: TokenSource, fields: object): void {
  token.delta = { ...token.delta, system: foundry.utils.mergeObject(token.delta?.system ?? {}, fields) };
}

function closeCards(scene: Scene.Implementation, token: TokenSource, sentAt: number): void {
  const { horizon } = recordOf({ uuid: uuidOf(scene, token), system: token.delta?.system ?? {} });
  store(token, { horizon: { ...horizon, sentAt, open: [] } });
}

/** No card that is older than an actor waits for it. */
export function closeEarlierCards(actor: Actor.Implementation): void {
  const sentAt = actor.id && !actor.pack && "horizon" in actor.system && lastCardAt();
  if (!sentAt) return;
  const horizon = { ...recordOf(actor).horizon, sentAt, open: [] };
  actor.updateSource({ system: { horizon } });
}

/** The same for the unlinked tokens of a new scene. */
export function closeTokensEarlierCards(scene: Scene.Implementation): void {
  const sentAt = scene.id && !scene.pack && lastCardAt();
  if (!sentAt) return;
  const { tokens } = scene.toObject();
  for (const token of tokens.filter(keepsRecord)) closeCards(scene, token, sentAt);
  scene.updateSource({ tokens }, {});
}

/** When an import replaces a scene's tokens, those that it still has keep their records, as a restored actor does. */
export function keepTokenRecords(scene: Scene.Implementation, changed: object, options: { recursive?: boolean }): void {
  const { getProperty, deepClone } = foundry.utils;
  const { tokens } = changed as { tokens?: TokenSource[] };
  if (options.recursive !== false || scene.pack || !Array.isArray(tokens)) return;
  const sentAt = lastCardAt();
  for (const token of tokens.filter(keepsRecord)) {
    const present = scene.tokens.get(token._id ?? "")?._source;
    if (!present) {
      if (sentAt) closeCards(scene, token, sentAt);
      continue;
    }
    const { record, horizon } = recordOf({ uuid: uuidOf(scene, token), system: present.delta?.system ?? {} });
    const kept = { record: deepClone(record), horizon: { ...horizon, sealed: lastPlace(record) } };
    if (record.length || horizon.sentAt) store(token, kept);
    const made = getProperty(present, "delta.system.fighting.made");
    if (made) store(token, { fighting: { made } });
  }
}
