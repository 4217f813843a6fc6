import { dodgePoolAttack } from "../../actions/pool/attack.ts";
import { rollWillpower } from "../../actions/pool/harm.ts";
import { requirePoolCharacter } from "../../actions/pool/rolls.ts";
import { exchangeOf, hasAttacked, openAttacksOn, owedWillpower } from "../../queries/pool/fight.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { canAct } from "../../rules/pool/harm.ts";
import { locationView, placeAt } from "./location-prompt.ts";
import { quickPoolAttack } from "./open.ts";
import { conditionText, successesText } from "./wording.ts";

export async function promptsHTML(combatant: Combatant.Implementation): Promise<string> {
  const actor = requirePoolCharacter(combatant.actor);
  const { harm, body, weapons } = actor.system;
  const standing = canAct(harm, body);
  const attacks = (actor.isOwner ? openAttacksOn(actor) : []).map((message) => ({
    id: message.id,
    total: successesText(message.system.successes),
    location: exchangeOf(message, actor).waitsFor === "location" && locationView(message, actor),
  }));
  const prompts = actor.isOwner && {
    willpower: owedWillpower(actor) !== null,
    mayAttack: standing && combatant.parent?.started && !hasAttacked(combatant),
    mayDodge: attacks.some(({ location }) => !location),
    weapon: weapons[0]?.name,
  };
  const view = { condition: conditionText(actor), standing, attacks, ...prompts };
  return (await renderTemplate("pool/tracker", view)).trim();
}

export function onPrompt(combatant: Combatant.Implementation, button: HTMLElement): unknown {
  const actor = requirePoolCharacter(combatant.actor);
  const action = button.dataset.action;
  if (action === "poolWillpower") return rollWillpower(actor);
  if (action === "poolAttack") return quickPoolAttack(actor, actor.system.weapons[0]);
  const attackId = button.closest<HTMLElement>("[data-attack]")?.dataset.attack;
  const message = openAttacksOn(actor).find(({ id }) => id === attackId);
  if (!message) return null;
  return action === "poolPlace" ? placeAt(message, actor.uuid, button) : dodgePoolAttack(message, actor.uuid);
}
