import { requireUsable, use } from "../../actions/magic/use.ts";
import { requireFighter } from "../../data/actor/fighter.ts";
import { isRolledToHit, isUsable, workingsOf } from "../../data/workings.ts";
import { tokenOf } from "../../foundry/actors.ts";
import { Refusal } from "../../rules/refusal.ts";
import { placeArea } from "../areas/place-area.ts";
import { openAttack } from "../attack/open.ts";

/** Aims a spell, a piece of gear or an ability, and uses it. Nothing is spent until the aim is confirmed. */
export async function useItem(actor: Actor.Implementation, item: Item.Implementation, slot?: number): Promise<unknown> {
  if (!isUsable(item)) throw new Refusal("SAGA.Refusal.doesNothing", { name: item.name });
  const { aim, area } = workingsOf(item);
  if (!isRolledToHit(item) && aim !== "area") return use(actor, item, { slot });
  requireUsable(actor, item, slot);
  if (isRolledToHit(item)) return openAttack(requireFighter(actor), item, { slot });
  const aimed = await placeArea(area, { title: item.name, from: tokenOf(actor) });
  return aimed && use(actor, item, { slot, placed: aimed.placed, targets: aimed.caught });
}

export { useItem as useSpell };
