import type { Data, Loose } from "../../common/loose.ts";
import { randomID } from "../../common/objects.ts";
import { getDocumentClass } from "../uuid.ts";
import { Collection } from "./collection.ts";

export class DocumentCollection extends Collection {
  readonly documentName: string;
  readonly invalidDocumentIds = new Set<string>();
  readonly apps: Loose[] = [];

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  get documentClass(): Loose {
    return getDocumentClass(this.documentName);
  }

  get documentsByType(): Record<string, Loose[]> {
    const types: string[] = this.documentClass.TYPES;
    return Object.fromEntries(types.map((type) => [type, this.filter((document) => document.type === type)]));
  }

  /** A stored document that fails validation is reported and left out. */
  _load(source: Data, context: Data = {}): Loose {
    try {
      const document = new this.documentClass(source, { ...context, stored: true });
      this.set(source._id, document);
      return document;
    } catch (error) {
      this.invalidDocumentIds.add(source._id);
      console.error(`Failed to initialize ${this.documentName} [${source._id}]`, error);
    }
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) app.render(force, { ...options });
  }
}

export class EmbeddedCollection extends DocumentCollection {
  /** Brings the collection into line with its parent's source, keeping the instances that it has. */
  _follow(sources: Data[], parent: Loose, strict: boolean): void {
    const previous = new Map(this.entries());
    this.clear();
    for (const source of sources) {
      const document = previous.get((source._id ??= randomID()));
      if (document) {
        this.set(source._id, document);
        document._rebind(source);
      } else if (strict) this.set(source._id, new this.documentClass(source, { parent }));
      else if (!this.invalidDocumentIds.has(source._id)) this._load(source, { parent });
    }
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}
