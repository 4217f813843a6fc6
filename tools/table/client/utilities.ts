import { CONST } from "../common/constants.ts";
import type { Data, Loose } from "../common/loose.ts";

export function debounce(callback: (...args: Loose[]) => unknown, delayMs: number): (...args: Loose[]) => void {
  let timer: number;
  return (...args) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback(...args), delayMs);
  };
}

/** The updates that put `source` just before or after `target` among its siblings. */
export function performIntegerSort(
  source: Loose,
  { target, siblings = [], sortKey = "sort", sortBefore }: Data = {},
): Data[] {
  const ordered: Loose[] = siblings.toSorted((a: Loose, b: Loose) => a[sortKey] - b[sortKey]);
  sortBefore ??= (source[sortKey] || 0) > (target?.[sortKey] || 0);
  const index = ordered.includes(target) ? ordered.indexOf(target) + (sortBefore ? 0 : 1) : ordered.length;
  const [below, above] = [ordered[index - 1]?.[sortKey], ordered[index]?.[sortKey]];
  const step = CONST.SORT_INTEGER_DENSITY;
  const place = (document: Loose, sort: number): Data => ({ target: document, update: { [sortKey]: sort } });
  if (above === undefined) return [place(source, (below ?? 0) + step)];
  if (below === undefined) return [place(source, above - step)];
  if (above - below > 1) return [place(source, Math.round((above + below) / 2))];
  return ordered.toSpliced(index, 0, source).map((document, position) => place(document, (position + 1) * step));
}

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 100);
}
