import { requireNumber, requireOneOf } from "../arguments.ts";
import { damageRange, type Protection } from "../assault/answers.ts";
import {
  blowFactor,
  blowPower,
  damageDice,
  damageRoll,
  hits,
  landsOnArmor,
  POWER_FACTORS,
  type PowerFactor,
  TARGET_CLASSES,
  type TargetClass,
} from "../attack/damage.ts";
import { d20Chance, facesOf, overDie } from "./dice-odds.ts";

export interface AttackSetup extends Partial<Protection> {
  needed: number;
  power: number;
  powerFactor?: PowerFactor;
  target?: TargetClass;
  /** The target's, since a very light one feels fractions of a hit point. */
  massKg?: number;
}

export interface AttackOdds {
  hit: number;
  critical: number;
  meanDamage: number;
}

/** One way in which a hit can turn out. */
export interface Landing {
  chance: number;
  damage: number;
  /** The damage as the defender must reckon it, before the cover die. */
  feared: number;
}

/** Every hit that the dice allow. What their chances lack of 1 is the chance of a miss. */
export function landingsOf(setup: AttackSetup): Landing[] {
  const {
    needed,
    power,
    powerFactor = 1,
    target = "creature",
    massKg = 60,
    armor = 0,
    coverPercent = 100,
    shield = 0,
  } = setup;
  requireNumber("needed", needed);
  requireOneOf("target", target, TARGET_CLASSES);
  requireOneOf("powerFactor", powerFactor, POWER_FACTORS);
  for (const [name, value] of Object.entries({ armor, shield, massKg })) requireNumber(name, value, { min: 0 });
  requireNumber("coverPercent", coverPercent, { min: 0, max: 100 });
  const dice = damageDice(power);
  const covered = overDie(10, (die) => landsOnArmor(die, coverPercent));

  const dieCounts = new Map<number, number>();
  for (const die of facesOf(20)) {
    const factor = blowFactor({ die, needed, target }, powerFactor);
    if (hits(die, needed)) dieCounts.set(factor, (dieCounts.get(factor) ?? 0) + 1);
  }
  return [...dieCounts].flatMap(([factor, count]) =>
    facesOf(dice.faces).flatMap((face) => {
      const blow = blowPower(damageRoll(dice, face), factor, massKg);
      const { least, most } = damageRange(blow, { armor, coverPercent, shield });
      const landing = (damage: number, share: number): Landing[] =>
        share ? [{ chance: (share * count) / 20 / dice.faces, damage, feared: most }] : [];
      return [...landing(least, covered), ...landing(most, 1 - covered)];
    }),
  );
}

export function expected(landings: readonly Landing[], value: (landing: Landing) => number | boolean): number {
  return landings.reduce((total, landing) => total + landing.chance * Number(value(landing)), 0);
}

/** The odds of one attack, if every hit is taken. */
export function attackOdds(setup: AttackSetup): AttackOdds {
  const meanDamage = expected(landingsOf(setup), ({ damage }) => damage);
  const { needed, target, powerFactor } = setup;
  const critical = overDie(20, (die) => hits(die, needed) && blowFactor({ die, needed, target }, powerFactor) > 1);
  return { hit: d20Chance(needed), critical, meanDamage };
}
