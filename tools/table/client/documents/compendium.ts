import { CONST } from "../../common/constants.ts";
import type { Data, Loose } from "../../common/loose.ts";
import { mergeObject } from "../../common/objects.ts";
import { packLevel } from "../../common/permissions.ts";
import type { PackSummary, Write } from "../../common/protocol.ts";
import { request } from "../connection.ts";
import { Collection } from "../data/collection.ts";
import { DocumentCollection } from "../data/document-collections.ts";
import { Hooks } from "../hooks.ts";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** Holds a pack's index, and whichever of its documents have been fetched. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: Data;
  readonly index = new Collection();
  readonly folders = new DocumentCollection("Folder");

  constructor({ metadata, index, folders }: PackSummary) {
    super(metadata.type);
    this.metadata = metadata;
    this.#addToIndex(index);
    for (const folder of folders) this.folders._load(folder, { pack: this.collection });
  }

  static createCompendium(metadata: Data): Promise<CompendiumCollection> {
    return request("createPack", metadata, addPack);
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get locked(): boolean {
    return this.metadata.packageType !== "world";
  }

  get visible(): boolean {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUserLevel(user = game.user): number {
    return packLevel(user._source, this.metadata);
  }

  testUserPermission(user: Loose, permission: keyof typeof LEVELS): boolean {
    return user.isGM || this.getUserLevel(user) >= LEVELS[permission];
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  /** An index holds source data as it was stored: no defaults, no migration and nothing derived. */
  async getIndex({ fields = [] }: Data = {}): Promise<Collection> {
    const wanted = [...CONFIG[this.documentName].compendiumIndexFields, ...fields];
    this.#addToIndex(await request("packIndex", { pack: this.collection, fields: wanted }));
    return this.index;
  }

  async getDocument(id: string): Promise<Loose> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  getDocuments(query: Data = {}): Promise<Loose[]> {
    const pack = this.collection;
    const load = (sources: Data[]): Loose[] =>
      sources.map((source) => this.get(source._id) ?? this._load(source, { pack })).filter(Boolean);
    return request("packDocuments", { pack, query }, load);
  }

  _reindex({ action, parent, entries, index = [], options, userId }: Write): void {
    if (action === "delete" && parent.length === 0) for (const { _id } of entries) this.index.delete(_id);
    this.#addToIndex(index);
    queueMicrotask(() =>
      Hooks.callAll(
        "updateCompendium",
        this,
        index.flatMap(({ _id }) => this.get(_id) ?? []),
        options,
        userId,
      ),
    );
  }

  #addToIndex(entries: Data[]): void {
    for (const entry of entries) {
      this.index.set(entry._id, mergeObject(this.index.get(entry._id) ?? { uuid: this.getUuid(entry._id) }, entry));
    }
  }
}

export class CompendiumPacks extends Collection<CompendiumCollection> {
  readonly apps: Loose[] = [];
}

export function addPack(summary: PackSummary): CompendiumCollection {
  const pack = new CompendiumCollection(summary);
  game.packs.set(pack.collection, pack);
  for (const app of game.packs.apps) app.render(false, {});
  return pack;
}
