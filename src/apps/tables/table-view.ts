import type { OpenTable } from "../../actions/tables.ts";
import { t } from "../../platform/text.ts";
import type { Row } from "../../rules/table.ts";
import { type RowChange, sourcesIn } from "../../rules/tables/changes.ts";
import { cellOf, type Field, type Layout } from "../../rules/tables/layout.ts";

/** In full, where `numeral` would round a price of 0.005 gp. */
function shown(layout: Layout, row: Row | undefined, field: Field): string {
  const value = row ? cellOf(layout, row, field) : "";
  return typeof value === "number" ? String(value).replace("-", "−") : value;
}

export function taggedRows({ layout, shipped }: OpenTable, rows: readonly Row[]): object[] {
  const sourceOf = sourcesIn(layout, shipped);
  return rows.map((row) => ({
    cells: layout.fields.map((field) => {
      const source = sourceOf(row, field.key);
      return { text: shown(layout, row, field), source, tag: source && t(`SAGA.Evidence.${source}`) };
    }),
  }));
}

export function kindOfChange({ before, after }: RowChange): "changed" | "added" | "removed" {
  if (before && after) return "changed";
  return after ? "added" : "removed";
}

export function changedRows(layout: Layout, changes: readonly RowChange[]): object[] {
  return changes.map((change) => {
    const cells = layout.fields.map((field) => {
      const [was, text] = [shown(layout, change.before, field), shown(layout, change.after, field)];
      return { text, was: was === text ? "" : was, same: was === text };
    });
    return { cells, kind: t(`SAGA.TableEditor.${kindOfChange(change)}`) };
  });
}
