import type { Character } from "../data/actor/character.ts";
import { eachAttribute, type Scores } from "../rules/advancement/scores.ts";
import { drugDollarsPerMonth } from "../rules/advancement/species.ts";
import { attributeAfter } from "../rules/advancement/variation.ts";
import { requireNumber, requireOneOf } from "../rules/arguments.ts";
import { type Attribute, ATTRIBUTES } from "../rules/character/attributes.ts";
import { Refusal } from "../rules/refusal.ts";
import { roundHalfEven } from "../rules/rounding.ts";
import { requireCharacter, saveCharacter } from "./character.ts";
import { inTurn } from "./queue.ts";

const LIMIT = 100;

function requireStorable(name: Attribute, points: number): number {
  if (Math.abs(points) > LIMIT)
    throw new Refusal("SAGA.Refusal.attributeLimit", { attribute: name.toUpperCase(), limit: LIMIT });
  return points;
}

/** Makes an attribute what was typed, through its adjustment. Effects and lost sleep still apply on top. */
export function setAttribute(actor: Character, name: Attribute, value: number): Promise<void> {
  return inTurn(requireCharacter(actor), async () => {
    const { system } = actor;
    const by =
      requireNumber("value", value, { integer: true }) - system.lasting[requireOneOf("name", name, ATTRIBUTES)];
    const adjustment = requireStorable(name, system.stored("adjustment")[name] + by);
    await saveCharacter(actor, { system: { attributes: { [name]: { adjustment } } } });
  });
}

/** The lasting attributes with the fractions that earlier periods left. */
export function exactAttributes({ system }: Character): Scores {
  return eachAttribute((name) => system.lasting[name] + system.stored("fraction")[name]);
}

/** Moves a character's training by a period of effort, in hours a week for each attribute. */
export function varyAttributes(actor: Character, effort: Partial<Scores>, months: number): Promise<void> {
  return inTurn(requireCharacter(actor), async () => {
    const { untrained, life } = actor.system;
    const years = requireNumber("months", months, { min: 0 }) / 12;
    const attributes = eachAttribute((name) => {
      const [base, current] = [untrained[name], exactAttributes(actor)[name]];
      const exact = attributeAfter({ ...life, base, current, years, hoursPerWeek: effort[name] ?? 0 });
      const whole = roundHalfEven(exact);
      return { training: requireStorable(name, whole - base), fraction: exact - whole };
    });
    await saveCharacter(actor, { system: { attributes } });
  });
}

export function payForDrugs(actor: Character, months = 1): Promise<void> {
  return inTurn(requireCharacter(actor), async () => {
    const { life, _source } = actor.system;
    const dollars = drugDollarsPerMonth(life) * requireNumber("months", months, { min: 0 });
    if (dollars > _source.purseDollars) {
      throw new Refusal("SAGA.Refusal.drugsUnpaid", { gold: dollars / 100, purse: _source.purseDollars / 100 });
    }
    await saveCharacter(actor, { system: { purseDollars: _source.purseDollars - dollars } });
  });
}
