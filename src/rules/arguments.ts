export interface Bounds {
  min?: number;
  max?: number;
  /** An exclusive lower bound, for divisors. */
  above?: number;
  integer?: boolean;
}

function shown(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** Macro authors call the rules from plain JavaScript, so the types alone guard nothing. */
export function requireNumber(name: string, value: unknown, { min, max, above, integer }: Bounds = {}): number {
  const refuse = (wanted: string): never => {
    throw new RangeError(`${name} must be ${wanted}, not ${shown(value)}`);
  };
  if (typeof value !== "number" || !Number.isFinite(value)) return refuse("a finite number");
  if (integer && !Number.isInteger(value)) refuse("a whole number");
  if (min !== undefined && value < min) refuse(`at least ${min}`);
  if (max !== undefined && value > max) refuse(`at most ${max}`);
  if (above !== undefined && value <= above) refuse(`more than ${above}`);
  return value;
}

export function requireOneOf<T>(name: string, value: unknown, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) {
    throw new RangeError(`${name} must be one of ${choices.map(shown).join(", ")}, not ${shown(value)}`);
  }
  return choice;
}
