import type { Data, Loose } from "./loose.ts";

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);
const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_CHARACTERS[byte % ID_CHARACTERS.length]).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
}

/** A loop, since every document passes through here many times and `Object.fromEntries` is several times slower. */
export function mapValues(object: Data, transform: (value: Loose, key: string) => unknown): Data {
  let mapped: Data = {};
  for (const key in object) {
    const value = transform(object[key], key);
    // Assigning to this key would change the prototype.
    if (key === "__proto__") mapped = { ...mapped, [key]: value };
    else mapped[key] = value;
  }
  return mapped;
}

/** Copies arrays and plain objects. Instances of classes, Sets included, are shared with the original. */
export function deepClone<T>(original: T): T {
  if (typeof original !== "object") return original;
  if (Array.isArray(original)) return original.map(deepClone) as T;
  return isPlainObject(original) ? (mapValues(original, deepClone) as T) : original;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function getProperty(object: Loose, path: string): Loose {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path
    .split(".")
    .reduce((target, key) => (target && typeof target === "object" ? target[key] : undefined), object);
}

export function hasProperty(object: Loose, path: string): boolean {
  if (!path || !object) return false;
  if (path in object) return true;
  let target = object;
  for (const key of path.split(".")) {
    if (!target || typeof target !== "object" || !(key in target)) return false;
    target = target[key];
  }
  return true;
}

export function setProperty(object: Loose, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop()!;
  const target = keys.reduce((inner, key) => (inner[key] ??= {}), object);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

/** Turns dotted keys into nested objects at every depth, inside arrays too. */
export function expandObject(value: Loose): Loose {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded: Data = {};
  for (const path in value) {
    if (path.includes(".")) setProperty(expanded, path, expandObject(value[path]));
    else if (!UNSAFE_KEYS.has(path)) expanded[path] = expandObject(value[path]);
  }
  return expanded;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function valuesEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== "object") return a === b;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, i) => valuesEqual(x, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  for (const key in a) if (!valuesEqual(a[key], b[key])) return false;
  for (const key in b) if (!Object.hasOwn(a, key) && !valuesEqual(a[key], b[key])) return false;
  return true;
}

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

export function mergeObject(original: Loose, other: Loose = {}, options: MergeOptions = {}): Loose {
  if (!(original instanceof Object) || !(other instanceof Object)) {
    throw new Error("mergeObject needs two objects");
  }
  const target = options.inplace === false ? deepClone(original) : original;
  const dotted = Object.keys(other).some((key) => key.includes("."));
  return mergeInto(target, dotted ? expandObject(other) : other, options);
}

function mergeInto(target: Data, other: Data, options: MergeOptions): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, performDeletions } = options;
  const copy = (value: unknown): unknown => (isPlainObject(value) ? mergeInto({}, value, { performDeletions }) : value);
  for (const key of Object.keys(other)) {
    const value = other[key];
    if (UNSAFE_KEYS.has(key.startsWith("-=") || key.startsWith("==") ? key.slice(2) : key)) continue;
    if (performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = copy(value);
    else if (!Object.hasOwn(target, key)) {
      if (insertKeys) target[key] = copy(value);
    } else if (recursive && isPlainObject(value) && isPlainObject(target[key])) {
      mergeInto(target[key], value, { ...options, insertKeys: insertValues });
    } else if (overwrite) target[key] = copy(value);
  }
  return target;
}
