interface Option<T> {
  value: T;
  label: string;
  chosen: boolean;
}

/** The choices of a list or a row of radio buttons, as templates take them. */
export function options<T extends string | number>(
  values: readonly T[],
  chosen: unknown,
  label: (value: T) => string,
): Option<T>[] {
  return values.map((value) => ({ value, label: label(value), chosen: value === chosen }));
}
