const PAGE_ROWS = 60;

export interface Page<T> {
  items: T[];
  /** Counted from 0, and never past the last. */
  page: number;
  offset: number;
  from: number;
  to: number;
  total: number;
  hasPrevious: boolean;
  hasNext: boolean;
  isPaged: boolean;
}

/** Only one page is ever drawn, so a list of thousands is as quick as a short one. */
export function pageOf<T>(all: readonly T[], wanted: number): Page<T> {
  const total = all.length;
  const page = Math.max(0, Math.min(wanted, Math.ceil(total / PAGE_ROWS) - 1));
  const offset = page * PAGE_ROWS;
  const items = all.slice(offset, offset + PAGE_ROWS);
  const to = offset + items.length;
  return {
    items,
    page,
    offset,
    from: Math.min(offset + 1, total),
    to,
    total,
    hasPrevious: page > 0,
    hasNext: to < total,
    isPaged: total > PAGE_ROWS,
  };
}
