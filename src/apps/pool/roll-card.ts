import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { facesOf, poolDiceHTML } from "../../dice/pool-dice.ts";
import { actorAt } from "../../foundry/actors.ts";
import { t } from "../../foundry/text.ts";
import { againstDifficulty } from "../../rules/pool/pool.ts";
import { historyOf } from "../../rules/record/record.ts";
import type { LiveCard } from "../chat/live-card.ts";
import { openPoolRoll } from "./open.ts";
import { successesText } from "./wording.ts";

type RollMessage = ChatMessage.OfType<"poolRoll">;

/** The roll that this one was made against. A private roll is never given away by the card that opposes it. */
function opposition({ rolls, system }: RollMessage): { successes: number; name: string; dice?: string } | null {
  const [, own] = rolls;
  const name = t("SAGA.Pool.opposition");
  if (own) return { successes: own.total ?? 0, name, dice: poolDiceHTML(facesOf(own)) };
  const other = game.messages.get(system.opposes ?? "");
  return other?.isContentVisible ? { successes: other.rolls[0]?.total ?? 0, name: other.alias } : null;
}

function verdictOf(message: RollMessage, successes: number, against?: number): string | null {
  const { needed, willpower } = message.system;
  if (against !== undefined) return successes === against ? "tie" : successes > against ? "wins" : "loses";
  if (needed === null) return null;
  if (!willpower) return againstDifficulty(successes, needed);
  const actor = actorAt(willpower.uuid);
  const { standing, undos } = historyOf(isPoolCharacter(actor) ? actor.system.record : [], willpower.key);
  if (standing ? standing.id !== willpower.id : undos) return "void";
  return successes >= needed ? "conscious" : "faints";
}

function rollView(message: RollMessage): object {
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
}

export const rollCard: LiveCard<RollMessage> = {
  template: "pool/roll-card",
  view: rollView,
  watches: ({ system }) => (system.willpower ? [system.willpower.uuid] : []),
  actions: { oppose: (opposes) => openPoolRoll({ opposes }) },
};
