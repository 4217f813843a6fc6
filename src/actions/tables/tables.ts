import { listedWares, type PackItem, waresInPlay } from "../../queries/gear/wares.ts";
import { groupTables } from "../../settings/group-tables.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { EQUIPMENT_LISTS, type EquipmentList, type ListColumn, rowOfItem } from "../../rules/tables/lists.ts";
import { type Evidence, type Row, type RuleTable, ruleTables, type Tagged } from "../../rules/table.ts";
import { merged, sourcesIn } from "../../rules/tables/changes.ts";
import { identityOf, type Layout, layoutOf, type Shape } from "../../rules/tables/layout.ts";
import type { DecimalMark } from "../../rules/tables/numerals.ts";
import { readTable } from "../../rules/tables/read.ts";
import { writeTable } from "../../rules/tables/write.ts";
import { t } from "../../foundry/text.ts";
import { saveEquipmentList } from "./equipment-lists.ts";
import { saveRuleTable } from "./rule-tables.ts";

/** A rule table or an equipment list as it stands, and the ways to change it. */
export interface OpenTable {
  layout: Layout;
  isEquipment: boolean;
  rows: readonly Row[];
  shipped: readonly Tagged<Row>[];
  /** Whether there is anything to reset. */
  changed: boolean;
  save(rows: readonly Row[]): Promise<void>;
  reset(): Promise<void>;
}

export function worded(shape: Shape): Layout {
  return layoutOf(shape, (key) => (game.i18n.has(key) ? game.i18n.localize(key) : undefined));
}

function openRuleTable(table: RuleTable): OpenTable {
  const layout = worded(table);
  const { rows, shipped } = table;
  const save = (next: readonly Row[]): Promise<void> => saveRuleTable(table, layout, next);
  const reset = (): Promise<void> => save(shipped.map(([row]) => row));
  return { layout, isEquipment: false, rows, shipped, changed: table.id in groupTables(), save, reset };
}

function tagOf({ stated }: EquipmentList, ware: PackItem, { kind, figure }: ListColumn): Evidence | undefined {
  if (!stated) return figure && ware.figures.evidence?.[figure];
  if (kind === "text") return undefined;
  return stated.includes(ware.name) ? "stated" : "estimated";
}

async function openList(list: EquipmentList): Promise<OpenTable> {
  const wares = await listedWares(list.kind);
  const rowOf = ({ name, figures }: PackItem): Row => rowOfItem(list, name, figures);
  const shipped = wares
    .filter(({ origin }) => origin === "shipped")
    .map((ware): Tagged<Row> => {
      const tags = Object.entries(list.columns).map(([key, column]) => [key, tagOf(list, ware, column)]);
      return [rowOf(ware), Object.fromEntries(tags)];
    });
  const inPlay = waresInPlay(wares);
  return {
    layout: worded(list),
    isEquipment: true,
    rows: [...new Map(inPlay.map((ware) => [identityOf(ware.name), rowOf(ware)])).values()],
    shipped,
    changed: inPlay.length !== shipped.length || inPlay.some(({ origin }) => origin === "group"),
    save: (rows) => saveEquipmentList(list, rows),
    reset: () =>
      saveEquipmentList(
        list,
        shipped.map(([row]) => row),
        true,
      ),
  };
}

export async function openTable(id: string): Promise<OpenTable> {
  const shapes = [...EQUIPMENT_LISTS, ...ruleTables.values()];
  requireOneOf(
    "table",
    id,
    shapes.map((shape) => shape.id),
  );
  const shape = shapes.find((each) => each.id === id) as EquipmentList | RuleTable;
  return "kind" in shape ? openList(shape) : openRuleTable(shape);
}

/** Steps of ours left among a group's own would make a table that is neither, so only named rows stay. */
export function keepsRestByDefault({ fields: [key] }: Layout): boolean {
  return key.kind === "text";
}

export async function importTable(
  id: string,
  text: string,
  options: { keepRest?: boolean; decimal?: DecimalMark } = {},
): Promise<void> {
  const { layout, rows, save } = await openTable(id);
  const { keepRest = keepsRestByDefault(layout), decimal } = options;
  await save(merged(layout, rows, readTable(layout, text, decimal).rows, keepRest));
}

export async function resetTable(id: string): Promise<void> {
  await (await openTable(id)).reset();
}

export async function exportTable(id: string): Promise<string> {
  const { layout, rows, shipped } = await openTable(id);
  const sourceOf = sourcesIn(layout, shipped);
  return writeTable(layout, rows, (row) => {
    const tagged = layout.fields.flatMap(({ key, label }) => {
      const source = sourceOf(row, key);
      return source ? [{ label, tag: t(`SAGA.Evidence.${source}`) }] : [];
    });
    const alike = tagged.every(({ tag }) => tag === tagged[0]?.tag);
    return alike ? (tagged[0]?.tag ?? "") : tagged.map(({ label, tag }) => `${label} ${tag}`).join(" / ");
  });
}
