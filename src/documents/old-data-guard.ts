import { formatOf } from "../data/format.ts";
import { convertedDeltaSystem, isOld } from "../data/old-data.ts";
import { refuse } from "./format-guard.ts";

function admitEdit({ _source, parent }: { _source: object; parent: unknown }): boolean {
  const waits = isOld(_source) || (parent instanceof TokenDocument && convertedDeltaSystem(parent));
  return !waits || refuse("unconverted", formatOf(_source));
}

/** An edit saved beside an old field would be overwritten when that field is next converted. */
export function guardOldData(): void {
  for (const hook of ["preUpdateActor", "preUpdateItem", "preUpdateChatMessage"] as const) Hooks.on(hook, admitEdit);
}
