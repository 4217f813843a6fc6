type Kind<T> = T extends string
  ? "text"
  : T extends number
    ? "number"
    : T extends boolean
      ? "flag"
      : T extends readonly unknown[]
        ? "list"
        : "object";

/** A list may give the shape of its members, and an object that of some of its fields. */
type Inner<T> = T extends readonly (infer Member)[]
  ? readonly [Partial<Shape<Member>>]
  : T extends object
    ? Partial<Shape<T>>
    : never;

/** The kind of each field of some stored data. A question mark allows it to be null or missing. */
export type Shape<Data> = {
  [Key in keyof Required<Data>]: Data[Key] extends NonNullable<Data[Key]>
    ? Kind<Data[Key]> | Inner<Data[Key]>
    : `${Kind<NonNullable<Data[Key]>>}?` | readonly [Inner<NonNullable<Data[Key]>>, "?"];
};

/** Stored data that is not what was written. The message names what is wrong with it. */
export class Damaged extends Error {}

const KINDS: Record<string, string> = { string: "text", number: "number", boolean: "flag", object: "object" };

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return "missing";
  return Array.isArray(value) ? "list" : (KINDS[typeof value] ?? typeof value);
}

function check(value: unknown, shape: unknown, path: string[]): void {
  const found = kindOf(value);
  if (Array.isArray(shape) && shape[1] === "?") return found === "missing" ? undefined : check(value, shape[0], path);
  const expected = typeof shape === "string" ? shape : kindOf(shape);
  if (!(found === "missing" ? expected.endsWith("?") : expected.startsWith(found)))
    throw new Damaged(`${path.length ? `${path.join(".")}: ` : ""}expected ${expected}, found ${found}`);
  if (typeof shape === "string") return;
  const inner = Array.isArray(shape) ? Object.keys(value!).map((at) => [at, shape[0]]) : Object.entries(shape!);
  for (const [key, part] of inner) check((value as Record<string, unknown>)[key], part, [...path, key]);
}

/** Throws `Damaged` unless each field of `value` is of the kind that `shape` gives. */
export function checked<Data>(value: unknown, shape: Shape<Data>): Data {
  check(value, shape, []);
  return value as Data;
}

/** The same for data that is stored as JSON text. */
export function parsed<Data>(text: unknown, shape: Shape<Data>): Data {
  let value: unknown;
  try {
    value = JSON.parse(String(text));
  } catch {
    throw new Damaged("not JSON");
  }
  return checked(value, shape);
}
