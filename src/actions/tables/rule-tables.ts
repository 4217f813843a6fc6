import { groupTables } from "../../settings/group-tables.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { Row, RuleTable } from "../../rules/table.ts";
import { changesBetween } from "../../rules/tables/changes.ts";
import type { Layout } from "../../rules/tables/layout.ts";
import { requireGM } from "../permission.ts";
import { inTurn } from "../queue.ts";

/** The world keeps only what differs from ours, so that our corrections to the rest still reach it. */
export function saveRuleTable(table: RuleTable, layout: Layout, rows: readonly Row[]): Promise<void> {
  return inTurn("tables", async () => {
    requireGM();
    const ours = table.shipped.map(([row]) => row);
    const changes = changesBetween(layout, ours, rows);
    const { [table.id]: _, ...tables } = groupTables();
    if (changes.length)
      tables[table.id] = table.fixedRows ? changes.flatMap(({ after }) => (after ? [after] : [])) : rows;
    await game.settings.set(SYSTEM_ID, "tables", tables);
  });
}
