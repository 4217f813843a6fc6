// Taking back the use of a spell or of gear. Its user marks the card, which is all that they may write, and that mark
// is the intent: each target's owner undoes what the card did, and last the user's owner gets back what it cost.
import { isSpell } from "../../data/item/spell.ts";
import { type AssaultMessage, isAssault } from "../../data/message/assault.ts";
import { recordOf } from "../../data/record.ts";
import { actsOn, userActingOn } from "../../foundry/acting-client.ts";
import { actorAt } from "../../foundry/actors.ts";
import { attempt } from "../../foundry/text.ts";
import {
  entriesFrom,
  isEveryGiftUndone,
  isTakenBack,
  takingBackRefusal,
  targetsOfUse,
  usedItemOf,
} from "../../queries/magic/taking-back.ts";
import { clearArea } from "../areas/lasting.ts";
import { forgetUse } from "../encounter/note-attack.ts";
import { requireReplayable, undoEntry } from "../health/health.ts";
import { type Step, takeStep } from "../intents.ts";
import { inTurn } from "../queue.ts";
import { inMagicTurn, unmarkCast } from "./magic.ts";
import { giveUseBack } from "./uses.ts";

function giveCostBack(message: AssaultMessage, user: Actor.Implementation): Promise<void> {
  const card = message.id ?? "";
  return inMagicTurn(user, async () => {
    await giveUseBack(user, message.system.working?.item ?? "", card);
    const item = usedItemOf(message);
    if (item && isSpell(item)) await unmarkCast(user, card);
    await forgetUse(user, card);
  });
}

/** Takes those steps that fall to this client. It is safe to repeat, and does nothing for a card that stands. */
function carryOn(message: AssaultMessage): Promise<void> {
  return inTurn(`takeBack.${message.id}`, async () => {
    if (!game.messages.has(message.id ?? "")) return;
    if (!message.system.takenBack && actsOn(message) && isEveryGiftUndone(message)) await mark(message);
    if (!message.system.takenBack) return;
    const targets = targetsOfUse(message);
    for (const target of targets.filter(actsOn))
      for (const entry of entriesFrom(message, target)) await undoEntry(target, entry);
    if (targets.some((target) => entriesFrom(message, target).length)) return;
    await clearArea(message.id ?? "");
    // Slots are written whole, so another client's write could undo the author's next casting.
    const user = actorAt(message.system.working?.actor ?? "");
    if (user && userActingOn(user, message.author)?.isSelf) await giveCostBack(message, user);
  });
}

function mark(message: AssaultMessage): Promise<unknown> {
  return message.update({ system: { takenBack: true } });
}

/** Leaves everyone as if a spell had not been cast or a potion drunk, and gives back the slot or the dose. */
export async function takeUseBack(message: AssaultMessage): Promise<void> {
  const refusal = takingBackRefusal(message);
  if (refusal) throw refusal;
  for (const target of targetsOfUse(message))
    for (const entry of entriesFrom(message, target)) requireReplayable(target, entry);
  if (!message.system.takenBack) await mark(message);
  await carryOn(message);
}

/** For the card of a blank spell, which has done nothing, and whose place another is about to take. */
export async function discardUse(message: AssaultMessage, user: Actor.Implementation): Promise<void> {
  await giveCostBack(message, user);
  await message.delete();
}

/** To be called when a card changes. */
export function followTakingBack(message: ChatMessage.Implementation | undefined): void {
  if (isAssault(message) && message.system.working?.item) void attempt(() => takeStep(() => carryOn(message)));
}

/** To be called when an actor changes: its record may have let go of a card, or a slow answer may have landed. */
export function followUndoneUses(actor: Actor.Implementation, changes: object): void {
  if (!foundry.utils.hasProperty(changes, "system.record")) return;
  for (const id of new Set(recordOf(actor).record.map(({ message }) => message ?? ""))) {
    const card = game.messages.get(id);
    if (isAssault(card) && isTakenBack(card)) followTakingBack(card);
  }
}

export function owedByTakingBack(): Step[] {
  const cards: ChatMessage.Implementation[] = game.messages.contents;
  return cards
    .filter(isAssault)
    .filter(isTakenBack)
    .map((message) => () => carryOn(message));
}
