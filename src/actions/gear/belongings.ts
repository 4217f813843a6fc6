import type { Character } from "../../data/actor/character.ts";
import { type Belonging, isBelonging, isEquippable } from "../../data/actor/kit.ts";
import { copyFor } from "../../foundry/actors.ts";
import { requireNumber } from "../../rules/arguments.ts";
import { hasRoomFor, slotsFor } from "../../rules/gear/kit.ts";
import { purseAfter } from "../../rules/gear/money.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireAcquirable } from "../skills/acquire.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";

/** The price of a whole stack, and of a suit as it was made. */
export function priceOf({ system }: Belonging): number {
  return ("asMade" in system ? system.asMade.price : system.priceDollars) * system.quantity;
}

/** Alike in all but number and place. Arms never stack, since each hand needs a piece of its own. */
export function stackFor(actor: Character, item: Belonging): Belonging | undefined {
  const essence = ({ type, name, _source, effects }: Belonging): string =>
    JSON.stringify([type, name, effects.size, { ..._source.system, quantity: 0, spent: 0, packed: false }]);
  const { gear, ammunition } = actor.itemTypes;
  return [...gear, ...ammunition].find((other) => essence(other) === essence(item));
}

async function addCopy(actor: Character, item: Item.Implementation): Promise<void> {
  const stack = isBelonging(item) && stackFor(actor, item);
  if (stack) {
    await stack.update({ system: { quantity: stack.system.quantity + item.system.quantity } });
    return;
  }
  const copy = copyFor(actor, item);
  if (isEquippable(item)) {
    const { equipment, quantity } = item.system;
    const slot = quantity && hasRoomFor(actor.system.kit, equipment) ? slotsFor(equipment)[0] : "stowed";
    foundry.utils.setProperty(copy, "system.slot", slot);
  }
  const [added] = (await actor.createEmbeddedDocuments("Item", [copy])) ?? [];
  if (!added) throw new Refusal("SAGA.Refusal.notSaved");
}

/** Gives a character a copy of an item, which is worn or taken in hand at once if there is room. */
export function giveItem(actor: Character, item: Item.Implementation): Promise<void> {
  return inTurn(actor, () => {
    requireOwner(actor);
    requireAcquirable(actor, item);
    return addCopy(actor, item);
  });
}

/** Adds dollars to a purse, or with a negative number pays from it. */
export function changePurse(actor: Character, dollars: number): Promise<void> {
  return inTurn(actor, async () => {
    requireOwner(actor);
    const purseDollars = purseAfter(actor._source.system.purseDollars, requireNumber("dollars", dollars));
    await actor.update({ system: { purseDollars } });
  });
}
