import { convert, convertedItems, currentFormat, formatOf, type ItemSource, type SystemData } from "./format.ts";

/** Plain messages and a module's own types, which have a dot in their names, hold nothing of ours. */
export function isOld(source: object): boolean {
  const type = "type" in source ? String(source.type) : "";
  return type !== "base" && !type.includes(".") && formatOf(source) < currentFormat();
}

/** A token's delta has no model of its own, so it is read as it was stored. Its base actor gives its type. */
export function convertedDeltaSystem(token: TokenDocument.Implementation): SystemData | null {
  const { delta, actorId, actorLink } = token._source;
  const type = delta?.type ?? game.actors.get(actorId ?? "")?.type;
  if (actorLink || !delta?.system || !type) return null;
  const system = convert("Actor", type, structuredClone({ ...delta.system }));
  return JSON.stringify(system) === JSON.stringify(delta.system) ? null : system;
}

/** A delta holds a whole copy of each item that its token has changed, and a tombstone for each that it has lost. */
export function convertedDeltaItems(token: TokenDocument.Implementation, own: ItemSource[]): ItemSource[] {
  const { delta, actorId } = token._source;
  const base = game.actors.get(actorId ?? "");
  const isOwn = ({ _id }: ItemSource): boolean => own.some((item) => item._id === _id);
  const inherited = ((base?.toObject().items ?? []) as ItemSource[]).filter((item) => !isOwn(item));
  const items = convertedItems(delta?.type ?? base?.type ?? "", { ...delta?.system }, [...inherited, ...own]);
  const lost = inherited.filter(({ _id }) => !items.some((item) => item._id === _id));
  return [...items.filter((item) => !inherited.includes(item)), ...lost.map(({ _id }) => ({ _id, _tombstone: true }))];
}
