import { CONST } from "../common/constants.ts";
import type { Data, Loose } from "../common/loose.ts";

export function debounce(callback: (...args: Loose[]) => unknown, delayMs: number): (...args: Loose[]) => void {
  let timer: number;
  return (...args) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback(...args), delayMs);
  };
}

export function getRoute(path: string): string {
  return new URL(path.replace(/^\/+/, ""), location.href).pathname;
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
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

/** Runs at most `max` tasks at a time, in the order that they were added. */
export class Semaphore {
  readonly #waiting: (() => void)[] = [];
  #free: number;

  constructor(max = 1) {
    this.#free = max;
  }

  async add<T>(task: (...args: Loose[]) => T, ...args: unknown[]): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((start) => this.#waiting.push(start));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#free++;
    }
  }
}

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 100);
}

export function readTextFromFile(file: File): Promise<string> {
  return file.text();
}
