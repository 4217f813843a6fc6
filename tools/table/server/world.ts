import { CONST } from "../common/constants.ts";
import { WORLD_COLLECTIONS } from "../common/hierarchy.ts";
import type { Data } from "../common/loose.ts";
import { getProperty, randomID, setProperty } from "../common/objects.ts";
import { packLevel } from "../common/permissions.ts";
import type { PackSummary, Write, WriteRequest } from "../common/protocol.ts";
import { BUILDS } from "../common/releases.ts";
import { Edit } from "./edit.ts";
import type { Change, Store } from "./store.ts";
import type { Pack, System } from "./system.ts";

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];
const WORLD_PACKS = "Compendium";

function indexEntry(source: Data, fields: string[] = []): Data {
  const entry = {};
  for (const path of [...INDEX_FIELDS, ...fields]) {
    const value = getProperty(source, path);
    if (value !== undefined) setProperty(entry, path, value);
  }
  return entry;
}

/** A system's packs are locked, so each index of one is made once for all the worlds that use it. */
const lockedIndexes = new WeakMap<Pack, Map<string, Data[]>>();

/** The documents and packs of one world. Callers must finish each write before they start the next. */
export class World {
  readonly system: System;
  readonly #store: Store;
  readonly #coreVersion: string;
  readonly #replacesDuplicate: () => boolean;

  constructor(store: Store, system: System, generation: 13 | 14, replacesDuplicate = (): boolean => true) {
    this.#replacesDuplicate = replacesDuplicate;
    this.system = system;
    this.#store = store;
    this.#coreVersion = `${generation}.${BUILDS[generation]}`;
  }

  all(type: string): Data[] {
    return [...this.#store.shelf(type).values()];
  }

  find(type: string, id: string): Data | undefined {
    return this.#store.shelf(type).get(id);
  }

  get documents(): Record<string, Data[]> {
    return Object.fromEntries(Object.keys(WORLD_COLLECTIONS).map((type) => [type, this.all(type)]));
  }

  get #packs(): Pack[] {
    const own = this.all(WORLD_PACKS).map((metadata) => ({
      metadata,
      documents: this.#store.shelf(metadata.id),
      folders: [],
    }));
    return [...this.system.packs, ...own];
  }

  get packSummaries(): PackSummary[] {
    return this.#packs.map(({ metadata, folders }) => ({ metadata, folders, index: this.packIndex(metadata.id) }));
  }

  #pack(id: string): Pack {
    const pack = this.#packs.find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`The compendium ${id} does not exist`);
    return pack;
  }

  packIndex(id: string, fields?: string[]): Data[] {
    const pack = this.#pack(id);
    const index = (): Data[] => [...pack.documents.values()].map((source) => indexEntry(source, fields));
    if (pack.metadata.packageType === "world") return index();
    const made = lockedIndexes.get(pack) ?? new Map<string, Data[]>();
    const key = JSON.stringify(fields ?? []);
    if (!made.has(key)) lockedIndexes.set(pack, made.set(key, index()));
    return made.get(key)!;
  }

  /** A query holds values to match, or under `path__in` lists of them. */
  packDocuments(id: string, query: Data = {}): Data[] {
    const tests = Object.entries(query).map(([key, wanted]) => {
      const accepted = new Set(key.endsWith("__in") ? wanted : [wanted]);
      return (source: Data) => accepted.has(getProperty(source, key.replace(/__in$/, "")));
    });
    return [...this.#pack(id).documents.values()].filter((source) => tests.every((test) => test(source)));
  }

  async createPack(user: Data, { label, type, name, ...rest }: Data): Promise<PackSummary> {
    if (user.role < CONST.USER_ROLES.ASSISTANT) throw new Error("Only a GM may create a compendium");
    if (!label || !Object.hasOwn(WORLD_COLLECTIONS, type))
      throw new Error("A compendium needs a label and a document type");
    name ??= label.toLowerCase().replace(/[^a-z0-9]+/g, "-");
    const id = `world.${name}`;
    if (this.find(WORLD_PACKS, id)) throw new Error(`The compendium ${id} already exists`);
    const metadata = {
      flags: {},
      ...rest,
      id,
      name,
      label,
      type,
      system: this.system.manifest.id,
      packageType: "world",
      packageName: "practice",
    };
    await this.#store.commit([{ shelf: WORLD_PACKS, id, source: metadata }]);
    return { metadata, index: [], folders: [] };
  }

  #writablePack(user: Data, id: string): Pack {
    const pack = this.#pack(id);
    if (pack.metadata.packageType !== "world") throw new Error(`The compendium ${id} is locked`);
    if (packLevel(user, pack.metadata) < CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER) {
      throw new Error(`User ${user.name} lacks permission to change the compendium ${id}`);
    }
    return pack;
  }

  /** Applies a request whole or not at all, and returns it followed by any write that it brought about. */
  async write(user: Data, request: WriteRequest): Promise<Write[]> {
    // Of several that one request makes active, the last wins.
    if (["Scene", "Combat"].includes(request.type))
      for (const entry of request.entries.filter(({ active }) => active).slice(0, -1)) entry.active = false;
    const edits = [
      this.#edit(user, request),
      ...this.#consequences(request).map((next) => this.#edit({ ...user, role: CONST.USER_ROLES.GAMEMASTER }, next)),
    ];
    await this.#store.commit(edits.flatMap(({ changes }) => changes));
    return edits.map(({ write }) => write);
  }

  #edit(user: Data, request: WriteRequest): { write: Write; changes: Change[] } {
    const { action, type, parent, pack } = request;
    const rootType = parent[0]?.[0] ?? type;
    if (!["create", "update", "delete"].includes(action)) throw new Error(`Unknown action "${action}"`);
    if (!Object.hasOwn(WORLD_COLLECTIONS, rootType)) throw new Error(`${rootType} needs a parent document`);
    if (pack && this.#writablePack(user, pack).metadata.type !== rootType) {
      throw new Error(`The compendium ${pack} does not hold ${rootType} documents`);
    }
    const shelf = pack ?? rootType;
    const { id: systemId, version: systemVersion } = this.system.manifest;
    const { entries, delta, touched } = new Edit(request, {
      user,
      shelf: this.#store.shelf(shelf),
      find: (name, id) => this.find(name, id),
      replacesDuplicate: this.#replacesDuplicate,
      stats: {
        coreVersion: this.#coreVersion,
        systemId,
        systemVersion,
        modifiedTime: Date.now(),
        lastModifiedBy: user._id,
      },
    });
    const index = pack ? [...touched.values()].flatMap((source) => (source ? [indexEntry(source)] : [])) : undefined;
    return {
      write: { ...request, entries, delta, index, userId: user._id },
      changes: [...touched].map(([id, source]) => ({ shelf, id, source })),
    };
  }

  /** Only one scene and one encounter are active at a time, and a combat update may carry the time that its round took. */
  #consequences({ type, entries, options, pack }: WriteRequest): WriteRequest[] {
    if (["Scene", "Combat"].includes(type) && !pack && entries.some(({ active }) => active)) {
      const others = this.all(type).filter(({ _id, active }) => active && !entries.some((entry) => entry._id === _id));
      if (!others.length) return [];
      return [
        {
          action: "update",
          type,
          parent: [],
          pack: null,
          entries: others.map(({ _id }) => ({ _id, active: false })),
          options: {},
        },
      ];
    }
    const seconds = type === "Combat" && options.worldTime?.delta;
    if (!seconds) return [];
    const clock = this.all("Setting").find(({ key }) => key === "core.time");
    const entry = {
      _id: clock?._id ?? randomID(),
      key: "core.time",
      user: null,
      value: String(Number(clock?.value ?? 0) + seconds),
    };
    return [
      { action: clock ? "update" : "create", type: "Setting", parent: [], pack: null, entries: [entry], options: {} },
    ];
  }
}
