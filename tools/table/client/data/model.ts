import { applyChanges } from "../../common/hierarchy.ts";
import type { Data, Loose } from "../../common/loose.ts";
import { deepClone, expandObject, isEmpty, isPlainObject, mergeObject, valuesEqual } from "../../common/objects.ts";
import { type DataField, DataModelValidationError, SchemaField } from "./fields.ts";

const schemas = new WeakMap<object, SchemaField>();

/** The changes that turn `before` into `after`, with a `-=` key for each removal. */
function difference(before: Data, after: Data): Data {
  const diff: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    if (valuesEqual(before[key], after[key])) continue;
    if (after[key] === undefined) diff[`-=${key}`] = null;
    else if (isPlainObject(before[key]) && isPlainObject(after[key])) diff[key] = difference(before[key], after[key]);
    else diff[key] = deepClone(after[key]);
  }
  return diff;
}

export class DataModel {
  [field: string]: Loose;
  declare readonly _source: Data;
  declare readonly parent: Loose;

  /** `trusted` marks data that its parent has already migrated, cleaned and validated. */
  constructor(data: Loose = {}, { parent = null, strict = true, trusted = false, ...options }: Data = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    Object.defineProperty(this, "_source", {
      value: trusted ? data : this._initializeSource(data, options),
      configurable: true,
    });
    this._configure(options);
    if (!trusted) this.validate({ strict });
    this._initialize({ strict });
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema`);
  }

  static get schema(): SchemaField {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this)!;
  }

  get schema(): SchemaField {
    return (this.constructor as Loose).schema;
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    try {
      if (!this.migrateData(source)) throw new Error("migrateData must return the data");
    } catch (error) {
      console.warn(`Failed data migration for ${this.name}`, error);
    }
    return source;
  }

  static cleanData(source: Data = {}, options: Data = {}): Data {
    return this.schema.clean(source, options);
  }

  static validateJoint(_data: Data): void {}

  static fromSource(source: Data, context: Data = {}): Loose {
    return new this(source, { strict: false, ...context });
  }

  _initializeSource(data: Loose, _options?: Data): Data {
    const model = this.constructor as typeof DataModel;
    if (data instanceof DataModel) data = data.toObject();
    if (!isPlainObject(data)) throw new Error(`${model.name} must be constructed from an object`);
    if (Object.keys(data).some((key) => key.includes("."))) data = expandObject(data);
    return model.cleanData(model.migrateDataSafe(data));
  }

  _configure(_options: Data): void {}

  _initialize(options?: Data): void {
    const { fields } = this.schema;
    for (const name in fields) {
      const field = fields[name];
      const value = field.initialize(this._source[name], this, options);
      if (field.lazy) Object.defineProperty(this, name, { get: value, set() {}, configurable: true });
      else if (field.readonly)
        Object.defineProperty(this, name, { value, writable: false, configurable: true, enumerable: true });
      else this[name] = value;
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes, clean = false, strict = true }: Data = {}): boolean {
    if (!changes) return this._check(this._source, strict);
    return this._check(this._candidate(expandObject(changes), { clean }), strict);
  }

  _check(data: Data, strict = true): boolean {
    const model = this.constructor as typeof DataModel;
    try {
      const failure = this.schema.validate(data);
      if (failure) throw failure.asError();
      model.validateJoint(data);
      return true;
    } catch (cause) {
      const id = data._id ? ` [${data._id}]` : "";
      const error = new DataModelValidationError(`${model.name}${id} validation errors: ${(cause as Error).message}`);
      if (strict) throw error;
      console.warn(error);
      return false;
    }
  }

  /** What the source would be after some changes. */
  _candidate(changes: Data, { recursive = true, clean = true }: Data = {}): Data {
    const candidate = deepClone(this._source);
    applyChanges(this.documentName, candidate, changes, recursive);
    return clean ? (this.constructor as typeof DataModel).cleanData(candidate) : candidate;
  }

  /** Changes this copy of the data and nothing else. Returns what really changed. */
  updateSource(changes: Data = {}, options: Data = {}): Data {
    const candidate = this._candidate(expandObject(changes), options);
    this._check(candidate);
    const diff = difference(this._source, candidate);
    if (options.dryRun || isEmpty(diff)) return diff;
    mergeObject(this._source, deepClone(diff), { performDeletions: true });
    this._initialize();
    return diff;
  }

  clone(changes: Data = {}, context: Data = {}): Loose {
    const data = mergeObject(this.toObject(), changes, { insertKeys: false, performDeletions: true });
    return new (this.constructor as Loose)(data, { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : SchemaField.prototype.toObject.call(this.schema, this);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** The `system` data of one subtype of document. The document calls each of these at its own step. */
export class TypeDataModel extends DataModel {
  static get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: Loose): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: Data, _user: Loose): Promise<boolean | void> {}

  async _preDelete(_options: Data, _user: Loose): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
