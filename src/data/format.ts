import { SYSTEM_ID } from "../foundry/system.ts";

export type ModelledName = "Actor" | "Item" | "ChatMessage";
export type SystemData = Record<string, unknown>;

/**
 * What one subject changes between a format and the next. Each function edits data in place, and meets all of it: old,
 * new, and the fragments in updates and token deltas. So it acts only on what it finds. See docs/data-format.md.
 */
export interface Conversion extends Partial<Record<ModelledName, (system: SystemData, type: string) => void>> {
  /** For what needs an item's name. It meets only whole items of an older format. */
  namedItem?(source: { name: string; type: string; system: SystemData }): void;
  /** For an actor's fields that become items. It runs before `Actor`, and returns the items that the actor then has. */
  ownedItems?(actor: { type: string; system: SystemData; items: ItemSource[] }): ItemSource[];
}

export interface ItemSource extends Record<string, unknown> {
  _id?: string | null;
}

/** One step from a format to the next. */
export interface Migration {
  conversions: Conversion[];
  /** For what reads other documents or writes settings, once every document is converted. It may run twice. */
  world?(): Promise<unknown>;
}

/** The first leads from format 1 to format 2. They are listed at start-up, before any document is read. */
export const migrations: Migration[] = [];

export const FORMAT_FLAG = `flags.${SYSTEM_ID}.format`;

export function currentFormat(): number {
  return 1 + migrations.length;
}

/** The format in which a document was last saved whole. Reading converts its data and leaves this as it is. */
export function formatOf(source: object): number {
  return Number(foundry.utils.getProperty(source, FORMAT_FLAG) ?? 1);
}

export function stamp<Source extends object>(source: Source): Source {
  foundry.utils.setProperty(source, FORMAT_FLAG, currentFormat());
  return source;
}

export function convert(documentName: ModelledName, type: string, system: SystemData): SystemData {
  for (const { conversions } of migrations) for (const each of conversions) each[documentName]?.(system, type);
  return system;
}

/** An update may hold a name and a part of `system`. Only a whole item has its list of effects too. */
export function convertNamedItem(source: Record<string, unknown>): void {
  const { name, type, system, effects } = source;
  if (typeof name !== "string" || typeof type !== "string" || !system || !Array.isArray(effects)) return;
  for (const { conversions } of migrations.slice(formatOf(source) - 1))
    for (const each of conversions) each.namedItem?.({ name, type, system: system as SystemData });
}

/** It edits no item in place, so whatever has changed is a new object. */
export function convertedItems(type: string, system: SystemData, items: ItemSource[]): ItemSource[] {
  return migrations
    .flatMap(({ conversions }) => conversions)
    .reduce((owned, each) => each.ownedItems?.({ type, system, items: owned }) ?? owned, items);
}

/** For an actor's whole source. A mere update has no name, or else none of the old fields. */
export function convertOwnedItems(source: Record<string, unknown>): void {
  const { name, type, system, items = [] } = source;
  if (!name || typeof type !== "string" || !system || !Array.isArray(items)) return;
  const converted = convertedItems(type, system as SystemData, items);
  if (converted !== items) source.items = converted;
}

/** Foundry drops the fields that a model does not know as it reads, so they must be converted before that. */
export function convertOnReading(documentName: ModelledName, model: Model): void {
  const inherited = model.migrateData.bind(model);
  model.migrateData = (system, ...rest) => inherited(convert(documentName, model.type, system), ...rest);
}

export interface Model {
  type: string;
  migrateData(system: SystemData, ...rest: never[]): object;
}
