import type { Evidence, Row, Tagged } from "../table.ts";
import { identityOf, type Layout } from "./layout.ts";

/** Where a figure in play comes from. */
export type Source = Evidence | "own";

/** A row that is added has no `before`, and one that is removed no `after`. */
export interface RowChange {
  before?: Row;
  after?: Row;
}

/** The book's tables say `Ring` and `Medium` where an item is named in full. */
const NAME_ENDINGS = ["mail", "armor", "shield"];

function rowIdentity({ fields }: Layout, row: Row): string {
  return identityOf(row[fields[0].key]);
}

function byIdentity(layout: Layout, rows: readonly Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [rowIdentity(layout, row), row]));
}

function sameFigures({ fields }: Layout, a: Row, b: Row): boolean {
  return fields.every(({ key }) => (a[key] ?? "") === (b[key] ?? ""));
}

/** The table after new rows are put in. A known row keeps its name, and whatever cells the new one leaves out. */
export function merged(layout: Layout, current: readonly Row[], incoming: readonly Row[], keepRest: boolean): Row[] {
  const [{ key, kind }] = layout.fields;
  const known = byIdentity(layout, current);
  const named = byIdentity(layout, incoming);
  const rows = keepRest || layout.fixedRows ? new Map(known) : new Map<string, Row>();
  for (const [identity, row] of named) {
    const inFull = NAME_ENDINGS.map((ending) => `${identity} ${ending}`).filter((name) => known.has(name));
    const [only = identity] = known.has(identity) || inFull.length > 1 ? [] : inFull.filter((name) => !named.has(name));
    const before = known.get(only);
    rows.set(only, { ...before, ...row, [key]: before?.[key] ?? row[key] ?? "" });
  }
  const all = [...rows.values()];
  return kind === "text" ? all : all.sort((a, b) => Number(a[key]) - Number(b[key]));
}

export function changesBetween(layout: Layout, current: readonly Row[], next: readonly Row[]): RowChange[] {
  const [was, willBe] = [byIdentity(layout, current), byIdentity(layout, next)];
  const kept = [...willBe].map(([identity, after]) => ({ before: was.get(identity), after }));
  const removed = [...was].filter(([identity]) => !willBe.has(identity)).map(([, before]) => ({ before }));
  return [...kept.filter(({ before, after }) => !before || !sameFigures(layout, before, after)), ...removed];
}

/** A figure keeps its tag for as long as it is the one that we ship. */
export function sourcesIn(
  layout: Layout,
  shipped: readonly Tagged<Row>[],
): (row: Row, key: string) => Source | undefined {
  const ours = new Map(shipped.map((tagged) => [rowIdentity(layout, tagged[0]), tagged]));
  return (row, key) => {
    if (key === layout.fields[0].key || (row[key] ?? "") === "") return undefined;
    const [original, evidence] = ours.get(rowIdentity(layout, row)) ?? [];
    if (original?.[key] !== row[key]) return "own";
    return typeof evidence === "string" ? evidence : evidence?.[key];
  };
}
