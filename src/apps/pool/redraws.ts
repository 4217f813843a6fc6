import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { actorAt } from "../../foundry/actors.ts";
import { isPoolAttack } from "../../queries/pool/fight.ts";
import { refreshCards } from "../chat/live-card.ts";
import { PoolCharacterSheet } from "./sheets.ts";

/** Who may undo a step, and which attacks are of the present fight, depends on the time. */
export function redrawPoolCharacters(): void {
  refreshCards();
  for (const app of foundry.applications.instances.values()) if (app instanceof PoolCharacterSheet) void app.render();
}

/** Who may roll a location or wake a character depends on a setting, and on whether a GM is there. */
export function redrawPoolPrompts(): void {
  redrawPoolCharacters();
  void ui.combat?.render();
}

/** A sheet shows the attacks that wait for its dodge. */
export function redrawDefenders(message: ChatMessage.Implementation): void {
  if (isPoolAttack(message)) for (const { actor } of message.system.targets) actorAt(actor)?.render();
}

/** A sheet shows the Willpower roll that a new round brings. */
export function redrawPoolCombatants({ combatants }: Combat.Implementation): void {
  for (const { actor } of combatants) if (isPoolCharacter(actor)) actor.render();
}
