import { goldPieces } from "./money.ts";
import { isUnburdened, type Trial } from "./trial.ts";
import type { Totals, Ware, WareKind } from "./ware.ts";

export const SORTS = ["name", "rating", "massKg", "dollars", "accuracy", "power", "armor", "burden"] as const;
export type Sort = (typeof SORTS)[number];

export interface Range {
  min: number | null;
  max: number | null;
}

export interface Query {
  words: string;
  kind: WareKind | null;
  gp: Range;
  massKg: Range;
  rating: Range;
  unburdened: boolean;
  sort: Sort;
  descending: boolean;
}

export interface Listed extends Ware {
  totals: Totals;
  /** From `searchable`. */
  words: string;
}

/** Without case or accents, so that `epee` finds an Épée. */
export function searchable(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replace(/−/g, "-").toLowerCase();
}

function within(value: number | null, { min, max }: Range): boolean {
  if (value === null) return min === null && max === null;
  // Twenty arrows of 0.04 kg must pass a limit of 0.8 kg.
  return value >= (min ?? -Infinity) - 1e-9 && value <= (max ?? Infinity) + 1e-9;
}

/** `wares` come in the order of their names, which settles ties. Without `trialOf`, no character is chosen. */
export function search<W extends Listed>(wares: readonly W[], query: Query, trialOf?: (ware: W) => Trial): W[] {
  const words = searchable(query.words).split(/\s+/);
  const found = wares.filter(
    (ware) =>
      (!query.kind || ware.kind === query.kind) &&
      words.every((word) => ware.words.includes(word)) &&
      within(goldPieces(ware.totals.dollars), query.gp) &&
      within(ware.totals.massKg, query.massKg) &&
      within(ware.totals.rating, query.rating) &&
      (!query.unburdened || !trialOf || isUnburdened(trialOf(ware))),
  );
  const { sort, descending } = query;
  if (sort === "name") return descending ? found.reverse() : found;
  const figure = (ware: W): number | null =>
    sort === "rating" || sort === "massKg" || sort === "dollars"
      ? ware.totals[sort]
      : (trialOf?.(ware)[sort].total ?? null);
  // What has no such figure comes last either way.
  const rank = (ware: W): number => (descending ? -1 : 1) * (figure(ware) ?? (descending ? -1e15 : 1e15));
  return found.sort((a, b) => rank(a) - rank(b));
}
