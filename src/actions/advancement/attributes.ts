import type { Character } from "../../data/actor/character.ts";
import { trainingAfter } from "../../queries/advancement/training.ts";
import type { Scores } from "../../rules/advancement/scores.ts";
import { drugDollarsPerMonth } from "../../rules/advancement/training.ts";
import { requireNumber, requireOneOf } from "../../rules/arguments.ts";
import { type Attribute, ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import { goldPieces } from "../../rules/gear/money.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireCharacter, saveCharacter } from "./character.ts";
import { inTurn } from "../queue.ts";
import { changePurse } from "../trade/purse.ts";

/** Makes an attribute what was typed, through its adjustment. Effects and lost sleep still apply on top. */
export function setAttribute(actor: Character, name: Attribute, value: number): Promise<void> {
  return inTurn(requireCharacter(actor), async () => {
    const typed = { [requireOneOf("name", name, ATTRIBUTES)]: { value: requireNumber("value", value) } };
    await saveCharacter(actor, { system: { attributes: typed } });
  });
}

/** Moves a character's training by a period of effort, in hours a week for each attribute. */
export function varyAttributes(actor: Character, effort: Partial<Scores>, months: number): Promise<void> {
  return inTurn(requireCharacter(actor), async () => {
    const attributes = trainingAfter(actor, effort, requireNumber("months", months, { min: 0 }) / 12);
    await saveCharacter(actor, { system: { attributes } });
  });
}

export async function payForDrugs(actor: Character, months = 1): Promise<void> {
  const { life, _source } = requireCharacter(actor).system;
  const dollars = drugDollarsPerMonth(life) * requireNumber("months", months, { min: 0 });
  if (dollars > _source.purseDollars) {
    throw new Refusal("SAGA.Refusal.drugsUnpaid", {
      gold: goldPieces(dollars),
      purse: goldPieces(_source.purseDollars),
    });
  }
  await changePurse(actor, -dollars);
}
