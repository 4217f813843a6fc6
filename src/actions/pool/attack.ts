import { isPoolCharacter, type PoolCharacter } from "../../data/actor/pool-character.ts";
import { type Participant, participantOf, speakerOf } from "../../data/message/participant.ts";
import { poolDiceHTML } from "../../dice/pool-dice.ts";
import { PoolRoll } from "../../dice/pool-roll.ts";
import { rollDie } from "../../dice/saga-roll.ts";
import { type AttackMessage, exchangeOf, isPoolAttack, roundOf } from "../../queries/pool/fight.ts";
import { actorAt, targetedTokens } from "../../foundry/actors.ts";
import { chosenMessageMode, postMessage } from "../../platform/chat.ts";
import { diceAlwaysPickLocation, diceMayPickLocation } from "../../settings/pool.ts";
import { t } from "../../foundry/text.ts";
import { requireNumber, requireOneOf } from "../../rules/arguments.ts";
import { areaBeforeUndo, exchangeIn, keepingSeen } from "../../rules/pool/answers.ts";
import { type HarmChange, harmOutcome, harmReversed } from "../../rules/pool/changes.ts";
import { poolBlow } from "../../rules/pool/exchange.ts";
import { areaState, canAct, hurtAt, struckAt } from "../../rules/pool/harm.ts";
import { type BodyArea, hitLocations, locationDie } from "../../rules/pool/location.ts";
import { type Pool, successesIn } from "../../rules/pool/pool.ts";
import { poolFor } from "../../rules/pool/traits.ts";
import { type Entry, undoing } from "../../rules/record/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireGM, requireOwner } from "../permission.ts";
import { answering, changeHarm, requireUndoable, undoHarm } from "./harm.ts";
import { requirePoolCharacter, tierNames } from "./rolls.ts";

export type Attacked = TokenDocument.Implementation | Actor.Implementation;

export interface PoolAttackChoice {
  /** Left out for bare hands, at Damage Class 1. */
  weapon?: Item.OfType<"poolWeapon">;
  /** The user's targeted tokens, unless others are named. */
  targets?: Attacked[];
  pool?: string | Partial<Pool>;
  damageClass?: number;
}

/** Two tokens of one linked actor are one defender. */
export function poolTargets(attacked: Attacked[]): Participant[] {
  const targets = attacked.map((target) => {
    const [actor, token] = target.documentName === "Token" ? [target.actor, target] : [target, undefined];
    if (!actor) throw new Refusal("SAGA.Pool.Refusal.notPool", { name: target.name });
    const party = participantOf(actor, token);
    if (!isPoolCharacter(actor)) throw new Refusal("SAGA.Pool.Refusal.acrossGames", { name: party.name });
    return party;
  });
  return [...new Map(targets.map((target) => [target.actor, target])).values()];
}

/** The message is the attack, and is never edited. Each defender answers it in their own record. */
export async function poolAttack(
  attacker: Actor.Implementation,
  choice: PoolAttackChoice = {},
): Promise<ChatMessage.Stored | undefined> {
  const actor = requirePoolCharacter(attacker);
  requireOwner(actor);
  const { weapon, damageClass = weapon?.system.damageClass ?? 1 } = choice;
  if (weapon) requireOneOf("weapon.type", weapon.type, ["poolWeapon"]);
  requireNumber("damageClass", damageClass, { min: 1, max: 100, integer: true });
  const targets = poolTargets(choice.targets ?? targetedTokens());
  if (targets.some((target) => target.actor === actor.uuid)) throw new Refusal("SAGA.Refusal.ownTarget");
  const path = weapon?.system ?? actor.system.barePath;
  const names = tierNames(actor, path);
  const roll = await PoolRoll.of(choice.pool ?? poolFor(actor.system.traits, path));
  const title = weapon?.name ?? t("SAGA.Part.bareHands");
  return postMessage({
    type: "poolAttack",
    speaker: speakerOf(participantOf(actor)),
    content: poolDiceHTML(roll.faces, names),
    rolls: [roll],
    system: { title, names, successes: roll.total, damageClass, targets, attacker: actor.uuid, round: roundOf(actor) },
  });
}

function defenderOf(message: AttackMessage, uuid: string): PoolCharacter {
  const named = message.system.targets.map((target) => target.actor);
  const defender = requirePoolCharacter(actorAt(requireOneOf("defender", uuid, named)));
  requireOwner(defender);
  return defender;
}

/** Rolls the defender's dodge, or `pool` in its place. With `pool: null` they do not try. */
export async function dodgePoolAttack(
  message: AttackMessage,
  uuid: string,
  { pool }: { pool?: string | Partial<Pool> | null } = {},
): Promise<boolean> {
  const defender = defenderOf(message, uuid);
  const exchange = exchangeOf(message, defender);
  if (exchange.waitsFor !== "dodge") return false;
  const entry = answering(defender, exchange.dodgeKey, message.id);
  const seenBy = ({ public: "all", gm: "owner", self: "owner", blind: "gm" } as const)[chosenMessageMode()];
  const { dodge, armor, body } = defender.system.fighter();
  const roll = pool === null || !canAct(defender.system.harm, body) ? null : await PoolRoll.of(pool ?? dodge);
  const { successes: attack, damageClass } = message.system;
  const faces = roll && keepingSeen(defender.system.record, exchange, roll.faces);
  const successes = faces ? successesIn(faces) : 0;
  const result = {
    faces,
    ...(roll && !pool && { names: tierNames(defender, defender.system.dodgePath) }),
    seenBy,
    successes,
    armor,
    ...poolBlow({ attack, dodge: successes, damageClass, armor }),
  };
  const counted = await changeHarm(defender, {
    ...entry,
    apply: ({ state }) => ({ state, change: { kind: "dodge", dodge: result } }),
  });
  if (counted && diceAlwaysPickLocation()) await placePoolHit(message, uuid);
  return counted;
}

/** Lands a hit on the area that the GM names, or with none named, where the dice say. */
export async function placePoolHit(message: AttackMessage, uuid: string, chosen?: BodyArea): Promise<boolean> {
  const defender = defenderOf(message, uuid);
  const exchange = exchangeOf(message, defender);
  const { waitsFor, blowKey } = exchange;
  if (waitsFor !== "location") return false;
  if (chosen || !diceMayPickLocation()) requireGM();
  const { successes } = message.system;
  const [entry, faces] = [answering(defender, blowKey, message.id), locationDie(successes)];
  const picked = chosen ?? areaBeforeUndo(defender.system.record, exchange) ?? faces[(await rollDie(faces.length)) - 1];
  const area = requireOneOf("area", picked, hitLocations(successes));
  return changeHarm(defender, {
    ...entry,
    apply({ state, record }) {
      const now = exchangeIn(record, message.id ?? "", uuid);
      const damage = now.dodged?.change.dodge?.damage;
      if (now.blowKey !== blowKey || !damage) return null;
      const { body } = defender.system;
      const after = struckAt(state, body, { id: entry.id, area, damage });
      const landed = { area, state: areaState(hurtAt(after, area).damage, body) };
      return harmOutcome(state, after, { kind: "blow", landed });
    },
  });
}

/** Takes back the damage and then the dodge, so that the attack waits for its answer again. */
export async function undoPoolAnswer(message: AttackMessage, uuid: string): Promise<boolean> {
  const defender = defenderOf(message, uuid);
  const { dodged, blow } = exchangeOf(message, defender);
  if (!dodged) return false;
  requireUndoable(defender, dodged);
  if (blow) await undoHarm(defender, blow);
  const undo = undoing(foundry.utils.randomID(), dodged, harmReversed);
  return changeHarm(defender, {
    ...undo,
    apply(book) {
      // The GM may have placed the hit meanwhile, and its damage must not outlive the dodge.
      if (exchangeIn(book.record, message.id ?? "", uuid).blow) throw new Refusal("SAGA.Pool.Refusal.justLanded");
      return undo.apply(book);
    },
  });
}

/** A hit goes with its dodge. Alone it would wait for a new location, and only the GM may move one. */
export function undoHarmChange(actor: PoolCharacter, entry: Entry<HarmChange>): Promise<boolean> {
  const message = game.messages.get(entry.message ?? "");
  const isAnswer = isPoolAttack(message) && exchangeOf(message, actor).blow?.id === entry.id;
  return isAnswer ? undoPoolAnswer(message, actor.uuid) : undoHarm(actor, entry);
}

/** Takes back only the damage, so that the same hit can land somewhere else. */
export async function movePoolHit(message: AttackMessage, uuid: string): Promise<boolean> {
  requireGM();
  const defender = defenderOf(message, uuid);
  const { blow } = exchangeOf(message, defender);
  return blow ? undoHarm(defender, blow) : false;
}
