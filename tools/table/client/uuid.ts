import { WORLD_COLLECTIONS } from "../common/hierarchy.ts";
import type { Data, Loose } from "../common/loose.ts";

export function getDocumentClass(documentName: string): Loose {
  return documentName in CONFIG ? CONFIG[documentName].documentClass : undefined;
}

export function worldCollection(documentName: string): Loose {
  return game.collections.get(documentName);
}

export function parseUuid(uuid: unknown, { relative }: Data = {}): Data | null {
  if (typeof uuid !== "string" || !uuid) return null;
  if (uuid.startsWith(".") && relative) {
    const isSibling = uuid.lastIndexOf(".") === 0;
    return parseUuid((isSibling ? relative.uuid.replace(/\.\w+$/, "") : relative.uuid) + uuid);
  }
  const parts = uuid.split(".");
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const pack = packId && game.packs?.get(packId);
  if (pack && parts.length % 2 === 1) parts.unshift(pack.documentName);
  if (parts.length < 2 || !Object.hasOwn(WORLD_COLLECTIONS, parts[0])) return null;
  const [documentType, documentId, ...embedded] = parts;
  const collection = packId ? pack : worldCollection(documentType);
  return { uuid, collection, documentType, documentId, embedded, type: parts.at(-2), id: parts.at(-1) };
}

/** Follows alternating document names and ids down from a document. */
export function descend(document: Loose, path: string[]): Loose {
  for (let index = 0; document && index < path.length; index += 2) {
    const [name, id] = path.slice(index);
    document =
      document.documentName === "Token" && name === "Actor" ? document.actor : document.getEmbeddedDocument(name, id);
  }
  return document ?? null;
}

export async function fromUuid(uuid: string, options?: Data): Promise<Loose> {
  const { collection, documentId, embedded } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  return descend(collection.index ? await collection.getDocument(documentId) : collection.get(documentId), embedded);
}

/** A pack's documents leave Foundry's cache after a while, so only their index entries can be counted on here. */
export function fromUuidSync(uuid: string, { strict = true, ...options }: Data = {}): Loose {
  const { collection, documentId, embedded } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  if (!collection.index) return descend(collection.get(documentId), embedded);
  if (embedded.length > 0 && strict) throw new Error(`fromUuidSync cannot reach ${uuid}, which is embedded in a pack`);
  const entry = embedded.length === 0 && collection.index.get(documentId);
  return entry ? { ...entry, pack: collection.collection } : null;
}
