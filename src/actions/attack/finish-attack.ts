import { isCharacter } from "../../data/actor/character.ts";
import { type Fighter, isFighter } from "../../data/actor/fighter.ts";
import { fightingOf } from "../../data/actor/fighting.ts";
import { equippablesOf } from "../../data/actor/kit.ts";
import { isSpell } from "../../data/item/spell.ts";
import { type Blow, isAssault } from "../../data/message/assault.ts";
import type { Attack } from "../../data/message/attack.ts";
import { isUsable } from "../../data/workings.ts";
import { actorAt } from "../../foundry/actors.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { attempt } from "../../foundry/text.ts";
import { armsOf } from "../../queries/attack/arms.ts";
import { edgesAfter } from "../../queries/attack/edges.ts";
import { combatantIn, roundsDefended } from "../../queries/encounter/fight.ts";
import { isClosed } from "../../queries/record.ts";
import { attacksIn } from "../../rules/attack/past-attacks.ts";
import { slotOf } from "../../rules/gear/kit.ts";
import { noteAttack } from "../encounter/note-attack.ts";
import { type Step, takeStep } from "../intents.ts";
import { shotFrom, withShot } from "../goods/change.ts";
import { inMagicTurn, markCast } from "../magic/magic.ts";
import { spendUse } from "../magic/uses.ts";
import { inTurn } from "../queue.ts";

/** On an item, the id of the last card that it has paid for. */
const PAID_FOR = `flags.${SYSTEM_ID}.paidFor`;

/** How far back an attack looks for one that another tab has left unfinished. */
const RECENT_CARDS = 20;

/** Draws the weapon, and spends a missile or dulls an edge, in one write that also names the card. */
async function spendArms(attacker: Fighter, card: string, { choice }: Attack, { moment }: Blow): Promise<void> {
  if (!isCharacter(attacker) || attacker.items.some((item) => foundry.utils.getProperty(item, PAID_FOR) === card))
    return;
  const { kit, supply, weapon, missile } = (await attempt(() => armsOf(attacker, choice))) ?? {};
  const changes = new Map<string | null, object>();
  const change = ({ id }: Item.Implementation, system: object): unknown =>
    changes.set(id, { ...changes.get(id), ...system });

  for (const item of equippablesOf(attacker)) {
    const slot = kit ? slotOf(kit, item.system.equipment.id) : item.system.slot;
    if (slot !== item.system.slot) change(item, { slot });
  }
  if (supply) change(supply, {});
  if (supply && supply === weapon) change(weapon, { slot: "stowed" });
  if (!missile && !attacksIn(fightingOf(attacker).attacks, moment).some((past) => !past.missile && !past.instead)) {
    const defended = roundsDefended(combatantIn(game.combats.get(moment?.combat ?? ""), attacker)).length;
    for (const [edge, roundsUsed] of edgesAfter(attacker, defended, kit ?? attacker.system.kit))
      change(edge, { roundsUsed });
  }

  const updates = [...changes].map(([_id, system]) =>
    foundry.utils.mergeObject(_id === supply?.id ? shotFrom(attacker, supply, card) : {}, {
      _id,
      system,
      [PAID_FOR]: card,
    }),
  );
  if (updates.length) await attacker.updateEmbeddedDocuments("Item", updates, { diff: false });
}

type IsOwed = (attacker: Fighter, attack: Attack, card: string) => boolean;

/** An old card may have left the attacker's list, so only its number tells whether it was finished. */
const isNext: IsOwed = (attacker, { n }) => fightingOf(attacker).made + 1 === n;

/** What is left to do for the attacks on a card, as far as this user may do it. Noting an attack finishes it. */
function stepsOwed(message: ChatMessage.Implementation, owes = isNext): Step[] {
  if (!isAssault(message)) return [];
  const card = message.id ?? "";
  return message.system.blows.flatMap((blow: Blow) => {
    const { attack, moment, target } = blow;
    const attacker = attack?.n ? actorAt(attack.attacker.actor) : null;
    if (!attack || !isFighter(attacker) || !attacker.isOwner || isClosed(message, attacker)) return [];
    const isOwed = (): boolean =>
      actorAt(attacker.uuid) !== null && !message.system.takenBack && owes(attacker, attack, card);
    if (!isOwed()) return [];

    const { choice, seconds, roundsFought, time } = attack;
    const combatant = combatantIn(game.combats.get(moment?.combat ?? ""), attacker);
    const note = { card, combatant, round: moment?.round ?? 0, targets: [target.actor], choice, seconds, roundsFought };
    const item = attacker.items.get(choice.itemId ?? "");
    const pay: Step = () => {
      if (!isUsable(item)) return inTurn(attacker, async () => isOwed() && spendArms(attacker, card, attack, blow));
      if (!isSpell(item)) return isOwed() && spendUse(item, { card, time });
      return inMagicTurn(attacker, async () => isOwed() && markCast(attacker, item, attack.spellSlot, { card, time }));
    };
    return [pay, () => isOwed() && withShot(attacker, card, (line) => noteAttack(attacker, { ...note, time }, line))];
  });
}

async function takeSteps(steps: Step[]): Promise<void> {
  for (const step of steps) await takeStep(step);
}

/** For a card just posted, whose number another owner's attack may have taken at the same moment. */
export function finishAttacks(message: ChatMessage.Implementation): Promise<void> {
  return takeSteps(
    stepsOwed(message, (attacker, _, id) => !fightingOf(attacker).attacks.some(({ card }) => card === id)),
  );
}

export function finishRecentAttacks(actors: readonly unknown[]): Promise<void> {
  const owes: IsOwed = (attacker, ...rest) => actors.includes(attacker) && isNext(attacker, ...rest);
  return takeSteps(game.messages.contents.slice(-RECENT_CARDS).flatMap((message) => stepsOwed(message, owes)));
}

/** The card is the only note of an unfinished attack, so whoever deletes it finishes the attack. */
export function finishDeletedAttacks(message: ChatMessage.Implementation, _options: object, userId: string): void {
  if (userId === game.userId) void takeSteps(stepsOwed(message));
}

export function owedByAttacks(): Step[] {
  return game.messages.contents.flatMap((message) => stepsOwed(message));
}
