import { roundHalfEven } from "../rules/rounding.ts";

const { fields } = foundry.data;

type Present = { required: true; nullable: false };
type Absent = { required: true; nullable: true; initial: null };

type Plain<T> = { [K in keyof T]: T[K] } & Record<string, unknown>;

type NumberOptions = Present & { initial: number; min: number; max: number; integer: boolean };
export type NumberField = foundry.data.fields.NumberField<NumberOptions>;
export type OptionalNumberField = foundry.data.fields.NumberField<
  Absent & { min: number; max: number; integer: boolean }
>;
export type ChoiceField<T extends string> = foundry.data.fields.StringField<
  Present & { blank: false; initial: string; choices: string[] },
  T | null | undefined,
  T,
  T
>;
export type TextField = foundry.data.fields.StringField<Present & { blank: true; initial: string }>;
export type OptionalTextField<T extends string = string> = foundry.data.fields.StringField<
  Absent & { blank: false },
  T | null | undefined,
  T | null,
  T | null
>;
export type FlagField = foundry.data.fields.BooleanField<{ initial: boolean }>;
/** A plain object that only our own code writes, stored without the keys that it does not use. */
export type DataField<T extends object> = foundry.data.fields.ObjectField<Present, T, T, Plain<T>>;
export type OptionalDataField<T extends object> = foundry.data.fields.ObjectField<
  Absent,
  T | null,
  T | null,
  Plain<T> | null
>;

const present = { required: true, nullable: false } as const;
const absent = { required: true, nullable: true, initial: null } as const;

/** Foundry rounds a half up, and SAGA to the even neighbour. */
class WholeNumberField extends fields.NumberField<NumberOptions> {
  protected override _cleanType(value: number, ...rest: never[]): number {
    return super._cleanType(typeof value === "number" ? roundHalfEven(value) : value, ...rest);
  }
}

export function wholeNumber(initial: number, min: number, max: number): NumberField {
  return new WholeNumberField({ ...present, initial, min, max, integer: true as boolean });
}

export function quantity(initial: number, min: number, max: number): NumberField {
  return new fields.NumberField({ ...present, initial, min, max, integer: false as boolean });
}

export function optionalNumber(min: number, max: number, { integer = false } = {}): OptionalNumberField {
  return new fields.NumberField({ ...absent, min, max, integer });
}

/** The first choice is the initial one, unless another is named. */
export function choice<T extends string>(choices: readonly [T, ...T[]], initial: T = choices[0]): ChoiceField<T> {
  return new fields.StringField({ ...present, blank: false, initial, choices: [...choices] }) as ChoiceField<T>;
}

export function text(initial = ""): TextField {
  return new fields.StringField({ ...present, blank: true, initial });
}

export function optionalText<T extends string = string>(choices?: readonly T[]): OptionalTextField<T> {
  return new fields.StringField({
    ...absent,
    blank: false,
    ...(choices && { choices: [...choices] }),
  }) as OptionalTextField<T>;
}

export function flag(initial = false): FlagField {
  return new fields.BooleanField({ initial });
}

export function data<T extends object>(): DataField<T> {
  return new fields.ObjectField(present) as DataField<T>;
}

export function optionalData<T extends object>(): OptionalDataField<T> {
  return new fields.ObjectField(absent) as OptionalDataField<T>;
}

export function list<S extends foundry.data.fields.DataSchema>(
  schema: S,
): foundry.data.fields.ArrayField<foundry.data.fields.SchemaField<S>> {
  const element = new fields.SchemaField<S>(schema);
  return new fields.ArrayField(element);
}

/** One field of the same kind under each name. */
export function fieldsNamed<K extends string, F extends foundry.data.fields.DataField.Any>(
  names: readonly K[],
  field: () => F,
): Record<K, F> {
  return Object.fromEntries(names.map((name) => [name, field()])) as Record<K, F>;
}
