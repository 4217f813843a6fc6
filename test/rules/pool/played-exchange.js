import * as rules from "../../../src/rules/index.ts";

/** Makes every Willpower roll that is due in a round. */
export function rollWillpowerDue(fighter, harm, round, die) {
  const due = rules.willpowerDue(harm, fighter.body, round);
  if (due === null) return harm;
  const successes = rules.rollSuccesses({ attribute: fighter.willpower, skill: 0, subSkill: 0 }, die);
  return rollWillpowerDue(fighter, rules.afterWillpower(harm, { due, round, successes }), round, die);
}

/** One attack through the functions that play uses, with the dice choosing the location. `harm` is the defender's. */
export function playedExchange(attacker, defender, harm, round, die) {
  const attack = rules.rollSuccesses(attacker.attack, die);
  const dodge = attack && rules.canAct(harm, defender.body) ? rules.rollSuccesses(defender.dodge, die) : 0;
  const { hit, damage } = rules.poolBlow({ attack, dodge, damageClass: attacker.damageClass, armor: defender.armor });
  if (!damage) return { hit, damage, area: null, harm };
  const faces = rules.locationDie(attack);
  const area = faces[die(faces.length) - 1];
  const struck = rules.struckAt(harm, defender.body, { id: `blow in ${round}`, area, damage });
  return { hit, damage, area, harm: rollWillpowerDue(defender, struck, round, die) };
}
