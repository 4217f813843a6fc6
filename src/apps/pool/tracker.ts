import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { exchangeOf, hasAttacked, openAttacksOn, owedWillpower } from "../../documents/pool-fight.ts";
import { renderTemplate } from "../../platform/system.ts";
import { canAct } from "../../rules/pool/harm.ts";
import type { TrackerExtra } from "../combat/tracker-extras.ts";
import { onDemand } from "./on-demand.ts";

export const poolTracker: TrackerExtra = {
  acted: hasAttacked,

  html(combatant) {
    const { actor } = combatant;
    if (!isPoolCharacter(actor)) return "";
    const { conditions, harm, body, weapons } = actor.system;
    const standing = canAct(harm, body);
    const prompts = actor.isOwner && {
      willpower: owedWillpower(actor) !== null,
      mayAttack: standing && combatant.parent?.started && !hasAttacked(combatant),
      weapon: weapons[0]?.name,
      attacks: openAttacksOn(actor).map((message) => ({
        id: message.id,
        undodged: exchangeOf(message, actor).waitsFor === "dodge",
        successes: message.system.successes,
      })),
    };
    return renderTemplate("pool/tracker", { conditions, standing, ...prompts }).then((html) => html.trim());
  },

  waiting: ({ combatants }) =>
    [...new Set(combatants.map(({ actor }) => actor))]
      .filter((actor) => isPoolCharacter(actor))
      .reduce((count, actor) => count + openAttacksOn(actor).length + (owedWillpower(actor) ? 1 : 0), 0),

  actions: { pool: onDemand("onTrackerButton") },
};
