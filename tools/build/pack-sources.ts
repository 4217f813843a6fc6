import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "yaml";
import type { Manifest, PackEntry } from "./manifest.ts";
import { documentId } from "./pack-ids.ts";
import { blankRecord } from "./pack-records.ts";
import { filesUnder } from "./project.ts";

type Fields = Record<string, unknown>;

/** A document as written. `from` names another source, such as "weapons/sword", which the rest overrides. */
export interface Source extends Fields {
  _id?: string;
  name?: string;
  type?: string;
  from?: string;
}

/** A document as the Foundry CLI wants it. */
export interface PackDocument extends Source {
  _id: string;
  _key: string;
}

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
};

const EMBEDDED: Record<string, string[]> = {
  actors: ["items", "effects"],
  items: ["effects"],
  journal: ["pages"],
  tables: ["results"],
};

const SORT_STEP = 100_000;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function override(base: Fields, changes: Fields): Fields {
  const merged = { ...base };
  for (const [key, value] of Object.entries(changes)) {
    const old = merged[key];
    merged[key] = isFields(old) && isFields(value) ? override(old, value) : value;
  }
  return merged;
}

function readYaml(file: string): Source {
  try {
    const source: unknown = parse(readFileSync(file, "utf8"));
    if (!isFields(source)) throw new Error("The file must hold one document.");
    return source;
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`);
  }
}

/** A pack's sources by path: "pack/file" for YAML, and "pack/name" for what its index.ts exports. */
async function readSources(folder: string, pack: string): Promise<[string, Source][]> {
  const generator = join(folder, pack, "index.ts");
  if (existsSync(generator)) {
    const { documents } = (await import(pathToFileURL(generator).href)) as { documents: Source[] };
    return documents.map((source) => [`${pack}/${source.name}`, source]);
  }
  return filesUnder(join(folder, pack)).map((file) => {
    if (!file.endsWith(".yml")) throw new Error(`${file}: a pack's sources must end in .yml.`);
    return [`${pack}/${basename(file, ".yml")}`, readYaml(file)];
  });
}

/** Reads every pack of the manifest, and fills in what the sources leave out: copies, ids, keys, order and tokens. */
export async function readPacks(folder: string, manifest: Manifest): Promise<Map<PackEntry, PackDocument[]>> {
  const sources = await Promise.all(manifest.packs.map((pack) => readSources(folder, pack.name)));
  const byPath = new Map(sources.flat());

  function expand({ from, ...changes }: Source, path: string): Source {
    if (from === undefined) return changes;
    const found = byPath.get(from);
    if (!found) throw new Error(`${path}: there is no "${from}" to copy.`);
    const { _id = documentId(from), ...original } = expand(found, from);
    const pack = manifest.packs.find(({ name }) => from.startsWith(`${name}/`));
    const compendiumSource = `Compendium.${manifest.id}.${pack?.name}.${pack?.type}.${_id}`;
    return override({ ...original, _stats: { compendiumSource } }, changes);
  }

  function complete(source: Source, path: string, collections: string[], parentIds: string[]): PackDocument {
    const _id = source._id ?? documentId(path);
    if (!/^[A-Za-z0-9]{16}$/.test(_id)) throw new Error(`${path}: an _id is 16 letters and digits.`);
    const ids = [...parentIds, _id];
    const _key = `!${collections.join(".")}!${ids.join(".")}`;
    const collection = collections.at(-1) ?? "";
    const document: PackDocument = { ...override(blankRecord(collection, source, manifest), source), _id, _key };
    for (const field of EMBEDDED[collection] ?? []) {
      const children = ((source[field] ?? []) as Source[]).map((child) => expand(child, path));
      document[field] = children.map((child, index) => {
        const twins = children.slice(0, index).filter(({ name }) => name === child.name).length;
        const childPath = `${path}/${child.name}${twins ? `/${twins + 1}` : ""}`;
        const sorted = field === "results" ? child : { sort: (index + 1) * SORT_STEP, ...child };
        return complete(sorted, childPath, [...collections, field], ids);
      });
    }
    return document;
  }

  function completePack(pack: PackEntry, entries: [string, Source][]): PackDocument[] {
    const collection = COLLECTIONS[pack.type];
    if (!collection) throw new Error(`The pack "${pack.name}" holds ${pack.type}, which the build does not know.`);
    if (entries.length === 0) throw new Error(`The pack "${pack.name}" has no sources in packs/${pack.name}.`);
    return entries.map(([path, written]) => {
      const source = expand(written, path);
      if (!source.name) throw new Error(`${path} has no name.`);
      return complete(source, path, [collection], []);
    });
  }

  return new Map(manifest.packs.map((pack, index) => [pack, completePack(pack, sources[index] ?? [])]));
}
