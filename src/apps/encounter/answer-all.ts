import { answerAll, keyOf, shocksWaitingFor, whyNotDodgeAll } from "../../actions/encounter/answer-all.ts";
import { requireFighter, type Fighter } from "../../data/actor/fighter.ts";

export interface AnswerAllView {
  shown: string;
  /** Why they cannot all be dodged. */
  barred: string | undefined;
}

/** What the `encounter/answer-all` partial draws. Null unless several shocks wait for this user. */
export function answerAllView(victim: Fighter): AnswerAllView | null {
  const shocks = victim.isOwner ? shocksWaitingFor(victim) : [];
  if (shocks.length < 2) return null;
  return { shown: shocks.map(keyOf).join(" "), barred: whyNotDodgeAll(victim, shocks)?.message };
}

export function answerShown(actor: Actor.Implementation | null, { dataset }: HTMLElement): Promise<void> {
  return answerAll(requireFighter(actor), dataset.choice, dataset.shown?.split(" ") ?? []);
}
