import type { Details } from "./refusal.ts";

/** One reason for a number. Its `label` is worded by `SAGA.Part.<label>`, with `details` filled in. */
export interface Part {
  label: string;
  value: number;
  details?: Details;
}

export interface Sum {
  total: number;
  parts: Part[];
}

export function part(label: string, value: number, details?: Details): Part {
  // Adding zero turns a negated zero into a plain one.
  return { label, value: value + 0, ...(details && { details }) };
}

/** The first part is the base and always shows; the others show only when they count. */
export function sum(base: Part, ...others: Part[]): Sum {
  const parts = [base, ...others.filter(({ value }) => value !== 0)];
  return { total: parts.reduce((total, { value }) => total + value, 0), parts };
}

export function negated(parts: readonly Part[]): Part[] {
  return parts.map(({ label, value, details }) => part(label, -value, details));
}
