import { eachAttribute } from "../../rules/advancement/scores.ts";
import { baseScores } from "../../rules/advancement/training.ts";
import { requireNumber } from "../../rules/arguments.ts";
import { type Attribute, ATTRIBUTES } from "../../rules/character/attributes.ts";
import { Refusal } from "../../rules/refusal.ts";
import { MAX_ATTRIBUTE_POINTS, USUAL_SPECIES } from "./character.ts";

/** Foundry would clamp it without a word. */
export function requireStorable(name: Attribute, points: number): number {
  if (Math.abs(points) <= MAX_ATTRIBUTE_POINTS) return points;
  throw new Refusal("SAGA.Refusal.attributeLimit", { attribute: name.toUpperCase(), limit: MAX_ATTRIBUTE_POINTS });
}

/** A character's attribute is derived, so data that gives its `value` gets the adjustment that makes it so. */
export function withValuesAsAdjustments<Data extends object>(data: Data, stored: object = {}): Data {
  const { expandObject, getProperty, setProperty } = foundry.utils;
  const expanded = expandObject(data);
  const given = (path: string): unknown => getProperty(expanded, `system.${path}`);
  const after = (path: string): unknown => given(path) ?? getProperty(stored, `system.${path}`);
  // Data that has both is a copy of a character in play, whose value counts its effects.
  const typed = ATTRIBUTES.filter(
    (name) => given(`attributes.${name}.value`) !== undefined && given(`attributes.${name}.adjustment`) === undefined,
  );
  if (!typed.length) return data;

  const base = baseScores(
    { species: String(after("species") ?? USUAL_SPECIES), sex: after("sex") === "female" ? "female" : "male" },
    eachAttribute((name) => Number(after(`attributes.${name}.allocation`) ?? 0)),
  );
  for (const name of typed) {
    const path = `attributes.${name}`;
    const { value, ...shares } = given(path) as { value: unknown };
    const wanted = requireNumber(`system.${path}.value`, value, { integer: true });
    const adjustment = requireStorable(name, wanted - base[name] - Number(after(`${path}.training`) ?? 0));
    setProperty(expanded, `system.${path}`, { ...shares, adjustment });
  }
  return expanded as Data;
}
