import { EMBEDDED } from "../../common/hierarchy.ts";
import type { Data, Loose } from "../../common/loose.ts";
import { deepClone } from "../../common/objects.ts";
import type { Write } from "../../common/protocol.ts";
import { Hooks } from "../hooks.ts";
import { descend, worldCollection } from "../uuid.ts";

const HANDLERS = { create: "_onCreate", update: "_onUpdate", delete: "_onDelete" };
const LISTED_FIELDS = ["name", "img", "ownership", "folder", "sort", "active"];

export function findTarget(type: string, id: string, parent: Loose, collection = worldCollection(type)): Loose {
  return parent ? descend(parent, [type, id]) : collection.get(id);
}

function ancestry(document: Loose): Loose[] {
  return document ? [document, ...ancestry(document.parent)] : [];
}

function changeTopLevel({ action, entries, options, pack }: Write, collection: Loose): void {
  for (const entry of deepClone(entries)) {
    if (action === "create") collection._load(entry, { pack });
    else if (action === "update") collection.get(entry._id)?.updateSource(entry, { recursive: options.recursive });
    else collection.delete(entry._id);
  }
}

function changeEmbedded({ action, type, entries, options, delta }: Write, parent: Loose): void {
  if (delta) {
    const token = ancestry(parent).find(({ documentName }) => documentName === "Token");
    return token._takeDelta(delta);
  }
  const field = EMBEDDED[parent.documentName]![type];
  if (action === "create") parent._source[field].push(...deepClone(entries));
  else if (action === "delete") {
    const ids = new Set(entries.map(({ _id }) => _id));
    parent._source[field] = parent._source[field].filter(({ _id }: Data) => !ids.has(_id));
  } else
    for (const entry of entries) parent[field].get(entry._id)?.updateSource(entry, { recursive: options.recursive });
  ancestry(parent).at(-1).reset();
}

function guarded(react: () => unknown): void {
  try {
    react();
  } catch (error) {
    console.error(error);
  }
}

/** Changes the data first, then tells each document, the hooks, the documents above and the sidebar, in that order. */
function applyWrite(write: Write): Loose[] {
  const { action, type, entries, pack, userId } = write;
  const [root, ...path] = write.parent;
  const collection = pack ? game.packs.get(pack) : worldCollection(root?.[0] ?? type);
  if (pack) collection._reindex(write);
  const parent = root ? descend(collection.get(root[1]), path.flat()) : null;
  if (root && !parent) return [];

  const find = (): Loose[] => entries.map(({ _id }) => findTarget(type, _id, parent, collection));
  const before = find();
  if (parent) changeEmbedded(write, parent);
  else changeTopLevel(write, collection);
  const found = action === "delete" ? before : find();
  const documents = found.filter(Boolean);
  const data = entries.filter((_, index) => found[index]);

  const options = { ...write.options, parent, pack };
  if ((root?.[0] ?? type) === "Actor" && !pack) {
    for (const actor of root ? [collection.get(root[1])] : documents) actor._refreshTokenActors(options);
  }
  documents.forEach((document, index) => {
    const args = action === "delete" ? [options, userId] : [data[index], options, userId];
    guarded(() => document[HANDLERS[action]](...args));
    Hooks.callAll(`${action}${type}`, document, ...(action === "create" ? [options, userId] : args));
  });

  const field = parent && EMBEDDED[parent.documentName]?.[type];
  const details = action === "delete" ? data.map(({ _id }) => _id) : data;
  for (const above of field ? ancestry(parent) : []) {
    guarded(() => above[`${HANDLERS[action]}DescendantDocuments`](parent, field, documents, details, options, userId));
  }
  const listed = action !== "update" || entries.some((entry) => LISTED_FIELDS.some((key) => key in entry));
  if (!root && listed && write.options.render !== false)
    collection.render(false, { renderContext: `${action}${type}`, renderData: details });
  return documents;
}

/** Returns the documents of the first write; any others are its consequences. */
export function applyWrites(writes: Write[]): Loose[] {
  return writes.map(applyWrite)[0];
}
