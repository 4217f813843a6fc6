import { poolBlow } from "../../../src/rules/pool/exchange.ts";
import { afterWillpower, canAct, struckAt, willpowerDue } from "../../../src/rules/pool/harm.ts";
import { locationDie } from "../../../src/rules/pool/location.ts";
import { rollSuccesses } from "../../../src/rules/pool/pool.ts";

/** Makes every Willpower roll that is due in a round. */
export function rollWillpowerDue(fighter, harm, round, die) {
  const due = willpowerDue(harm, fighter.body, round);
  if (due === null) return harm;
  const successes = rollSuccesses({ attribute: fighter.willpower, skill: 0, subSkill: 0 }, die);
  return rollWillpowerDue(fighter, afterWillpower(harm, { due, round, successes }), round, die);
}

/** One attack through the functions that play uses, with the dice choosing the location. `harm` is the defender's. */
export function playedExchange(attacker, defender, harm, round, die) {
  const attack = rollSuccesses(attacker.attack, die);
  const dodge = attack && canAct(harm, defender.body) ? rollSuccesses(defender.dodge, die) : 0;
  const { hit, damage } = poolBlow({ attack, dodge, damageClass: attacker.damageClass, armor: defender.armor });
  if (!damage) return { hit, damage, area: null, harm };
  const faces = locationDie(attack);
  const area = faces[die(faces.length) - 1];
  const struck = struckAt(harm, defender.body, { id: `blow in ${round}`, area, damage });
  return { hit, damage, area, harm: rollWillpowerDue(defender, struck, round, die) };
}
