import { SYSTEM_ID } from "../../foundry/system.ts";
import { notify } from "../../foundry/text.ts";
import { keepsRestByDefault, type OpenTable, openTable, withRows } from "../../queries/tables/tables.ts";
import type { Row } from "../../rules/table.ts";
import { changesBetween } from "../../rules/tables/changes.ts";
import type { DecimalMark } from "../../rules/tables/numerals.ts";
import { readTable } from "../../rules/tables/read.ts";
import { groupTables } from "../../settings/group-tables.ts";
import { requireGM } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { saveList } from "./save-list.ts";

export { exportTable } from "../../queries/tables/tables.ts";

/** The world keeps only what differs from ours, so that our corrections to the rest still reach it. */
async function saveRuleTable({ layout, shipped }: OpenTable, rows: readonly Row[] | null): Promise<void> {
  const ours = shipped.map(([row]) => row);
  const changes = changesBetween(layout, ours, rows ?? ours);
  const { [layout.id]: _, ...tables } = groupTables();
  if (rows && changes.length)
    tables[layout.id] = layout.fixedRows ? changes.flatMap(({ after }) => (after ? [after] : [])) : rows;
  await game.settings.set(SYSTEM_ID, "tables", tables);
}

/** `change` is given the table as the saves before this one left it. Null rows put ours back. */
export function changeTable(id: string, change: (table: OpenTable) => readonly Row[] | null): Promise<void> {
  return inTurn("tables", async () => {
    requireGM();
    const table = await openTable(id);
    const rows = change(table);
    await (table.shelf ? saveList(id, rows) : saveRuleTable(table, rows));
  });
}

export function importTable(
  id: string,
  text: string,
  options: { keepRest?: boolean; decimal?: DecimalMark } = {},
): Promise<void> {
  return changeTable(id, (table) => {
    const { keepRest = keepsRestByDefault(table.layout), decimal } = options;
    const { rows, warnings } = withRows(table, readTable(table.layout, text, decimal).rows, keepRest);
    for (const warning of warnings.slice(0, 5)) notify("info", warning);
    return rows;
  });
}

export function resetTable(id: string): Promise<void> {
  return changeTable(id, () => null);
}
