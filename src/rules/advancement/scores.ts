import { type Attribute, ATTRIBUTES } from "./attributes.ts";

/** A number for each attribute. */
export type Scores = Record<Attribute, number>;

export function eachAttribute<T>(value: (name: Attribute) => T): Record<Attribute, T> {
  return { str: value("str"), dex: value("dex"), tou: value("tou"), int: value("int") };
}

export function totalOf(scores: Scores): number {
  return ATTRIBUTES.reduce((total, name) => total + scores[name], 0);
}
