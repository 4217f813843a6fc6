import type { Loose } from "../../common/loose.ts";

/** A Map that iterates over its values. */
export class Collection<T = Loose> extends Map<string, T> {
  [Symbol.iterator](): Loose {
    return this.values();
  }

  get contents(): T[] {
    return [...this.values()];
  }

  get(key: string, { strict = false } = {}): T | undefined {
    if (strict && !this.has(key)) throw new Error(`"${key}" does not exist in the collection`);
    return super.get(key);
  }

  getName(name: string): T | undefined {
    return this.find((entry: Loose) => entry.name === name);
  }

  find(test: (entry: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (entry: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (total: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: Loose): void {
    for (const entry of this.values()) visit(entry);
  }

  toJSON(): unknown[] {
    return this.map((entry: Loose) => entry.toJSON?.() ?? entry);
  }
}
