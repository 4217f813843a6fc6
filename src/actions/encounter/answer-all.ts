import type { Fighter } from "../../data/actor/fighter.ts";
import { isHelpless, isShown, type Threat, threatsWaitingFor } from "../../queries/assault/threats.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { dodgeRefusal } from "../../rules/assault/answers.ts";
import type { Refusal } from "../../rules/refusal.ts";
import { answer } from "../assault/answer.ts";
import { requireOwner } from "../permission.ts";

export function shocksWaitingFor(victim: Fighter): Threat[] {
  return threatsWaitingFor(victim).filter((threat) => isShown(threat) && threat.assault.kind === "shock");
}

export function whyNotDodgeAll(victim: Fighter, shocks: readonly Threat[]): Refusal | null {
  const cost = shocks.reduce((total, { assault }) => total + assault.formidability, 0);
  return dodgeRefusal(victim.system.health, cost, isHelpless(victim)) ?? null;
}

export function keyOf({ message, place }: Threat): string {
  return `${message.id}.${place}`;
}

/**
 * Dodges or takes the shocks that the user was shown, and none that has come since. Each is an answer of its own,
 * so one that a cut link leaves out simply goes on waiting.
 */
export async function answerAll(victim: Fighter, choice: unknown, shown: readonly string[]): Promise<void> {
  requireOwner(victim);
  const chosen = requireOneOf("choice", choice, ["dodge", "take"] as const);
  const shocks = shocksWaitingFor(victim).filter((shock) => shown.includes(keyOf(shock)));
  const refusal = chosen === "dodge" && shocks.length > 0 && whyNotDodgeAll(victim, shocks);
  if (refusal) throw refusal;
  for (const { message, place } of shocks) await answer(message, chosen, place);
}
