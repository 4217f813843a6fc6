import { rolledUnasked, SagaRoll } from "../../dice/saga-roll.ts";
import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import { requireNumber, requireOneOf } from "../../rules/arguments.ts";
import { type Assault, ASSAULT_KINDS, MAX_ASSAULTS, PLAIN_ASSAULT } from "../../rules/assault/assault.ts";
import { WOUND_KINDS } from "../../rules/health/wounds.ts";
import { Refusal } from "../../rules/refusal.ts";
import { roundHalfEven } from "../../rules/rounding.ts";

/** Rolls every power in a chain, those of hidden secondaries too, so that answering never needs the sender. */
export async function rollChain(chain: readonly Partial<Assault>[]): Promise<Assault<number>[]> {
  if (chain.length > MAX_ASSAULTS) throw new Refusal("SAGA.Refusal.chainLength", { limit: MAX_ASSAULTS });
  const rolled: Assault<number>[] = [];
  for (const given of chain) {
    const assault = { ...PLAIN_ASSAULT, ...given };
    const kind = requireOneOf("kind", assault.kind, ASSAULT_KINDS);
    requireNumber("formidability", assault.formidability, { integer: true, min: 1 });
    requireNumber("level", assault.level, { integer: true });
    requireNumber("depth", assault.depth, { integer: true, min: 0 });
    requireOneOf("wound", assault.wound, WOUND_KINDS);
    if (assault.attribute !== null) requireOneOf("attribute", assault.attribute, ATTRIBUTES);
    const roll = kind === "hazard" ? null : await rolledUnasked(powerRoll(String(assault.power)));
    const power = Math.max(0, roundHalfEven(requireNumber("power", roll?.total ?? 0)));
    // The power and formidability of a shock must always be told.
    rolled.push({ ...assault, power, secret: assault.secret && kind !== "shock" });
  }
  return rolled;
}

/** Foundry's parser takes a bare word for a term, and fails on it only when it is rolled. */
export function powerRoll(formula: string): SagaRoll {
  const roll = new SagaRoll(formula.trim() || "0");
  if (formula.includes("@") || !SagaRoll.validate(roll.formula)) throw new Refusal("SAGA.Refusal.formula", { formula });
  return roll;
}
