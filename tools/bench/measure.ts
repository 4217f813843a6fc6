/** One line of the benchmark's table. */
export interface Row {
  what: string;
  figure: number;
  unit: string;
  /** The figure may be no more, or no less, than this. */
  target: { atMost: number } | { atLeast: number };
  detail: string;
}

export function holds({ figure, target }: Row): boolean {
  return "atMost" in target ? figure <= target.atMost : figure >= target.atLeast;
}

export function rounded(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en");
}

/** A row for how many times `to` is `from`. */
export function ratio(what: string, from: number, to: number, unit: string, atMost: number): Row {
  return {
    what,
    figure: to / from,
    unit: "×",
    target: { atMost },
    detail: `${rounded(from)} to ${rounded(to)} ${unit}`,
  };
}

/** The least processor time of several tries, so that neither a busy machine nor the compiler counts against it. */
export function milliseconds(work: () => unknown, tries = 7): number {
  const times = Array.from({ length: tries }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

function bytesInUse(): number {
  if (!globalThis.gc) throw new Error("Memory can be measured only under --expose-gc.");
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The memory that what `make` returns holds on to, averaged over enough copies to drown the collector's noise. */
export function kilobytesHeldBy(make: () => unknown, copies = 20): number {
  const before = bytesInUse();
  const held = Array.from({ length: copies }, make);
  return (bytesInUse() - before) / held.length / 1000;
}
