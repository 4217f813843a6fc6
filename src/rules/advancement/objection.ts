import type { Details } from "../refusal.ts";

/** A choice that breaks a rule, which the GM may allow. It is worded by `SAGA.Objection.<key>`. */
export interface Objection {
  key: string;
  /** The choice that it belongs beside, such as `training.str` or `picks.1`. */
  at: string;
  /** `attribute` is an attribute's key. */
  details: Details;
  /** The level at which it arose, if that is not the one that the character has reached. */
  level?: number;
}

/** One objection if the rule is broken, and otherwise none. */
export function objectIf(broken: boolean, key: string, at: string, details: Details = {}): Objection[] {
  return broken ? [{ key, at, details }] : [];
}
