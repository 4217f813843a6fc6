import { type Details, Refusal } from "../refusal.ts";
import type { Row } from "../table.ts";
import { requireRowCount } from "./grid.ts";
import type { Heading } from "./header.ts";
import { type Field, folded, identityOf, type Layout, trimmed } from "./layout.ts";
import { type DecimalMark, marksShown, type Numeral, readNumeral, withPlainMinus } from "./numerals.ts";
import { scaled, unitFactor } from "./units.ts";

const MAX_CELL_LENGTH = 200;
const MAX_FIGURE = 1_000_000_000;
const NOTHING = /^([-−–—]*|n\/a)$/i;
/** A band of a stepped table, such as `10-14` or `30+`, begins at its first number. */
const BAND = /^([+-]?\d+) ?(?:(?:-|to) ?([+-]?\d+)|\+|or more)$/i;

export interface Cell extends Heading {
  text: string;
}

/** One row of the table, wherever on the page its cells stood. */
export interface Entry {
  row: number;
  cells: Cell[];
}

export interface Marks {
  /** What the user says the decimal mark is. */
  decimal?: DecimalMark;
  /** Whether `1.125` is known to be a fraction, as it is in the editor and in a file cut by commas. */
  trustPoints?: boolean;
}

export function refusalAt(row: number, { index, field }: Heading, cause: string, details: Details = {}): Refusal {
  const reason = Refusal.wording(`SAGA.Import.${cause}`, details);
  return new Refusal("SAGA.Import.at", { row, column: index + 1, heading: field.label, reason });
}

export function numeralIn({ text, field }: Cell, { fields }: Layout): Numeral | null {
  if (field.kind === "text" || text.length > MAX_CELL_LENGTH) return null;
  const band = field === fields[0] ? BAND.exec(withPlainMinus(text)) : null;
  return readNumeral(band?.[1] && Number(band[2] ?? Infinity) >= Number(band[1]) ? band[1] : text);
}

function readNumber(layout: Layout, row: number, cell: Cell, { decimal, trustPoints }: Marks): number {
  const { text, field } = cell;
  const numeral = numeralIn(cell, layout);
  if (!numeral) throw refusalAt(row, cell, "notNumber", { text });
  const unit = numeral.unit || cell.unit;
  const factor = unit ? unitFactor(unit, field.unit) : 1;
  if (factor === null)
    throw refusalAt(row, cell, field.unit ? "unit" : "notNumber", { text, unit, wanted: field.unit ?? "" });

  const { point = numeral.comma ?? NaN, comma = point } = numeral;
  const mark = decimal ?? (trustPoints && text.includes(".") ? "point" : undefined);
  if (point !== comma && !mark) {
    const [small, large] = [point, comma].sort((a, b) => Math.abs(a) - Math.abs(b)).map(String);
    throw refusalAt(row, cell, "ambiguous", { text, small: small ?? "", large: large ?? "" });
  }
  const value = scaled(mark === "comma" ? comma : point, factor);
  const { min = -MAX_FIGURE, max = MAX_FIGURE } = field;
  if (!(value >= min && value <= max)) throw refusalAt(row, cell, "range", { text, min, max });
  if (field.kind === "integer" && !Number.isInteger(value)) throw refusalAt(row, cell, "fraction", { text });
  return value;
}

/** The rules' own name for a row, however it was written. */
function knownName({ rowLabels }: Layout, text: string): string | undefined {
  const names = [...rowLabels];
  const exact = names.find((words) => words.map(identityOf).includes(identityOf(text)));
  return (exact ?? names.find((words) => folded(text) && words.map(folded).includes(folded(text))))?.[0];
}

function readText(layout: Layout, { text, field }: Cell): string {
  // An export puts an apostrophe before whatever a spreadsheet would take for a formula.
  const plain = text.replace(/(^|;)'(?=['" ]*[=+\-@])/g, "$1");
  if (field.tidy) return field.tidy(withPlainMinus(plain));
  return field === layout.fields[0] ? (knownName(layout, plain) ?? plain) : plain.replaceAll("−", "-");
}

/** Gives the place to a refusal from a table's own checks, which know only the column's key. */
function located<T>({ row, cells }: Entry, key: string | null, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const cell = cells.find(({ field }) => field.key === (key ?? error.details.column)) ?? cells[0];
    throw cell ? refusalAt(row, cell, "because", { reason: error.message }) : error;
  }
}

function readEntry(layout: Layout, entry: Entry, marks: Marks): Row {
  const blanks = layout.fields.filter(({ kind, optional }) => kind === "text" && optional && layout.rowLabels.size);
  const values = new Map<Field, string | number>(blanks.map((field) => [field, ""]));
  for (const cell of entry.cells) {
    const { text, field } = cell;
    if (text.length > MAX_CELL_LENGTH) throw refusalAt(entry.row, cell, "long", { limit: MAX_CELL_LENGTH });
    if (NOTHING.test(text)) {
      if (!field.optional) throw refusalAt(entry.row, cell, "blank");
    } else if (field.kind !== "text") values.set(field, readNumber(layout, entry.row, cell, marks));
    else
      values.set(
        field,
        located(entry, field.key, () => readText(layout, cell)),
      );
  }
  const row: Row = {};
  for (const field of layout.fields) if (values.has(field)) row[field.key] = values.get(field) ?? "";
  located(entry, null, () => layout.check?.(row));
  return row;
}

/** In a column of whole numbers, `1,200` gives the mark away too. */
export function marksIn(layout: Layout, entries: readonly Entry[]): DecimalMark[] {
  const whole = (value?: number): number | undefined => (Number.isInteger(value) ? value : undefined);
  const possible = (cell: Cell): Numeral | null => {
    const numeral = numeralIn(cell, layout);
    if (!numeral || cell.field.kind !== "integer" || cell.unit || numeral.unit) return numeral;
    return { ...numeral, point: whole(numeral.point), comma: whole(numeral.comma) };
  };
  return marksShown(entries.flatMap(({ cells }) => cells.map(possible)));
}

export function readEntries(layout: Layout, entries: readonly Entry[], marks: Marks): Row[] {
  requireRowCount(entries.length);
  if (!entries.length) throw new Refusal("SAGA.Import.noRows");
  const [key] = layout.fields;
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const row = readEntry(layout, entry, marks);
    const cell = entry.cells.find(({ field }) => field === key) ?? { field: key, index: 0, unit: "", text: "" };
    const { text } = cell;
    if (layout.fixedRows && !layout.rowLabels.has(String(row[key.key]))) {
      throw refusalAt(entry.row, cell, "unknownRow", { text, names: [...layout.rowLabels.values()].join("; ") });
    }
    const first = seen.get(identityOf(row[key.key]));
    if (first) throw refusalAt(entry.row, cell, "twice", { text, first });
    seen.set(identityOf(row[key.key]), entry.row);
    return row;
  });
}

/** Rows typed into the editor, each cell in its column's place. Empty rows are skipped. */
export function readTyped(layout: Layout, typed: readonly (readonly string[])[]): Row[] {
  const entries = typed.map((texts, at) => ({
    row: at + 1,
    cells: layout.fields.map((field, index) => ({ field, index, unit: "", text: trimmed(texts[index] ?? "") })),
  }));
  const filled = entries.filter(({ cells }) => cells.some(({ text }) => text));
  return readEntries(layout, filled, { trustPoints: true });
}
