import { currentFormat, FORMAT_FLAG, formatOf, stamp } from "../data/format.ts";
import { convertedDeltaSystem, isOld } from "../data/old-data.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";
import { Refusal } from "../rules/refusal.ts";
import { worldFormat } from "../settings/world-format.ts";

/** Those that hold data of ours and carry its format. A scene holds it in its tokens. */
const STAMPED = ["Actor", "Item", "ChatMessage", "Scene"] as const;

interface Source {
  _id?: string | null;
  key?: string;
  items?: object[];
}

interface Guarded {
  documentName: string;
  _source: Source;
}

interface Unsaved {
  updateSource(changes: object, options: object): unknown;
}

type Reason = "newerWorld" | "newerDocument" | "unconverted";

let shown = 0;

/** One click may be many writes, and needs only one explanation. */
export function refuse(reason: Reason, format: number, permanent = false): false {
  if (permanent || Date.now() - shown > 1000)
    ui.notifications.error(t(`SAGA.Format.${reason}`, { format, known: currentFormat() }), {
      permanent,
      console: false,
    });
  shown = Date.now();
  return false;
}

/** For work of many writes, which should not begin in a world that a later release has saved. */
export function requireKnownWorld(): void {
  const [format, known] = [worldFormat(), currentFormat()];
  if (format > known) throw new Refusal("SAGA.Format.newerWorld", { format, known });
}

const withItems = (source: Source): object[] => [source, ...(Array.isArray(source.items) ? source.items : [])];

/** Nothing is written to a world that a later release has saved. */
export function admitWorld({ documentName, _source }: Guarded): boolean {
  const isOthers = documentName === "Setting" && !_source.key?.startsWith(`${SYSTEM_ID}.`);
  return isOthers || worldFormat() <= currentFormat() || refuse("newerWorld", worldFormat());
}

/** Reading has dropped whatever this release does not know, so to save a newer document would lose that. */
function admitData(source: Source): boolean {
  const format = withItems(source).reduce((newest, each) => Math.max(newest, formatOf(each)), 0);
  return format <= currentFormat() || refuse("newerDocument", format);
}

export function admitChange(document: Guarded): boolean {
  return admitWorld(document) && admitData(document._source);
}

/** Stamps what it admits with its format. */
export function admitNew(document: Guarded & Unsaved): boolean {
  if (!admitChange(document)) return false;
  if (!STAMPED.some((name) => name === document.documentName)) return true;
  const items: Iterable<Unsaved> = document instanceof Actor ? document.items : [];
  for (const each of [document, ...items]) each.updateSource(stamp({}), {});
  return true;
}

/**
 * Import Data skips the `preUpdate` hooks, so a document that can be imported calls this from its `_preUpdate`.
 * Foundry has by then read the file as a document, which converts older data, so only the stamps are behind.
 */
export function admitUpdate(document: Guarded, changes: object, { recursive }: { recursive?: boolean }): boolean {
  if (!admitChange(document) || !admitData(changes)) return false;
  if (foundry.utils.hasProperty(changes, recursive === false ? "flags" : FORMAT_FLAG)) stamp(changes);
  withItems(changes).slice(1).forEach(stamp);
  return true;
}

/** An edit saved beside an old field would be overwritten when that field is next converted. */
export function admitConverted({ _source, parent }: { _source: object; parent: unknown }): boolean {
  const waits = isOld(_source) || (parent instanceof TokenDocument && convertedDeltaSystem(parent));
  return !waits || refuse("unconverted", formatOf(_source));
}
