import { convert, currentFormat, formatOf, type SystemData } from "./format.ts";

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
