import { ASSAULT_KINDS, PLAIN_ASSAULT } from "../rules/assault/assault.ts";
import { WOUND_KINDS } from "../rules/health/wounds.ts";
import { ATTRIBUTES } from "../rules/advancement/attributes.ts";
import { choice, flag, list, optionalText, text, wholeNumber } from "./fields.ts";
import { anyNumber } from "./record.ts";

const assaultSchema = () => ({
  kind: choice(ASSAULT_KINDS),
  name: text(),
  depth: wholeNumber(0, 0, 20),
  formidability: wholeNumber(PLAIN_ASSAULT.formidability, 1, 1000),
  power: text(PLAIN_ASSAULT.power),
  armorApplies: flag(),
  wound: choice(WOUND_KINDS, PLAIN_ASSAULT.wound),
  level: wholeNumber(PLAIN_ASSAULT.level, -100, 1000),
  attribute: optionalText(ATTRIBUTES),
  needsDamage: flag(),
  levelFromDamage: flag(),
  secret: flag(),
});

/** A saved chain of assaults, as a weapon, a spell or a creature carries it. */
export function assaultsField(): ReturnType<typeof list<ReturnType<typeof assaultSchema>>> {
  return list(assaultSchema());
}

/** A chain on a card, with its powers rolled. A macro may send figures that no sheet could save. */
export const sentChainField = () =>
  list({ ...assaultSchema(), power: anyNumber(), depth: anyNumber(), formidability: anyNumber(), level: anyNumber() });
