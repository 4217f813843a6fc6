import { type Arms, armsOf } from "./arms.ts";
import { isCharacter } from "../../data/actor/character.ts";
import { spellOf } from "../magic/magic.ts";
import { type PastAttack } from "../../data/message/assault.ts";
import { isHelpless } from "../assault/threats.ts";
import { combatantOf } from "../encounter/fight.ts";
import { metresBetween } from "./range.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { canStrike } from "../../rules/health/health.ts";
import type { Moment } from "../../rules/health/wounds.ts";
import { requireNumber, requireOneOf } from "../../rules/arguments.ts";
import { ATTACK_MODES, type AttackChoice } from "../../rules/attack/attack-choice.ts";
import type { TargetClass } from "../../rules/attack/damage.ts";
import {
  farthestRangeM,
  GAITS,
  missileAdjustment,
  missileToHit,
  powerAtRange,
  roundsBetweenShots,
} from "../../rules/attack/missiles.ts";
import {
  MELEE_CIRCUMSTANCES,
  meleeAdjustment,
  meleeToHit,
  roundsAfterRest,
  surpriseToHit,
  type ToHit,
} from "../../rules/attack/to-hit.ts";
import { part } from "../../rules/parts.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Bout } from "./bout.ts";
import { requireCastable } from "../../actions/magic/magic.ts";

export interface AttackPlan {
  bout: Bout;
  choice: AttackChoice;
  arms: Arms;
  toHit: ToHit;
  /** The most that the attacker may strike with here, and what they do strike with. Null for a spell. */
  fullPower: number | null;
  power: number | null;
  targetClass: TargetClass;
  rangeM: number | null;
  roundsFought: number;
  /** Reasons against the attack, which the GM may overrule. */
  obstacles: Refusal[];
}

const TALL_AS_A_RIDER_M = 3;

function roundsFoughtBefore({ history, moment }: Bout): number {
  const tiring = game.settings.get(SYSTEM_ID, "tiring");
  const last = history.findLast(({ choice }) => choice.mode !== "missile");
  if (tiring === "off" || !last) return 0;
  if (moment && last.moment?.combat === moment.combat) {
    return last.roundsFought + (last.moment.round > 0 && last.moment.round < moment.round ? 1 : 0);
  }
  return tiring === "clock" ? roundsAfterRest(last.roundsFought + 1, game.time.worldTime - last.time) : 0;
}

/** A halted rider is hard to reach for anyone on foot who is not as tall. */
export function strikesUpAtRider({ attacker, defender }: Bout): boolean {
  const tall = !isCharacter(attacker) && attacker.system.sizeM >= TALL_AS_A_RIDER_M;
  return defender.system.mount.riding && !attacker.system.mount.riding && !tall;
}

function blowToHit(bout: Bout, choice: AttackChoice, arms: Arms, roundsFought: number): ToHit {
  const { attacker, defender, attackers } = bout;
  const agreed = MELEE_CIRCUMSTANCES.filter((name) => choice.circumstances[name]);
  const upward = strikesUpAtRider(bout) && choice.riderHalted ? (["againstRider"] as const) : [];
  const circumstances = [...arms.handling, ...[...agreed, ...upward].map((name) => part(name, meleeAdjustment(name)))];
  if (choice.mode === "surprise")
    return surpriseToHit({ ...choice, circumstances, dazerLevel: attacker.system.dazerLevel });
  const defenderAccuracy = defender.system.stance.accuracy.total;
  return meleeToHit({
    ...choice,
    circumstances,
    attackerAccuracy: arms.accuracy.total,
    defenderAccuracy,
    attackers,
    roundsFought,
  });
}

function shotToHit(
  { attacker, defender }: Bout,
  choice: AttackChoice,
  arms: Arms,
  rangeM: number,
  extentM: number,
): ToHit {
  requireOneOf("gait", choice.gait, GAITS);
  const applies = {
    [choice.gait]: attacker.system.mount.riding,
    behindShield: choice.behindShield,
    pulledShot: choice.pulled,
  };
  const presets = ([choice.gait, "behindShield", "pulledShot"] as const).filter((name) => applies[name]);
  return missileToHit({
    ...choice,
    circumstances: [...arms.handling, ...presets.map((name) => part(name, missileAdjustment(name)))],
    firingAccuracy: arms.accuracy.total,
    targetSizeM: choice.targetSizeM ?? (isCharacter(defender) ? 1 : defender.system.sizeM),
    rangeM,
    extentM,
  });
}

/** The round in which the weapon last shot can shoot again, if that is still to come. */
export function reloadedInRound(
  last: PastAttack | null | undefined,
  moment: Moment | null,
  secondsPerShot: number,
  rate = 1,
): number | null {
  const rounds = roundsBetweenShots(secondsPerShot, rate);
  if (rounds < 2 || !moment || last?.moment?.combat !== moment.combat) return null;
  return last.moment.round + rounds > moment.round ? last.moment.round + rounds : null;
}

function obstaclesTo(
  { attacker, history, moment }: Bout,
  choice: AttackChoice,
  arms: Arms,
  rangeM: number | null,
): Refusal[] {
  const { name, missile, weapon, power } = arms;
  const minStr = weapon?.system.minStr ?? -Infinity;
  const lastShot = history.findLast((past) => past.choice.mode === "missile" && past.choice.itemId === choice.itemId);
  const round = missile && reloadedInRound(lastShot, moment, missile.secondsPerShot, choice.rateMultiple);
  const farthest = missile ? farthestRangeM(missile.extentM) : Infinity;
  // A wounded wizard can still cast, so only blows and shots are stopped here.
  const wounded = power !== null && !canStrike(attacker.system.health, moment);
  return [
    wounded && new Refusal("SAGA.Refusal.outOfFight"),
    isHelpless(attacker) && power !== null && new Refusal("SAGA.Refusal.attackHelpless"),
    combatantOf(attacker)?.declared.escaped && new Refusal("SAGA.Refusal.escaped"),
    missile && attacker.system.attributes.str.value < minStr && new Refusal("SAGA.Refusal.tooWeak", { name, minStr }),
    missile && weapon?.system.unstrung && new Refusal("SAGA.Refusal.unstrung", { name }),
    round && new Refusal("SAGA.Refusal.reloading", { name, round }),
    (rangeM ?? 0) > farthest && new Refusal("SAGA.Refusal.outOfRange", { name, farthest }),
  ].filter((obstacle) => obstacle instanceof Refusal);
}

/** Everything about an attack short of the dice. It writes nothing, so the dialog calls it on every keystroke. */
export function planAttack(bout: Bout, declared: AttackChoice): AttackPlan {
  const { attacker, defender, token, target } = bout;
  const arms = armsOf(attacker, declared);
  const spell = spellOf(attacker, declared.itemId);
  if (spell) requireCastable(attacker, spell);
  const { missile } = arms;
  // A missile is always formidability 1, and only a missile can be hidden from.
  const choice: AttackChoice = missile
    ? {
        ...declared,
        mode: "missile",
        ammunitionId: arms.supply?.id ?? null,
        formidability: 1,
        powerFactor: declared.pulled ? 0.5 : 1,
      }
    : { ...declared, mode: requireOneOf("mode", declared.mode, ATTACK_MODES), behindShield: false };
  const roundsFought = choice.roundsFought ?? roundsFoughtBefore(bout);
  const rangeM = missile ? (choice.rangeM ?? metresBetween(token, target)) : null;
  if (missile && rangeM === null) throw new Refusal("SAGA.Refusal.rangeUnknown");

  const shot = missile && rangeM !== null ? { rangeM, extentM: missile.extentM } : null;
  const fullPower = arms.power && (shot ? powerAtRange(arms.power.total, shot.rangeM, shot.extentM) : arms.power.total);
  const asked = choice.power === null ? fullPower : requireNumber("power", choice.power, { integer: true });
  const ownClass = isCharacter(defender) ? "creature" : defender.system.targetClass;
  return {
    bout,
    choice,
    arms,
    toHit: shot
      ? shotToHit(bout, choice, arms, shot.rangeM, shot.extentM)
      : blowToHit(bout, choice, arms, roundsFought),
    fullPower,
    power: fullPower === null || asked === null ? null : game.user.isGM && shot ? asked : Math.min(asked, fullPower),
    targetClass: choice.behindShield ? "shield" : (choice.targetClass ?? ownClass),
    rangeM,
    roundsFought,
    obstacles: obstaclesTo(bout, choice, arms, rangeM),
  };
}
