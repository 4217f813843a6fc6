import { isCharacter } from "../../data/actor/character.ts";
import { copyFor } from "../../foundry/actors.ts";
import { coverOf, coverPercent, type Cover } from "../../rules/gear/gear.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { requireAcquirable } from "../skills/acquire.ts";
import { addUnpaid, copyAsLot } from "../trade/unpaid.ts";

/** Gives an actor a copy of an item of any type. */
export async function giveItem(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  requireOwner(actor);
  const lot = copyAsLot(actor, item);
  if (lot) return addUnpaid(actor, lot);
  return inTurn(actor, async () => {
    if (isCharacter(actor)) requireAcquirable(actor, item);
    const [added] = (await actor.createEmbeddedDocuments("Item", [copyFor(actor, item)])) ?? [];
    if (!added) throw new Refusal("SAGA.Refusal.notSaved");
  });
}

export function changeCover(suit: Item.OfType<"armor">, change: Partial<Cover>): Promise<void> {
  return inTurn(suit, async () => {
    const { system } = suit._source;
    const cover = { ...coverOf(system.coverPercent, system.coversHead), ...change };
    if (!coverPercent(cover)) throw new Refusal("SAGA.Refusal.coversNothing");
    await suit.update({ system: { coverPercent: coverPercent(cover), coversHead: cover.head } });
  });
}
