import { onDemand } from "../../actions/on-demand.ts";
import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { hasAttacked, openAttacksOn, owedWillpower } from "../../queries/pool/fight.ts";
import type { TrackerExtra } from "../encounter/tracker-extras.ts";

const { promptsHTML, onPrompt } = onDemand(() => import("./tracker-prompts.ts"), "promptsHTML", "onPrompt");

export const poolTracker: TrackerExtra = {
  acted: hasAttacked,
  html: (combatant) => (isPoolCharacter(combatant.actor) ? promptsHTML(combatant) : ""),
  waiting: ({ combatants }) =>
    [...new Set(combatants.map(({ actor }) => actor))]
      .filter((actor) => isPoolCharacter(actor))
      .reduce((count, actor) => count + openAttacksOn(actor).length + (owedWillpower(actor) ? 1 : 0), 0),
  actions: { poolAttack: onPrompt, poolDodge: onPrompt, poolPlace: onPrompt, poolWillpower: onPrompt },
};
