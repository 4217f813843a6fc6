import { SYSTEM_ID } from "../foundry/system.ts";

export type ModelledName = "Actor" | "Item" | "ChatMessage";
export type SystemData = Record<string, unknown>;

/**
 * One step from a format to the next. Its conversions edit `system` data in place, and meet all of it: old, new, and
 * the fragments in updates and token deltas. So each acts only on what it finds. See docs/data-format.md.
 */
export interface Migration extends Partial<Record<ModelledName, (system: SystemData, type: string) => void>> {
  /** For settings and flags. Two tabs may both run it. */
  world?(): Promise<unknown>;
}

/** The first leads from format 1 to format 2. */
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
  for (const migration of migrations) migration[documentName]?.(system, type);
  return system;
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
