import { type Fighter, isFighter } from "../../data/actor/fighter.ts";
import { isUnidentified } from "../../data/item/unidentified.ts";
import { type AssaultMessage, isAssault } from "../../data/message/assault.ts";
import { isUsable, type Usable, workingsOf } from "../../data/workings.ts";
import { actorAt } from "../../foundry/actors.ts";
import type { Change } from "../../rules/health/health.ts";
import { PLAIN_WORKINGS, type Workings } from "../../rules/magic/workings.ts";
import type { Entry } from "../../rules/record/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { spelled } from "../../rules/spelled.ts";
import { giftAt } from "../assault/gifts.ts";
import { isClosed, undoRefusal } from "../record.ts";

/** How far back a use looks for one of the same item that was taken back. */
const RECENT_CARDS = 20;

export function usedItemOf({ system: { working } }: AssaultMessage): Usable | null {
  const item = working && actorAt(working.actor)?.items.get(working.item ?? "");
  return isUsable(item) ? item : null;
}

export function targetsOfUse({ system }: AssaultMessage): Fighter[] {
  return [...new Set(system.blows.map(({ target }) => actorAt(target.actor)))].filter(isFighter);
}

/** The entries of a target's record that a card has made and that still stand, the latest first. */
export function entriesFrom({ id }: AssaultMessage, { system }: Fighter): Entry<Change>[] {
  return system.record.filter(({ message, undone, follows }) => message === id && !undone && !follows).reverse();
}

/** A player could try an unidentified thing, see what it does and have it back, so only the GM undoes its use. */
function isGamble(message: AssaultMessage): boolean {
  return isUnidentified(usedItemOf(message));
}

/** Whether a card only gave, and all that it gave has been undone, one target at a time. */
export function isEveryGiftUndone(message: AssaultMessage): boolean {
  const { blows, working } = message.system;
  const gifts = blows.map(({ chain, attack }, index) => (chain.length || attack ? null : giftAt(message, index)));
  if (!working?.item || !gifts.length || isGamble(message)) return false;
  return gifts.every((gift) => gift && !gift.standing && gift.undos > 0);
}

/** Whether the use of a spell or of gear is over as if it had never been made. */
export function isTakenBack(message: AssaultMessage): boolean {
  return !!message.system.takenBack || isEveryGiftUndone(message);
}

/** A victim's roll against a hazard or a risk is not kept for the next try, so only the GM takes such a use back. */
function isResisted(message: AssaultMessage): boolean {
  const { aim, assaults }: Workings = message.system.working?.workings ?? PLAIN_WORKINGS;
  // Whether anyone in an area has answered would tell of those who hide there.
  const isAnswered = aim === "area" || targetsOfUse(message).some((target) => entriesFrom(message, target).length);
  return isAnswered && assaults.some(({ kind }) => kind !== "shock");
}

/** Whether the card of this id is of a use that some target can still undo. */
export function isUseOpen(id: string): boolean {
  const card = game.messages.get(id);
  if (!isAssault(card) || !card.system.working || card.system.takenBack) return false;
  return targetsOfUse(card).some((target) => !isClosed(card, target));
}

/** Why this user cannot take a use back, as far as that is for them to know beforehand, or null. */
export function takingBackRefusal(message: AssaultMessage): Refusal | null {
  const { working } = message.system;
  const user = working?.item ? actorAt(working.actor) : null;
  if (!working || !user || !(message.isAuthor || game.user.isGM)) return new Refusal("SAGA.Refusal.notOwner");
  if (targetsOfUse(message).some((target) => isClosed(message, target))) return new Refusal("SAGA.Record.tooOld");
  if (!game.user.isGM && (isResisted(message) || isGamble(message))) return new Refusal("SAGA.Refusal.notGM");
  const time = working.time ?? 0;
  return undoRefusal(user, { id: "", n: Infinity, key: "", message: message.id, time, change: null });
}

/** The last use of an item, if it was taken back. Its dice stand, or an undo would be a free reroll. */
export function useTakenBack(item: Usable): AssaultMessage | null {
  const recent: ChatMessage.Implementation[] = game.messages.contents.slice(-RECENT_CARDS);
  const last = recent.filter(isAssault).findLast((message) => usedItemOf(message) === item);
  // The card of an unidentified item does not hold its workings.
  const isSame = isUnidentified(item) || spelled(last?.system.working?.workings) === spelled(workingsOf(item));
  return last && isSame && isTakenBack(last) ? last : null;
}
