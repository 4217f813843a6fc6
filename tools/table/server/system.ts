import { cp, mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { WORLD_COLLECTIONS, embeddedIn } from "../common/hierarchy.ts";
import type { Data } from "../common/loose.ts";

export interface Pack {
  metadata: Data;
  documents: Map<string, Data>;
  folders: Data[];
}

export interface System {
  manifest: Data;
  packs: Pack[];
  directory: string;
}

const loaded = new Map<string, Promise<System>>();

/** Reads a built system once for each build, however many tables use it. */
export async function loadSystem(directory: string): Promise<System> {
  const manifestPath = join(directory, "system.json");
  const { mtimeMs } = await stat(manifestPath).catch(() => {
    throw new Error(`There is no built system in ${directory}: system.json is missing`);
  });
  const key = `${manifestPath} ${mtimeMs}`;
  if (!loaded.has(key)) loaded.set(key, readSystem(directory));
  return loaded.get(key)!;
}

async function readSystem(directory: string): Promise<System> {
  const manifest = JSON.parse(await readFile(join(directory, "system.json"), "utf8"));
  const packs = (manifest.packs ?? []).map(async (entry: Data): Promise<Pack> => {
    if (["Actor", "Item"].includes(entry.type) && !entry.system) {
      throw new Error(`The ${entry.type} pack "${entry.name}" must name its system in system.json`);
    }
    const records = await readRecords(join(directory, entry.path ?? `packs/${entry.name}`));
    const under = (sublevel: string): [string, Data][] =>
      [...records].filter(([key]) => key.startsWith(`!${sublevel}!`));
    const sublevel = WORLD_COLLECTIONS[entry.type];
    const documents = under(sublevel).map(([, source]) => assemble(records, entry.type, sublevel, source._id));
    return {
      metadata: {
        flags: {},
        ...entry,
        id: `${manifest.id}.${entry.name}`,
        packageType: "system",
        packageName: manifest.id,
      },
      documents: new Map(documents.map((source) => [source._id, source])),
      folders: under("folders").map(([, source]) => source),
    };
  });
  return { manifest, directory, packs: await Promise.all(packs) };
}

/** Opening a LevelDB locks and rewrites it, so a copy is opened instead. */
async function readRecords(packDirectory: string): Promise<Map<string, Data>> {
  const copy = await mkdtemp(join(tmpdir(), "practice-pack-"));
  try {
    await cp(packDirectory, copy, { recursive: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    const records = await database.iterator().all();
    await database.close();
    return new Map(records);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** A pack stores each embedded document under a key of its own, and only its id in the parent. */
function assemble(records: Map<string, Data>, type: string, sublevel: string, path: string): Data {
  const source = records.get(`!${sublevel}!${path}`);
  if (!source) throw new Error(`A pack refers to the missing record !${sublevel}!${path}`);
  for (const [name, field] of embeddedIn(type)) {
    source[field] = (source[field] ?? []).map((id: string) =>
      assemble(records, name, `${sublevel}.${field}`, `${path}.${id}`),
    );
  }
  return source;
}
