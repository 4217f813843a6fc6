import { mkdir } from "node:fs/promises";
import { ClassicLevel } from "classic-level";
import type { Data } from "../common/loose.ts";

/** A top-level document to store whole, or with no `source` to remove. */
export interface Change {
  shelf: string;
  id: string;
  source?: Data;
}

/** Named shelves of documents, held in memory and written through to LevelDB. */
export class Store {
  readonly #database: ClassicLevel<string, Data>;
  readonly #shelves = new Map<string, Map<string, Data>>();
  readonly #positions = new Map<string, number>();
  #lastPosition = 0;

  private constructor(database: ClassicLevel<string, Data>) {
    this.#database = database;
  }

  static async open(directory: string): Promise<Store> {
    await mkdir(directory, { recursive: true });
    const database = new ClassicLevel<string, Data>(directory, { valueEncoding: "json" });
    try {
      await database.open();
    } catch (error) {
      const cause = (error as { cause?: NodeJS.ErrnoException }).cause;
      const reason = cause?.code === "LEVEL_LOCKED" ? "another practice table is using it" : cause?.message;
      throw new Error(`Cannot open the world in ${directory}: ${reason}`, { cause: error });
    }
    const store = new Store(database);
    const records = (await database.values().all()).sort((a, b) => a.position - b.position);
    for (const { shelf, id, source, position } of records) {
      store.shelf(shelf).set(id, source);
      store.#positions.set(`${shelf}!${id}`, (store.#lastPosition = position));
    }
    return store;
  }

  shelf(name: string): Map<string, Data> {
    if (!this.#shelves.has(name)) this.#shelves.set(name, new Map());
    return this.#shelves.get(name)!;
  }

  /** One batch, so that a crash keeps all of the changes or none. */
  async commit(changes: Change[]): Promise<void> {
    await this.#database.batch(
      changes.map((change) => {
        const key = `${change.shelf}!${change.id}`;
        if (!change.source) return { type: "del", key };
        if (!this.#positions.has(key)) this.#positions.set(key, ++this.#lastPosition);
        return { type: "put", key, value: { ...change, position: this.#positions.get(key) } };
      }),
    );
    for (const { shelf, id, source } of changes) {
      if (source) this.shelf(shelf).set(id, source);
      else this.shelf(shelf).delete(id);
    }
  }

  close(): Promise<void> {
    return this.#database.close();
  }
}
