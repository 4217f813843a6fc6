import type { Data, Loose } from "../../common/loose.ts";
import { deepClone, isPlainObject, isValidId, mapValues } from "../../common/objects.ts";
import { parseUuid } from "../uuid.ts";

export class DataModelValidationError extends Error {}

/** Why a value is invalid: one line for each field at fault. */
export class ValidationFailure {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }

  asError(): Error {
    return new DataModelValidationError(this.message);
  }

  toString(): string {
    return this.message;
  }
}

/** Throws the failures of all the members of an object or an array together. */
function requireAll<Name>(names: Iterable<Name>, validate: (name: Name) => ValidationFailure | undefined): void {
  const lines: string[] = [];
  for (const name of names) {
    const failure = validate(name);
    if (failure) lines.push(...failure.message.split("\n").map((line) => `${name}: ${line}`));
  }
  if (lines.length > 0) throw new Error(lines.join("\n"));
}

function adopt<T extends DataField>(parent: DataField, name: string, field: T): T {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField`);
  if (field.parent) throw new Error(`The "${field.fieldPath}" field already belongs to another parent`);
  return Object.assign(field, { name, parent });
}

function requireChoice(field: DataField, value: unknown): void {
  if (!field.choices) return;
  const choices = typeof field.choices === "function" ? field.choices() : field.choices;
  const valid = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value));
  if (!valid) throw new Error(`${value} is not a valid choice`);
}

export class DataField {
  [option: string]: Loose;

  constructor(options: Data = {}) {
    this.options = options;
    const defaults = (this.constructor as typeof DataField)._defaults;
    for (const key in defaults) this[key] = key in options ? options[key] : defaults[key];
  }

  static get _defaults(): Data {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): Loose {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this._emptyValue();
  }

  _emptyValue(): Loose {
    return this.nullable ? null : undefined;
  }

  /** Coerces a value to the field's type. One that is missing, or null where null is barred, becomes the initial value. */
  clean(value: Loose, options: Data = {}): Loose {
    if (value === null && this.nullable) return null;
    if (value === undefined || value === null) {
      value = this.getInitialValue(options.source);
      if (value === undefined || value === null) return value;
    }
    return this._cleanType(this._cast(value), options);
  }

  _cast(value: Loose): Loose {
    return value;
  }

  _cleanType(value: Loose, _options?: Data): Loose {
    return value;
  }

  validate(value: Loose, options: Data = {}): ValidationFailure | undefined {
    if (value === undefined) return this.required ? new ValidationFailure("may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : new ValidationFailure("may not be null");
    try {
      const valid = this._validateType(value, options) ?? this.options.validate?.call(this, value, options);
      return valid === false ? new ValidationFailure(this.validationError) : undefined;
    } catch (error) {
      return new ValidationFailure((error as Error).message);
    }
  }

  _validateType(_value: Loose, _options?: Data): boolean | void {}

  initialize(value: Loose, _model?: Loose, _options?: Data): Loose {
    return value;
  }

  toObject(value: Loose): Loose {
    return value;
  }

  migrateSource(_source: Data, _value: Loose): void {}

  _getField(path: string[]): DataField | undefined {
    return path.length === 0 ? this : undefined;
  }
}

export class BooleanField extends DataField {
  static get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  _validateType(value: unknown): void {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  constructor(options: Data = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  static get _defaults(): Data {
    return {
      ...super._defaults,
      nullable: true,
      min: undefined,
      max: undefined,
      step: undefined,
      integer: false,
      positive: false,
      choices: undefined,
    };
  }

  _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  _cleanType(value: number | null): number | null {
    if (value === null) return null;
    if (this.integer) value = Math.round(value);
    if (this.step) {
      const base = this.min ?? 0;
      value = Number((base + Math.round((value - base) / this.step) * this.step).toFixed(8));
    }
    return Math.min(Math.max(value, this.min ?? -Infinity), this.max ?? Infinity);
  }

  _validateType(value: Loose): void {
    if (typeof value !== "number") throw new Error("must be a number");
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < this.min) throw new Error(`must be at least ${this.min}`);
    if (value > this.max) throw new Error(`must be at most ${this.max}`);
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    requireChoice(this, value);
  }
}

export class StringField extends DataField {
  constructor(options: Data = {}) {
    super(options);
    if (this.choices) this.blank = options.blank ?? false;
  }

  static get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  _emptyValue(): Loose {
    return this.blank ? "" : super._emptyValue();
  }

  clean(value: Loose, options?: Data): Loose {
    if (typeof value === "string" && this.trim) value = value.trim();
    return super.clean(value === "" && !this.blank ? undefined : value, options);
  }

  _cast(value: unknown): string {
    return String(value);
  }

  _validateType(value: Loose): boolean | void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value === "") return true;
    requireChoice(this, value);
    this._validateText(value);
  }

  _validateText(_text: string): void {}
}

export class HTMLField extends StringField {
  static get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class FilePathField extends StringField {
  constructor(options: Data = {}) {
    super(options);
    if (this.categories.length === 0) throw new Error("A FilePathField needs its categories");
  }

  static get _defaults(): Data {
    return { ...super._defaults, categories: [], base64: false, nullable: true, blank: false, initial: null };
  }

  _validateText(path: string): void {
    const extension = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp|m4v|mp4|ogv|webm|flac|mp3|ogg|wav)(\?.*)?$/i;
    if (!extension.test(path) && !(this.base64 && path.startsWith("data:"))) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class DocumentIdField extends StringField {
  static get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null, readonly: true };
  }

  _cast(value: Loose): string {
    return value.documentName ? value.id : String(value);
  }

  _validateText(id: string): void {
    if (!isValidId(id)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  static get _defaults(): Data {
    return {
      ...super._defaults,
      required: true,
      blank: false,
      nullable: true,
      initial: null,
      type: undefined,
      embedded: undefined,
    };
  }

  _validateText(uuid: string): void {
    const parsed = parseUuid(uuid);
    if (!parsed || !isValidId(parsed.id)) throw new Error("must be a valid UUID");
    if (this.type && parsed.type !== this.type) throw new Error(`must be the UUID of a document of type ${this.type}`);
    if (this.embedded !== undefined && this.embedded !== parsed.embedded.length > 0) {
      throw new Error(`must ${this.embedded ? "" : "not "}be an embedded document`);
    }
  }
}

export class ObjectField extends DataField {
  static get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  _emptyValue(): Loose {
    return this.nullable ? null : {};
  }

  _cast(value: Loose): Loose {
    if (typeof value.toObject === "function") return value.toObject();
    return isPlainObject(value) ? value : {};
  }

  _validateType(value: unknown, _options?: Data): void {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }

  initialize(value: Loose, _model?: Loose): Loose {
    return deepClone(value);
  }

  toObject(value: Loose): Loose {
    return deepClone(value);
  }
}

/** An object with any keys, whose values are all of one kind. */
export class TypedObjectField extends ObjectField {
  constructor(element: DataField, options?: Data) {
    super(options);
    this.element = adopt(this, "element", element);
  }

  _cleanType(data: Data, options: Data): Data {
    return mapValues(data, (value) => this.element.clean(value, options));
  }

  _validateType(data: Data, options: Data = {}): void {
    super._validateType(data);
    requireAll(Object.keys(data), (key) => this.element.validate(data[key], options));
  }
}

export class SchemaField extends DataField {
  declare fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options?: Data) {
    super(options);
    this.fields = mapValues(fields, (field, name) => adopt(this, name, field));
  }

  static get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  [Symbol.iterator](): Iterator<DataField> {
    return Object.values(this.fields).values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  _emptyValue(): Loose {
    return this.nullable ? null : this.clean({});
  }

  _cast(value: Loose): Loose {
    return ObjectField.prototype._cast(value);
  }

  _cleanType(data: Data, options: Data = {}): Data {
    const inner = { ...options, source: options.source ?? data };
    const { fields } = this;
    for (const name in fields) {
      if (!options.partial || name in data) data[name] = fields[name].clean(data[name], inner);
    }
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    return data;
  }

  _validateType(data: Data, options: Data = {}): void {
    if (!isPlainObject(data)) throw new Error("must be an object");
    const checked = options.partial ? this.keys().filter((name) => name in data) : this.keys();
    const inner = { ...options, source: options.source ?? data };
    requireAll(checked, (name) => this.fields[name].validate(data[name], inner));
  }

  initialize(value: Loose, model: Loose): Loose {
    return value && mapValues(this.fields, (field, name) => field.initialize(value[name], model));
  }

  toObject(value: Loose): Loose {
    return value && mapValues(this.fields, (field, name) => field.toObject(value[name]));
  }

  migrateSource(source: Data, value: Loose): void {
    if (!isPlainObject(value)) return;
    const { fields } = this;
    for (const name in fields) if (name in value) fields[name].migrateSource(source, value[name]);
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model: Loose, options?: Data) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  _cleanType(data: Data, options: Data = {}): Data {
    return super._cleanType(data, { ...options, source: data });
  }

  _validateType(data: Data, options: Data = {}): void {
    super._validateType(data, { ...options, source: data });
    if (!options.partial) this.model.validateJoint(data);
  }

  initialize(value: Loose, parent: Loose): Loose {
    return value && new this.model(value, { parent, trusted: true });
  }

  toObject(value: Loose): Loose {
    return value && value.toObject(false);
  }

  migrateSource(_source: Data, value: Loose): void {
    if (isPlainObject(value)) this.model.migrateDataSafe(value);
  }
}

export class ArrayField extends DataField {
  constructor(element: DataField, options?: Data) {
    super(options);
    this.element = adopt(this, "element", element);
  }

  static get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  _emptyValue(): Loose {
    return [];
  }

  /** A form submits an array as an object with numbered keys. */
  _cast(value: Loose): unknown[] {
    if (value instanceof Set) return [...value];
    if (!isPlainObject(value)) return Array.isArray(value) ? value : [value];
    const array: unknown[] = [];
    for (const [key, inner] of Object.entries(value)) if (/^\d+$/.test(key)) array[Number(key)] = inner;
    return array;
  }

  _cleanType(value: unknown[], options: Data): unknown[] {
    return Array.from(value, (inner) => this.element.clean(inner, { ...options, partial: false }));
  }

  _validateType(value: unknown, options: Data): void {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    const whole = { ...options, partial: false };
    requireAll(value.keys(), (index) => this.element.validate(value[index], whole));
  }

  initialize(value: Loose, model: Loose): Loose {
    return value && value.map((inner: unknown) => this.element.initialize(inner, model));
  }

  toObject(value: Loose): Loose {
    return value && Array.from(value, (inner) => this.element.toObject(inner));
  }

  migrateSource(source: Data, value: Loose): void {
    if (Array.isArray(value)) for (const inner of value) this.element.migrateSource(source, inner);
  }

  _getField(path: string[]): DataField | undefined {
    return path.length === 0 ? this : this.element._getField(path[0] === "element" ? path.slice(1) : path);
  }
}

export class SetField extends ArrayField {
  initialize(value: Loose, model: Loose): Loose {
    return value && new Set(super.initialize(value, model));
  }
}
