import { isCharacter } from "../../data/actor/character.ts";
import { requireFighter } from "../../data/actor/fighter.ts";
import { spellOf } from "../../queries/magic/magic.ts";
import type { Attack, Blow } from "../../data/message/assault.ts";
import { participantOf, speakerOf } from "../../data/message/participant.ts";
import { DamageRoll } from "../../dice/damage-roll.ts";
import { SagaRoll } from "../../dice/saga-roll.ts";
import { chosenMessageMode } from "../../platform/chat.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { asSecondaries, PLAIN_ASSAULT } from "../../rules/assault/assault.ts";
import type { AttackChoice } from "../../rules/attack/attack-choice.ts";
import { blowFactor, blowPower, damageFormula, hits } from "../../rules/attack/damage.ts";
import { Refusal } from "../../rules/refusal.ts";
import { postBlows, rollChain } from "../assault/assault.ts";
import { changeKit } from "../gear/equip.ts";
import { spendSpell } from "../magic/magic.ts";
import { requireOwner } from "../permission.ts";
import { boutBetween, completeChoice, hasStruckThisRound, soleTarget } from "../../queries/attack/bout.ts";
import { type AttackPlan, planAttack } from "../../queries/attack/plan-attack.ts";
import { inTurn } from "../queue.ts";

export interface AttackOptions extends Partial<AttackChoice> {
  /** The targeted token, unless named. */
  target?: TokenDocument.Implementation;
  demand?: string;
  /** Which slot an aimed spell uses, when it is prepared in several. */
  slot?: number;
  /** Lets the GM attack in spite of a plan's obstacles. */
  overrule?: boolean;
  /** Refuses a second attack in the round, which from a one-click button is a slip. */
  once?: boolean;
}

export type Posted = ReturnType<typeof postBlows>;

/** One queue for all of this client's attacks, so that each is planned with the last one's arrow already spent. */
export const ATTACKS = "attacks";

async function rollBlow(plan: AttackPlan, rolls: foundry.dice.Roll.Any[]): Promise<Blow> {
  const { bout, choice, arms, toHit, power, targetClass, roundsFought } = plan;
  const options = { allowInteractive: chosenMessageMode() !== "blind" };
  const d20 = await new SagaRoll("1d20").evaluate(options);
  rolls.push(d20);
  const die = d20.total;
  const attack: Attack = {
    ...{ attacker: participantOf(bout.attacker, bout.token), weapon: arms.name, choice, toHit, die, roundsFought },
    damage: null,
    time: game.time.worldTime,
  };
  const blow: Blow = { target: participantOf(bout.defender, bout.target), attack, moment: bout.moment, chain: [] };
  if (!hits(die, toHit.needed)) return blow;
  if (power === null) return { ...blow, chain: await rollChain(arms.assaults) };

  const roll = DamageRoll.forPower(power);
  const total = Math.max(0, (await roll.evaluate(options)).total);
  rolls.push(roll);
  const factor = blowFactor({ die, needed: toHit.needed, target: targetClass }, choice.powerFactor);
  const shock = {
    ...PLAIN_ASSAULT,
    formidability: choice.formidability,
    power: blowPower(total, factor, bout.defender.system.massKg),
    armorApplies: true,
    wound: arms.wound,
  };
  return {
    ...blow,
    attack: { ...attack, damage: { formula: damageFormula(power), face: roll.face, roll: total, factor } },
    chain: [shock, ...asSecondaries(await rollChain(arms.assaults))],
  };
}

/** What an attack costs its maker, paid only once the card exists: a spell, a weapon drawn, a missile, an edge. */
async function payFor(
  { bout, choice, arms: { kit, supply, weapon, missile } }: AttackPlan,
  slot?: number,
): Promise<void> {
  const { attacker } = bout;
  const spell = spellOf(attacker, choice.itemId);
  if (spell) return spendSpell(attacker, spell, slot);
  if (kit && isCharacter(attacker)) await changeKit(attacker, () => kit);
  await inTurn(attacker, async () => {
    if (supply) {
      const { quantity, spent } = supply.system;
      const leavesHand = supply === weapon && { slot: "stowed" as const };
      await attacker.updateEmbeddedDocuments("Item", [
        { _id: supply.id, system: { quantity: quantity - 1, spent: spent + 1, ...leavesHand } },
      ]);
    } else if (
      weapon?.system.edged &&
      !missile &&
      !hasStruckThisRound(bout) &&
      game.settings.get(SYSTEM_ID, "dulling")
    ) {
      await weapon.update({ system: { roundsUsed: weapon.system.roundsUsed + 1 } });
    }
  });
}

export async function strike(plans: AttackPlan[], demand = "", slot?: number): Posted {
  const rolls: foundry.dice.Roll.Any[] = [];
  const blows: Blow[] = [];
  for (const plan of plans) blows.push(await rollBlow(plan, rolls));
  const [only] = blows.length === 1 ? blows : [];
  const speaker = only?.attack ? speakerOf(only.attack.attacker) : { alias: t("SAGA.Card.group") };
  const unseen = game.user.isGM && blows.every(({ target }) => target.hidden);
  const message = await postBlows({ blows, rolls, speaker, demand: demand.trim() }, unseen ? "self" : undefined);
  if (message) for (const plan of plans) await payFor(plan, slot);
  return message;
}

/** Rolls an attack and posts it. A hit does no damage: it makes a shock, which waits for its target's answer. */
export function attack(
  actor: Actor.Implementation,
  { target, demand, slot, overrule, once, ...given }: AttackOptions = {},
): Posted {
  return inTurn(ATTACKS, async () => {
    const attacker = requireFighter(actor);
    requireOwner(attacker);
    const bout = boutBetween(attacker, target ?? soleTarget());
    if (once && hasStruckThisRound(bout)) throw new Refusal("SAGA.Refusal.struckAlready");
    const plan = planAttack(bout, completeChoice(bout, given).choice);
    if (plan.obstacles[0] && !(overrule && game.user.isGM)) throw plan.obstacles[0];
    return strike([plan], demand, slot);
  });
}
