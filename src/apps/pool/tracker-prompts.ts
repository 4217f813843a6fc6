import { dodgePoolAttack } from "../../actions/pool/attack.ts";
import { rollWillpower } from "../../actions/pool/harm.ts";
import { requirePoolCharacter } from "../../actions/pool/rolls.ts";
import { exchangeOf, hasAttacked, openAttacksOn, owedWillpower } from "../../documents/pool-fight.ts";
import { renderTemplate } from "../../platform/system.ts";
import { canAct } from "../../rules/pool/harm.ts";
import { quickPoolAttack } from "./open.ts";
import { conditionText } from "./wording.ts";

export async function promptsHTML(combatant: Combatant.Implementation): Promise<string> {
  const actor = requirePoolCharacter(combatant.actor);
  const { harm, body, weapons } = actor.system;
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
  return (await renderTemplate("pool/tracker", { condition: conditionText(actor), standing, ...prompts })).trim();
}

export function onPrompt(combatant: Combatant.Implementation, { dataset }: HTMLElement): unknown {
  const actor = requirePoolCharacter(combatant.actor);
  if (dataset.step === "willpower") return rollWillpower(actor);
  if (dataset.step === "attack") return quickPoolAttack(actor, actor.system.weapons[0]);
  const message = openAttacksOn(actor).find(({ id }) => id === dataset.attack);
  return message && dodgePoolAttack(message, actor.uuid);
}
