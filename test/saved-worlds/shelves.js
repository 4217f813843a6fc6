import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WORLD_COLLECTIONS } from "../../tools/table/common/hierarchy.ts";
import { Store } from "../../tools/table/server/store.ts";

export const FOLDER = new URL(".", import.meta.url);

/** Each is `{ release, format, stored, seen }`, by the name of its file. */
export const savedWorlds = new Map(
  readdirSync(FOLDER)
    .filter((file) => file.endsWith(".json"))
    .map((file) => [file, JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"))]),
);

async function withStore(dataDir, use) {
  const store = await Store.open(join(dataDir, "world"));
  try {
    const names = [...Object.keys(WORLD_COLLECTIONS), "Compendium", ...store.shelf("Compendium").keys()];
    return await use(store, names);
  } finally {
    await store.close();
  }
}

/** A stopped table's documents as they are on disk: by kind, and those of a compendium by its id. */
export function readShelves(dataDir) {
  return withStore(dataDir, (store, names) =>
    Object.fromEntries(names.map((name) => [name, [...store.shelf(name).values()]])),
  );
}

export function writeShelves(dataDir, shelves) {
  return withStore(dataDir, async (store, names) => {
    await store.commit(names.flatMap((shelf) => [...store.shelf(shelf).keys()].map((id) => ({ shelf, id }))));
    await store.commit(
      Object.entries(shelves).flatMap(([shelf, all]) =>
        all.map((source) => ({ shelf, id: source._id ?? source.id, source })),
      ),
    );
  });
}
