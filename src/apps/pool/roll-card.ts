import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { facesOf, poolDiceHTML } from "../../dice/pool-dice.ts";
import { actorAt } from "../../foundry/actors.ts";
import { t } from "../../foundry/text.ts";
import type { RollMessage } from "../../queries/pool/rolls.ts";
import { hasEffect } from "../../rules/pool/changes.ts";
import { againstDifficulty } from "../../rules/pool/pool.ts";
import type { LiveCard } from "../chat/live-card.ts";
import { openPoolRoll } from "./open.ts";
import { successesText } from "./wording.ts";

/** The roll that this one was made against. A private roll is never given away by the card that opposes it. */
function opposition({ rolls, system }: RollMessage): { successes: number; name: string; dice?: string } | null {
  const [, own] = rolls;
  if (own) return { successes: own.total ?? 0, name: t("SAGA.Pool.opposition"), dice: poolDiceHTML(facesOf(own)) };
  if (!system.opposed) return null;
  const { name, successes, seenBy } = system.opposed;
  const wasSeen = !seenBy.length || seenBy.includes(game.user.id);
  return (game.messages.get(system.opposes ?? "")?.isContentVisible ?? wasSeen) ? { name, successes } : null;
}

/** Whether a Willpower roll was undone, lost its cause to an undo, or came second to another owner's. */
function isVoid({ uuid, key, id }: { uuid: string; key: string; id: string }): boolean {
  const actor = actorAt(uuid);
  const entries = isPoolCharacter(actor) ? actor.system.entries.filter((entry) => entry.key === key) : [];
  const own = entries.find((entry) => entry.id === id);
  return own ? own.undone === true || !hasEffect(own.change) : entries.some(({ undone }) => !undone);
}

function verdictOf(message: RollMessage, successes: number, against?: number): string | null {
  const { needed, willpower } = message.system;
  if (against !== undefined) return successes === against ? "tie" : successes > against ? "wins" : "loses";
  if (needed === null) return null;
  if (!willpower) return againstDifficulty(successes, needed);
  if (isVoid(willpower)) return "void";
  return successes >= needed ? "conscious" : "faints";
}

export const rollCard: LiveCard<RollMessage> = {
  template: "pool/roll-card",
  view(message) {
    if (!message.isContentVisible) return { hidden: true };
    const { title, names, needed, willpower } = message.system;
    const successes = message.rolls[0]?.total ?? 0;
    const against = opposition(message);
    return {
      title: title || t("SAGA.Pool.roll"),
      dice: poolDiceHTML(facesOf(message.rolls[0]), names),
      total: successesText(successes),
      needed,
      against: against && { ...against, total: successesText(against.successes) },
      verdict: verdictOf(message, successes, against?.successes),
      mayOppose: !willpower && !against,
    };
  },
  watches: ({ system }) => (system.willpower ? [system.willpower.uuid] : []),
  actions: { oppose: (opposes) => openPoolRoll({ opposes }) },
};
