import type { Data, Loose } from "../../common/loose.ts";
import { getProperty, setProperty } from "../../common/objects.ts";
import { ArrayField, BooleanField, type DataField, NumberField, SetField, StringField } from "../data/fields.ts";
import { generation } from "../release.ts";

/** The v14 name of each v13 mode, by its number. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const FIELDS_BY_TYPE: Record<string, DataField | undefined> = {
  number: new NumberField(),
  boolean: new BooleanField(),
  string: new StringField(),
};

/** An effect's changes in the v14 shape, whichever version stores them. */
export function changesOf(effect: Loose): Data[] {
  const stored: Data[] = (generation >= 14 ? effect.system.changes : effect.changes) ?? [];
  return stored.map(({ key, value, mode, type = CHANGE_TYPES[mode], phase = "initial", priority }) => {
    return {
      key,
      value,
      type,
      phase,
      priority: priority ?? 10 * CHANGE_TYPES.indexOf(type === "subtract" ? "add" : type),
    };
  });
}

function combine(type: string, current: Loose, delta: Loose): Loose {
  if (type === "override") return delta;
  if (type === "add" && current instanceof Set) return [...current, ...delta];
  if (type === "add" && Array.isArray(current)) return [...current, ...delta];
  if (type === "add") return typeof current === "boolean" ? current || delta : current + delta;
  if (type === "subtract") return current - delta;
  if (type === "multiply") return typeof current === "boolean" ? current && delta : current * delta;
  if (type === "upgrade") return delta > current ? delta : current;
  if (type === "downgrade") return delta < current ? delta : current;
}

/** A value with a schema field is cleaned by it. One without is read as the type that it has now, or else as JSON. */
export function applyChange(actor: Loose, { key, type, value }: Data): Loose {
  const current = getProperty(actor, key) ?? null;
  const declared = key.startsWith("system.") ? actor.system.schema?.getField(key.slice(7)) : actor.schema.getField(key);
  const field = declared ?? FIELDS_BY_TYPE[typeof current];
  const parse = (): Loose => {
    try {
      return JSON.parse(value);
    } catch {
      return value;
    }
  };
  const isList = field instanceof ArrayField || field instanceof SetField || Array.isArray(current);
  const delta = isList ? [parse()].flat() : field ? field._cast(value) : parse();
  let result = current === null && type === "add" ? delta : combine(type, current, delta);
  if (result === undefined) return undefined;
  if (declared) {
    result = declared.clean(result);
    const failure = declared.validate(result);
    if (failure) return console.warn(`An effect's change to ${key} was ignored: ${failure}`);
    result = declared.initialize(result, actor);
  }
  setProperty(actor, key, result);
  return result;
}
