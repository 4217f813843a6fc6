export type Details = Record<string, string | number>;

/** A refusal as it is stored. */
export interface Reason {
  key: string;
  details?: Details;
}

/** Something a user asked for that cannot be done. Whoever throws one has changed nothing. */
export class Refusal extends Error {
  /** Inside Foundry this is replaced by the language file. */
  static wording = (key: string, details: Details): string => `${key} ${JSON.stringify(details)}`;

  override readonly name = "Refusal";
  readonly key: string;
  readonly details: Details;

  constructor(key: string, details: Details = {}) {
    super(Refusal.wording(key, details));
    this.key = key;
    this.details = details;
  }
}

/** For a `catch`. Any error but a refusal is a fault, and is thrown on. */
export function asRefusal(error: unknown): Refusal {
  if (!(error instanceof Refusal)) throw error;
  return error;
}
