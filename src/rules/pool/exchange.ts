import { requireNumber } from "../arguments.ts";
import { afterWillpower, canAct, type Harm, struckAt, willpowerDue } from "./harm.ts";
import { type BodyArea, locationDie } from "./location.ts";
import { type Die, type Pool, rollSuccesses } from "./pool.ts";

/** What a fight needs to know of someone. `willpower` is that attribute's dice. */
export interface PoolFighter {
  attack: Pool;
  damageClass: number;
  dodge: Pool;
  armor: number;
  body: number;
  willpower: number;
}

/** A hit needs more successes than the dodge, and then counts all of them. Only armor takes any away. */
export function poolBlow(blow: { attack: number; dodge: number; damageClass: number; armor?: number }): {
  hit: boolean;
  damage: number;
} {
  const count = (name: keyof typeof blow, value: unknown): number =>
    requireNumber(name, value, { min: 0, integer: true });
  const hit = count("attack", blow.attack) > count("dodge", blow.dodge);
  const damage = Math.max(0, blow.attack - count("armor", blow.armor ?? 0)) * count("damageClass", blow.damageClass);
  return { hit, damage: hit ? damage : 0 };
}

/** Makes every Willpower roll that is due in a round. */
export function rollWillpowerDue(fighter: PoolFighter, harm: Harm, round: string, die: Die): Harm {
  const due = willpowerDue(harm, fighter.body, round);
  if (due === null) return harm;
  const successes = rollSuccesses({ attribute: fighter.willpower, skill: 0, subSkill: 0 }, die);
  return rollWillpowerDue(fighter, afterWillpower(harm, { due, round, successes }), round, die);
}

/** One attack from start to finish, with the dice choosing the location. `harm` is the defender's. */
export function poolExchange(
  attacker: PoolFighter,
  defender: PoolFighter,
  harm: Harm,
  round: string,
  die: Die,
): { hit: boolean; damage: number; area: BodyArea | null; harm: Harm } {
  const attack = rollSuccesses(attacker.attack, die);
  const dodge = attack && canAct(harm, defender.body) ? rollSuccesses(defender.dodge, die) : 0;
  const { hit, damage } = poolBlow({ attack, dodge, damageClass: attacker.damageClass, armor: defender.armor });
  const faces = damage ? locationDie(attack) : [];
  const area = faces.length ? faces[die(faces.length) - 1] : null;
  if (!area) return { hit, damage, area: null, harm };
  const struck = struckAt(harm, defender.body, { id: `blow in ${round}`, area, damage });
  return { hit, damage, area, harm: rollWillpowerDue(defender, struck, round, die) };
}
