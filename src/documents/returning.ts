import { accountOf, ACCOUNTS, accountPath, storedAccount } from "../data/account.ts";
import { recordOf } from "../data/record.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { lastPlace } from "../rules/record/record.ts";
import { clock } from "../settings/clock.ts";

// An import keeps ids, so what it brings has the UUIDs that old cards name, and none of its answers to them.

interface TokenSource {
  _id?: string | null;
  actorId?: string | null;
  actorLink?: boolean;
  flags?: object;
  delta?: { system?: object | null; flags?: object } | null;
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

/** Import Data, or an adventure's import. The conversion of a world also replaces data, but leaves the name out. */
export function isImport(changed: object, { recursive }: { recursive?: boolean }): boolean {
  return recursive === false && "name" in changed && "flags" in changed;
}

/** An import seals this many more writes than it has seen, since some may be on their way to the server. */
const WRITES_IN_FLIGHT = 1000;

/**
 * Makes an actor's data owe nothing and be owed nothing: it drops the unfinished actions and the account that a file
 * brings. The present account stays, sealed, so that what has been done already is not done again.
 */
export function sealAccount(data: object, uuid: string, present: Actor.Implementation | null | undefined): void {
  const { deepClone, getProperty, setProperty } = foundry.utils;
  const flags = Object(getProperty(data, `flags.${SYSTEM_ID}`));
  for (const key of ["accounts", "books", "intents"]) delete flags[key];
  if (!present) return;
  const { lines = {} } = deepClone(storedAccount(present));
  setProperty(data, accountPath({ uuid }), { lines, sealed: accountOf(present).last + WRITES_IN_FLIGHT });
}

/** A copy of an actor has none of its deals or unfinished actions. */
export function dropAccount(actor: Actor.Implementation): void {
  const { expandObject, getProperty } = foundry.utils;
  const paths = [ACCOUNTS, `flags.${SYSTEM_ID}.intents`].filter((path) => getProperty(actor._source, path));
  if (paths.length) actor.updateSource(expandObject(Object.fromEntries(paths.map((path) => [path, null]))));
}

/** An actor that is created again under its old id gets nothing back when a journey of the deleted one is undone. */
export function sealReturned(actor: Actor.Implementation): void {
  const spent = clock().passages.flatMap(({ toll }) => (toll ? [...toll.paid, ...toll.eaten] : []));
  const seals = spent.flatMap(({ uuid, sealed = 0 }) => (actor.id && uuid === actor.uuid ? sealed : []));
  if (seals.length)
    actor.updateSource(foundry.utils.expandObject({ [accountPath(actor)]: { sealed: Math.max(...seals) + 1 } }));
}

/** No card that is older than an actor waits for it. */
export function closeEarlierCards(actor: Actor.Implementation): void {
  const sentAt = actor.id && !actor.pack && "horizon" in actor.system && lastCardAt();
  if (!sentAt) return;
  const horizon = { ...recordOf(actor).horizon, sentAt, open: [] };
  actor.updateSource({ system: { horizon } });
}

/** On the token and not in its delta, which in v14 may be null, and cannot then be written in part. */
const RETURNED_FLAG = "flags.saga.returnedAt";

/** Cards sent up to this time were meant for an earlier token of the same id. */
export function returnedAt(token: TokenDocument.Implementation | null): number {
  return Number(foundry.utils.getProperty(token ?? {}, RETURNED_FLAG) ?? 0);
}

/** No card that is older than a scene waits for its unlinked tokens. */
export function closeTokensEarlierCards(scene: Scene.Implementation): void {
  const sentAt = scene.id && !scene.pack && lastCardAt();
  if (!sentAt) return;
  for (const token of scene.tokens) {
    if (keepsRecord(token._source)) token.updateSource(foundry.utils.expandObject({ [RETURNED_FLAG]: sentAt }));
  }
}

/** The delta of a token that is to replace `present`. If it has none it gets a whole one, with nothing changed. */
function deltaOf(token: TokenSource, present: TokenDocument.Implementation): NonNullable<TokenSource["delta"]> {
  const unchanged = { name: null, img: null, ownership: null, system: {}, items: [], effects: [], flags: {} };
  return (token.delta ??= { ...present.toObject().delta, ...unchanged });
}

function keepRecordOf(present: TokenDocument.Implementation, token: TokenSource, uuid: string): void {
  const { getProperty, deepClone, mergeObject } = foundry.utils;
  const { record, horizon } = recordOf({ uuid, system: present._source.delta?.system ?? {} });
  const made = getProperty(present._source, "delta.system.fighting.made");
  if (!record.length && !horizon.sentAt && !made) return;
  const kept = { record: deepClone(record), horizon: { ...horizon, sealed: lastPlace(record) } };
  const delta = deltaOf(token, present);
  delta.system = mergeObject(delta.system ?? {}, made ? { ...kept, fighting: { made } } : kept);
}

/** When an import replaces a scene's tokens, those that it still has keep their records, as a restored actor does. */
export function keepTokenRecords(scene: Scene.Implementation, changed: object, options: { recursive?: boolean }): void {
  const { getProperty, setProperty } = foundry.utils;
  const { tokens } = changed as { tokens?: TokenSource[] };
  if (options.recursive !== false || scene.pack || !Array.isArray(tokens)) return;
  const latest = lastCardAt();
  for (const token of tokens.filter(({ actorLink }) => !actorLink)) {
    const [present, uuid] = [scene.tokens.get(token._id ?? ""), uuidOf(scene, token)];
    if (present && !present.actorLink && getProperty(present._source, `delta.${ACCOUNTS}`))
      sealAccount(deltaOf(token, present), uuid, present.actor);
    else if (token.delta) sealAccount(token.delta, uuid, null);
    if (!keepsRecord(token)) continue;
    const sentAt = present ? returnedAt(present) : latest;
    if (sentAt) setProperty(token, RETURNED_FLAG, sentAt);
    if (present) keepRecordOf(present, token, uuid);
  }
}
