import { isCharacter } from "../../data/actor/character.ts";
import { type Fighter, isFighter } from "../../data/actor/fighter.ts";
import { fightingOf } from "../../data/actor/fighting.ts";
import { workingsOf } from "../../data/workings.ts";
import { tokenAt, tokenOf } from "../../foundry/actors.ts";
import { requireNumber, requireOneOf } from "../../rules/arguments.ts";
import {
  ATTACK_MODES,
  type AttackChoice,
  type AttackMode,
  PLAIN_ATTACK,
  rememberedChoice,
} from "../../rules/attack/attack-choice.ts";
import type { TargetClass } from "../../rules/attack/damage.ts";
import { metresBetweenCentres } from "../../rules/attack/distance.ts";
import {
  farthestRangeM,
  GAITS,
  missileAdjustment,
  missileToHit,
  powerAtRange,
  ROUND_SECONDS,
} from "../../rules/attack/missiles.ts";
import { hasTimeFor, lastAttackBy, reloadedInRound } from "../../rules/attack/past-attacks.ts";
import {
  AGREED_ADJUSTMENTS,
  meleeAdjustment,
  meleeToHit,
  strikesUpAtRider,
  surpriseToHit,
  type ToHit,
} from "../../rules/attack/to-hit.ts";
import { attackersOn } from "../../rules/encounter/initiative.ts";
import { canStrike } from "../../rules/health/health.ts";
import { attackCircumstances, type Sighting } from "../../rules/light/conditions.ts";
import { SEEINGS } from "../../rules/light/light.ts";
import { part } from "../../rules/parts.ts";
import { Refusal } from "../../rules/refusal.ts";
import { now } from "../../settings/clock.ts";
import { isHelpless } from "../assault/threats.ts";
import { combatantIn, combatantOf, roundsFought, whyLeftAlone } from "../encounter/fight.ts";
import { beholder, lightOn } from "../light/light.ts";
import { requireCastable, spellOf } from "../magic/magic.ts";
import { type Arms, armsOf } from "./arms.ts";
import { usualAttack } from "./creature-attacks.ts";
import { measured } from "./measure.ts";

/** Who attacks whom. None of it depends on what the attacker declares. */
interface Parties {
  attacker: Fighter;
  defender: Fighter;
  token: TokenDocument.Implementation | null;
  target: TokenDocument.Implementation;
  /** The attacker's, in the encounter that the attack belongs to. */
  combatant: Combatant.Implementation | null;
  /** How many the defender is fending off, this attacker included. */
  attackers: number;
  /** The defender ignores this attacker, or is past defending. */
  undefended: boolean;
}

/** Everything about an attack short of the dice. */
export interface AttackPlan extends Parties {
  choice: AttackChoice;
  arms: Arms;
  toHit: ToHit;
  /** The most that the attacker may strike with here, and what they do strike with. Null for a spell. */
  fullPower: number | null;
  power: number | null;
  targetClass: TargetClass;
  rangeM: number | null;
  roundsFought: number;
  seconds: number;
  /** The attacker has used up this round. */
  extra: boolean;
  /** Reasons against the attack, which the GM may overrule. */
  obstacles: Refusal[];
}

/** The height taken for every character. */
const CHARACTER_HEIGHT_M = 2;

export function hasShield({ system }: Fighter): boolean {
  return system.stance.shieldProtection > 0;
}

export function isAtRider({ attacker, defender }: Parties): boolean {
  const heightM = isCharacter(attacker) ? CHARACTER_HEIGHT_M : attacker.system.heightM;
  return strikesUpAtRider({ riding: attacker.system.mount.riding, heightM }, defender.system.mount.riding);
}

export function sightingOf({ attacker, defender, target }: Parties, { mode, circumstances }: AttackChoice): Sighting {
  const agreed = SEEINGS.filter((seeing) => circumstances[seeing]);
  return { mode, agreed, light: lightOn(target.parent), attacker: beholder(attacker), defender: beholder(defender) };
}

function blowToHit(parties: Parties, choice: AttackChoice, arms: Arms, roundsFought: number): ToHit {
  const { attacker, defender, attackers } = parties;
  const agreed = AGREED_ADJUSTMENTS.filter((name) => choice.circumstances[name]);
  const circumstances = [
    ...arms.handling,
    ...attackCircumstances(sightingOf(parties, choice)),
    ...agreed.map((name) => part(name, meleeAdjustment(name))),
  ];
  if (choice.mode === "surprise")
    return surpriseToHit({ ...choice, circumstances, dazerLevel: attacker.system.dazerLevel });
  return meleeToHit({
    ...choice,
    circumstances,
    attackerAccuracy: arms.accuracy.total,
    defenderAccuracy: defender.system.stance.accuracy.total,
    atRider: choice.riderHalted && isAtRider(parties),
    attackers,
    roundsFought,
  });
}

function shotToHit(
  parties: Parties,
  choice: AttackChoice,
  arms: Arms,
  shot: { rangeM: number; extentM: number },
): ToHit {
  const { attacker, defender, target } = parties;
  requireOneOf("gait", choice.gait, GAITS);
  if (choice.behindShield && !hasShield(defender)) throw new Refusal("SAGA.Refusal.noShield", { name: target.name });
  const applies = {
    [choice.gait]: attacker.system.mount.riding,
    behindShield: choice.behindShield,
    pulledShot: choice.pulled,
  };
  const presets = ([choice.gait, "behindShield", "pulledShot"] as const).filter((name) => applies[name]);
  return missileToHit({
    ...choice,
    ...shot,
    circumstances: [
      ...arms.handling,
      ...attackCircumstances(sightingOf(parties, choice)),
      ...presets.map((name) => part(name, missileAdjustment(name))),
    ],
    firingAccuracy: arms.accuracy.total,
    targetSizeM: choice.targetSizeM ?? (isCharacter(defender) ? 1 : defender.system.sizeM),
  });
}

function obstaclesTo({ attacker, target, combatant, choice, arms, rangeM, seconds }: AttackPlan): Refusal[] {
  const { name, missile, weapon } = arms;
  const moment = combatant?.moment ?? null;
  const minStr = weapon?.system.minStr ?? -Infinity;
  const shots = fightingOf(attacker).attacks.filter((past) => past.missile && past.itemId === choice.itemId);
  const round = missile && reloadedInRound(lastAttackBy(shots, moment), seconds, moment);
  const farthest = missile ? farthestRangeM(missile.extentM) : Infinity;
  // A wounded wizard can still cast, so only blows and shots are stopped here.
  const bodily = !spellOf(attacker, choice.itemId);
  const wounded = bodily && !canStrike(attacker.system.health, moment);
  return [
    wounded && new Refusal("SAGA.Refusal.outOfFight"),
    isHelpless(attacker) && bodily && new Refusal("SAGA.Refusal.attackHelpless"),
    combatant?.declared.escaped && new Refusal("SAGA.Refusal.escaped"),
    combatant?.declared.surrendered && new Refusal("SAGA.Refusal.surrendered"),
    missile && attacker.system.attributes.str.value < minStr && new Refusal("SAGA.Refusal.tooWeak", { name, minStr }),
    missile && weapon?.system.unstrung && new Refusal("SAGA.Refusal.unstrung", { name }),
    arms.obstacle,
    round && new Refusal("SAGA.Refusal.reloading", { name, round }),
    (rangeM ?? 0) > farthest && new Refusal("SAGA.Refusal.outOfRange", { name, farthest }),
    combatant && whyLeftAlone(combatant, target),
  ].filter((obstacle) => obstacle instanceof Refusal);
}

/** The same attacker and target, with something else declared. */
export function replan(parties: Parties, declared: AttackChoice): AttackPlan {
  const { attacker, defender, combatant } = parties;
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
  const rangeM = missile ? (choice.rangeM ?? measured(metresBetweenCentres, parties)) : null;
  if (missile && rangeM === null) throw new Refusal("SAGA.Refusal.rangeUnknown");

  const when = combatant?.moment ?? null;
  const rounds = choice.roundsFought ?? roundsFought(attacker, when);
  const shot = missile && rangeM !== null ? { rangeM, extentM: missile.extentM } : null;
  const fullPower = arms.power && (shot ? powerAtRange(arms.power.total, shot.rangeM, shot.extentM) : arms.power.total);
  const asked = choice.power === null ? fullPower : requireNumber("power", choice.power, { integer: true });
  const seconds = missile ? missile.secondsPerShot / choice.rateMultiple : (arms.blowSeconds ?? ROUND_SECONDS);
  const ownClass = isCharacter(defender) ? "creature" : defender.system.targetClass;
  const plan: AttackPlan = {
    ...parties,
    choice,
    arms,
    toHit: shot ? shotToHit(parties, choice, arms, shot) : blowToHit(parties, choice, arms, rounds),
    fullPower,
    power: fullPower === null || asked === null ? null : game.user.isGM && shot ? asked : Math.min(asked, fullPower),
    targetClass: choice.behindShield ? "shield" : (choice.targetClass ?? ownClass),
    rangeM,
    roundsFought: rounds,
    seconds,
    extra: !hasTimeFor(seconds, fightingOf(attacker).attacks, when),
    obstacles: [],
  };
  return { ...plan, obstacles: obstaclesTo(plan) };
}

/** `joining` gives the targets of others who close in at the same time, by the UUID of each attacker's actor. */
function partiesTo(attacker: Fighter, target: TokenDocument.Implementation, joining: Map<string, string>): Parties {
  const defender = target.actor;
  if (!defender || !tokenAt(target.uuid)) throw new Refusal("SAGA.Refusal.targetGone");
  if (target.hidden && !target.isOwner) throw new Refusal("SAGA.Refusal.noTarget");
  if (!isFighter(defender)) throw new Refusal("SAGA.Pool.Refusal.acrossGames", { name: target.name });
  if (defender.uuid === attacker.uuid) throw new Refusal("SAGA.Refusal.ownTarget");

  const combatant = combatantOf(attacker, target);
  const defending = combatantIn(combatant?.parent, target) ?? combatantOf(target);
  const ignoring = defending?.ignoring.flatMap(({ actor }) => actor?.uuid ?? []) ?? [];
  const contenders = [
    ...(defending?.parent?.contenders().filter(({ id }) => !joining.has(id)) ?? []),
    ...[...joining].map(([id, opponent]) => ({ id, opponent })),
  ];
  return {
    attacker,
    defender,
    token: tokenOf(attacker, target.parent),
    target,
    combatant,
    attackers: attackersOn({ id: defender.uuid, ignoring }, attacker.uuid, contenders),
    undefended:
      ignoring.includes(attacker.uuid) ||
      Boolean(defending?.declared.surrendered) ||
      isHelpless(defender) ||
      defender.statuses.has("asleep") ||
      !canStrike(defender.system.health, defending?.moment ?? null),
  };
}

function usualMode({ attacker, undefended }: Parties, itemId: string | null): AttackMode {
  const weapon = attacker.itemTypes.weapon.find(({ id }) => id === itemId);
  const shoots = weapon ? weapon.system.kind !== "melee" : workingsOf(attacker.items.get(itemId ?? ""))?.extentM;
  if (shoots || spellOf(attacker, itemId)) return "missile";
  return undefended ? "surprise" : "melee";
}

/** Whatever is in the main hand. Someone who has come to blows while holding a bow goes on with their fists. */
function usualItem(parties: Parties, { itemId, mode }: Partial<AttackChoice>): string | null {
  const { attacker, combatant } = parties;
  if (!isCharacter(attacker)) return usualAttack(attacker, parties, combatant?.moment ?? null, mode)?.id ?? null;
  if (itemId === null) return null;
  const held = attacker.system.kit.main;
  const punches = held?.kind === "launcher" && combatant?.opponent && combatant.lastAttack?.itemId === null;
  return punches ? null : (held?.id ?? null);
}

function completed(parties: Parties, given: Partial<AttackChoice>): { choice: AttackChoice; sameFight: boolean } {
  const { attacker, defender, combatant } = parties;
  const itemId = given.itemId ?? usualItem(parties, given);
  const kind = { itemId, mode: given.mode ?? usualMode(parties, itemId) };
  const here = { combat: combatant?.parent?.id ?? null, time: now(), target: defender.uuid };
  const { choice, sameFight } = rememberedChoice(fightingOf(attacker).choices, kind, here);
  const behindShield = Boolean(choice.behindShield) && hasShield(defender);
  return { choice: structuredClone({ ...PLAIN_ATTACK, ...choice, behindShield, ...given, ...kind }), sameFight };
}

/** Fills in what the caller leaves open from the last attack of its kind, and says if that was in this fight. */
export function usualChoice(
  attacker: Fighter,
  target: TokenDocument.Implementation,
  given: Partial<AttackChoice> = {},
): ReturnType<typeof completed> {
  return completed(partiesTo(attacker, target, new Map()), given);
}

/** It writes nothing, so the dialog calls it on every keystroke. What `given` leaves open is as last time. */
export function planAttack(
  attacker: Fighter,
  target: TokenDocument.Implementation,
  given: Partial<AttackChoice> = {},
  joining = new Map<string, string>(),
): AttackPlan {
  const parties = partiesTo(attacker, target, joining);
  return replan(parties, completed(parties, given).choice);
}

/** Why an attack cannot be made without a look at the dialog, if it cannot. */
export function whyNotOneClick({ extra, obstacles, combatant, target }: AttackPlan): Refusal | null {
  return extra ? new Refusal("SAGA.Refusal.struckAlready") : (obstacles[0] ?? whyLeftAlone(combatant, target));
}
