import { isUsable, type Usable } from "../../data/workings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { usesLeftOf } from "../../queries/magic/uses.ts";
import { afterUse, stackAfterUse, type Used } from "../../rules/magic/workings.ts";
import { roundClock } from "../../settings/round-clock.ts";
import { lineStands } from "../../queries/goods/holdings.ts";
import { changeGoods, undoGoods } from "../goods/change.ts";
import { requireOwner } from "../permission.ts";
import { inTurn } from "../queue.ts";

/** One use, by the id of its card and the time on the system's clock. */
export interface Occasion {
  card: string;
  time: number;
}

/** On an item, the ids of the last cards whose uses it has counted, with spaces between. */
const USED_FOR = `flags.${SYSTEM_ID}.usedFor`;
const KEPT_CARDS = 10;

function countedCards(item: Usable): string[] {
  return String(foundry.utils.getProperty(item, USED_FOR) ?? "")
    .split(" ")
    .filter(Boolean);
}

function storeUsed(item: Usable, used: Used, cards: string[]): Promise<unknown> {
  return item.update(foundry.utils.expandObject({ system: { used }, [USED_FOR]: cards.slice(-KEPT_CARDS).join(" ") }));
}

/** Counts a use, or takes one piece of gear off its stack. It is safe to repeat. */
export function spendUse(item: Usable, { card, time }: Occasion): Promise<void> {
  return inTurn(item, async () => {
    const { actor, id } = item;
    if (!actor || !id || countedCards(item).includes(card)) return;
    const { uses, used: before } = item.system;
    const clock = { ...roundClock(), now: time };
    const { used, quantity } =
      item.type === "gear"
        ? stackAfterUse({ uses, used: before, quantity: 1 }, clock)
        : { used: afterUse(uses, before, clock), quantity: 1 };
    if (!quantity) await changeGoods(actor.uuid, card, { items: [{ itemId: id, by: -1 }] });
    if (usesLeftOf(item) !== null) await storeUsed(item, used, [...countedCards(item), card]);
  });
}

/** Gives back the use or the piece of gear that a card spent, even if the stack has gone. It is safe to repeat. */
export function giveUseBack(actor: Actor.Implementation, itemId: string, card: string): Promise<void> {
  return inTurn(`${actor.uuid}.Item.${itemId}`, async () => {
    const held = actor.items.get(itemId);
    if (lineStands(actor.uuid, card) && (!isUsable(held) || usesLeftOf(held) === null))
      await undoGoods(actor.uuid, card, { items: [{ itemId, by: -1 }] });
    const item = actor.items.get(itemId);
    if (!isUsable(item) || !countedCards(item).includes(card)) return;
    const { system } = item;
    // The last use of a piece took it off the stack, so giving any use back brings that piece back, with one left.
    const isFinished = item.type === "gear" && system.uses.rechargeRounds === null && !system.used.count;
    if (isFinished) await changeGoods(actor.uuid, `${card}-undo`, { items: [{ itemId, by: 1 }] });
    const count = Math.max(0, (isFinished ? (system.uses.max ?? 1) : system.used.count) - 1);
    const others = countedCards(item).filter((other) => other !== card);
    await storeUsed(item, { count, at: system.used.at }, others);
  });
}

export async function restoreUses(item: Usable): Promise<void> {
  requireOwner(item);
  await storeUsed(item, { count: 0, at: 0 }, []);
}
