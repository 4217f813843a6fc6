import type { Character } from "../../data/actor/character.ts";
import { isBelonging } from "../../data/actor/kit.ts";
import { copyFor } from "../../foundry/actors.ts";
import { requireNumber } from "../../rules/arguments.ts";
import { coverOf, coverPercent, type Cover } from "../../rules/gear/gear.ts";
import { purseAfter } from "../../rules/gear/money.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { requireAcquirable } from "../skills/acquire.ts";
import { deliver } from "./delivery.ts";

/** Gives a character a copy of an item of any type. */
export async function giveItem(actor: Character, item: Item.Implementation): Promise<void> {
  requireOwner(actor);
  if (isBelonging(item)) return deliver(actor.uuid, copyFor(actor, item), foundry.utils.randomID());
  return inTurn(actor, async () => {
    requireAcquirable(actor, item);
    const [added] = (await actor.createEmbeddedDocuments("Item", [copyFor(actor, item)])) ?? [];
    if (!added) throw new Refusal("SAGA.Refusal.notSaved");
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

export function changeCover(suit: Item.OfType<"armor">, change: Partial<Cover>): Promise<void> {
  return inTurn(suit, async () => {
    const { system } = suit._source;
    const cover = { ...coverOf(system.coverPercent, system.coversHead), ...change };
    if (!coverPercent(cover)) throw new Refusal("SAGA.Refusal.coversNothing");
    await suit.update({ system: { coverPercent: coverPercent(cover), coversHead: cover.head } });
  });
}
