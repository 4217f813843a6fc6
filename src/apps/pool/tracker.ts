import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { hasAttacked, openAttacksOn, owedWillpower } from "../../queries/pool/fight.ts";
import { onPrompt, promptsHTML } from "./tracker-prompts.ts";

/** How this game puts its own prompts under a combatant in the tracker. */
interface TrackerExtra {
  html(combatant: Combatant.Implementation): string | Promise<string>;
  acted(combatant: Combatant.Implementation): boolean;
  /** How many of its prompts are still open, so that a round does not end silently over them. */
  waiting(combat: Combat.Implementation): number;
  /** What each of its `data-action` buttons does. */
  actions: Record<string, (combatant: Combatant.Implementation, button: HTMLElement) => unknown>;
}

export const poolTracker: TrackerExtra = {
  acted: hasAttacked,
  html: (combatant) => (isPoolCharacter(combatant.actor) ? promptsHTML(combatant) : ""),
  waiting: ({ combatants }) =>
    [...new Set(combatants.map(({ actor }) => actor))]
      .filter((actor) => isPoolCharacter(actor))
      .reduce((count, actor) => count + openAttacksOn(actor).length + (owedWillpower(actor) ? 1 : 0), 0),
  actions: { poolAttack: onPrompt, poolDodge: onPrompt, poolPlace: onPrompt, poolWillpower: onPrompt },
};
