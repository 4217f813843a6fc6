import { requireCharacter } from "../../actions/advancement/character.ts";
import { actorAt } from "../../foundry/actors.ts";
import { Refusal } from "../../rules/refusal.ts";
import { openBuilder } from "./builder.ts";
import { openLevelUp } from "./level-up.ts";

/** The GM sees a proposal in the window in which it was made, judged afresh. Its author can take it up again. */
export async function openProposal({ id, author, system }: ChatMessage.OfType<"proposal">): Promise<void> {
  const { plan, choices, level } = system;
  const actor = system.actor ? requireCharacter(actorAt(system.actor)) : null;
  if (!author || (actor && !actor.testUserPermission(author, "OWNER"))) throw new Refusal("SAGA.Refusal.notTheirs");
  if (plan) return openBuilder(actor, { plan, id, player: game.user.isGM && !actor ? author.id : null });
  if (level !== requireCharacter(actor).system.chosenLevel + 1) throw new Refusal("SAGA.Refusal.levelMoved", { level });
  return openLevelUp(requireCharacter(actor), choices);
}
