import { bandEnd, NO_END, type Row } from "../table.ts";
import { withPlainMinus } from "./numerals.ts";

const CLOSED = /^([+-]?\d+) ?(?:-|to|\.\.) ?([+-]?\d+)$/i;
const OPEN = /^([+-]?\d+) ?(?:\+|(?:or|and) (?:more|up|over|above))$|^(?:≥|>=) ?([+-]?\d+)$/i;

/** A first cell such as `10-14` or `30+`. */
export function readBand(text: string): { from: string; to: number } | null {
  const plain = withPlainMinus(text);
  const [, from, to] = CLOSED.exec(plain) ?? [];
  if (from) return Number(to) >= Number(from) ? { from, to: Math.min(NO_END, Number(to)) } : null;
  const open = OPEN.exec(plain);
  return open && { from: open[1] ?? open[2] ?? "", to: NO_END };
}

/** With a dash that no spreadsheet takes for part of a date. */
export function writeBand(from: number, to: number): string {
  return to === NO_END ? `${from}+` : `${from}–${to}`;
}

/** A row's figures over other values. A band of one value has no `to`. */
export function spanning({ to: _, ...row }: Row, key: string, from: number, to: number): Row {
  return { ...row, [key]: from, ...(to > from && { to }) };
}

/** What is left of sorted rows when another takes over its values. Those after a band keep the figures that they had. */
export function outside(taken: Row, rows: readonly Row[], key: string): Row[] {
  const [from, to] = [Number(taken[key]), bandEnd(taken, key)];
  return rows.flatMap((row, at): Row[] => {
    const [start, end] = [Number(row[key]), bandEnd(row, key)];
    const next = rows[at + 1];
    const reach = to > from && next ? Math.max(end, Number(next[key]) - 1) : end;
    if (start > to || reach < from) return [row];
    return [
      ...(start < from ? [spanning(row, key, start, Math.min(end, from - 1))] : []),
      ...(reach > to ? [spanning(row, key, to + 1, end)] : []),
    ];
  });
}
