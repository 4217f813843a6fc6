import type { Data, Loose } from "../../common/loose.ts";
import { deepClone, isPlainObject, isValidId } from "../../common/objects.ts";
import { worldCollection } from "../uuid.ts";
import { EmbeddedCollection } from "./document-collections.ts";
import {
  ArrayField,
  type DataField,
  DocumentIdField,
  DocumentUUIDField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "./fields.ts";

/** Stores an id, and reads as the world's document of that id. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(model: { documentName: string }, options: Data = {}) {
    super({ readonly: false, ...options });
    this.model = model;
    this.lazy = !options.idOnly;
  }

  initialize(id: Loose): Loose {
    return this.lazy ? () => worldCollection(this.model.documentName)?.get(id) ?? null : id;
  }

  toObject(value: Loose): Loose {
    return value?.id ?? value;
  }
}

/** Each embedded document migrates, cleans and validates its own part of the source as it is constructed. */
export class EmbeddedCollectionField extends ArrayField {
  constructor(documentName: string) {
    super(new ObjectField(), { readonly: true });
    this.documentName = documentName;
  }

  initialize(sources: Data[], parent: Loose, options?: Data): Loose {
    if (!Object.hasOwn(parent, this.name)) {
      Object.defineProperty(parent, this.name, {
        value: new EmbeddedCollection(this.documentName),
        configurable: true,
      });
    }
    parent[this.name]._follow(sources, parent, Boolean(options?.strict) && !parent._stored);
    return parent[this.name];
  }

  toObject(collection: Loose): Loose {
    return collection.toObject(false);
  }
}

class TypeDataField extends ObjectField {
  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  modelFor(type: string): Loose {
    return CONFIG[this.documentName].dataModels[type];
  }

  _cleanType(value: Data, options: Data): Data {
    return this.modelFor(options.source.type)?.cleanData(value, { partial: options.partial }) ?? value;
  }

  _validateType(value: Data, options: Data): void {
    const model = this.modelFor(options.source.type);
    const failure = model?.schema.validate(value);
    if (failure) throw failure.asError();
    model?.validateJoint(value);
  }

  initialize(value: Data, parent: Loose): Loose {
    const model = this.modelFor(parent._source.type);
    return model ? new model(value, { parent, trusted: true }) : deepClone(value);
  }

  toObject(value: Loose): Loose {
    return value.toObject?.(false) ?? deepClone(value);
  }

  migrateSource(source: Data, value: Loose): void {
    if (isPlainObject(value)) this.modelFor(source.type)?.migrateDataSafe(value);
  }
}

export function typeFields(documentName: string, initial?: string): Record<string, DataField> {
  const choices = (): Loose => game.documentTypes[documentName];
  return { type: new StringField({ required: true, choices, initial }), system: new TypeDataField(documentName) };
}

export function nameField(): DataField {
  return new StringField({ required: true, blank: false });
}

export function sortField(): DataField {
  return new NumberField({ required: true, nullable: false, integer: true, initial: 0 });
}

export function ownershipField(level = 0): DataField {
  const validate = (levels: Data): boolean =>
    Object.entries(levels).every(
      ([id, value]) => (id === "default" || isValidId(id)) && [-1, 0, 1, 2, 3].includes(value),
    );
  return new ObjectField({ initial: { default: level }, validate });
}

/** What every kind of document has. */
export function recordFields(): Record<string, DataField> {
  const text = (): StringField => new StringField({ required: true, blank: false, nullable: true });
  const time = (): NumberField => new NumberField({ required: true });
  const _stats = new SchemaField({
    coreVersion: text(),
    systemId: text(),
    systemVersion: text(),
    createdTime: time(),
    modifiedTime: time(),
    lastModifiedBy: text(),
    compendiumSource: new DocumentUUIDField(),
    duplicateSource: new DocumentUUIDField(),
  });
  return { _id: new DocumentIdField(), flags: new ObjectField(), _stats };
}

/** What a document needs to be listed in the sidebar. */
export function directoryFields(): Record<string, DataField> {
  return {
    name: nameField(),
    folder: new ForeignDocumentField({ documentName: "Folder" }),
    sort: sortField(),
    ownership: ownershipField(),
  };
}
