import fc from "fast-check";
import { expect } from "vitest";
import { rules } from "../all.js";

const between = (min, max) => fc.integer({ min, max });

export const duelists = fc
  .record({
    accuracy: between(0, 12),
    power: between(1, 24),
    armor: between(0, 12),
    hp: between(1, 18),
    hurt: between(0, 4),
    tou: between(-2, 10),
    dp: between(0, 4),
    formidability: fc.constantFrom(1, 1, 1, 2),
    powerFactor: fc.constantFrom(1, 1, 1, 0.5, 0.25),
    adjustment: between(-1, 4),
    dodges: fc.constantFrom("hurt", "wound", "always"),
    coverPercent: fc.constantFrom(100, 100, 60),
    massKg: fc.constantFrom(60, 60, 10),
    target: fc.constantFrom("creature", "creature", "shield"),
  })
  .map(({ hurt, ...duelist }) => ({ ...duelist, maxHp: duelist.hp + hurt }));

/** Four and a half standard errors, and a little for an event too rare to have been seen. */
export function expectWithinError(samples, truth) {
  const values = samples.map(Number);
  const mean = values.reduce((total, value) => total + value, 0) / values.length;
  const variance = values.reduce((total, value) => total + (value - mean) ** 2, 0) / (values.length - 1);
  expect(Math.abs(mean - truth)).toBeLessThanOrEqual(4.5 * Math.sqrt(variance / values.length) + 10 / values.length);
}

/** One blow through the very functions that the attack and answer actions call, with nothing looked up. */
export function playedBlow({ attacker, defender, needed, health, die, moment = null }) {
  const d20 = die(20);
  if (!rules.hits(d20, needed)) return { hit: false, factor: 0, health };
  const dice = rules.damageDice(attacker.power);
  const factor = rules.blowFactor({ die: d20, needed, target: defender.target }, attacker.powerFactor);
  const power = rules.blowPower(rules.damageRoll(dice, die(dice.faces)), factor, defender.massKg);
  const protection = { armor: defender.armor, coverPercent: defender.coverPercent, shield: 0 };
  const able = !rules.dodgeRefusal(health, attacker.formidability, false);
  if (able && rules.wantsToDodge(defender.dodges, rules.damageRange(power, protection).most, health.hp.value)) {
    return { hit: true, factor, health: rules.dodged(health, attacker.formidability).state };
  }
  const hit = { power, protection, coverDie: protection.coverPercent < 100 ? die(10) : 1 };
  const wounds = rules.isWounded(health.hp.value - rules.damageOf(hit));
  const injury = {
    id: "",
    kind: "cut",
    tou: defender.tou,
    moment,
    time: 0,
    severityDie: wounds && die(20),
    consciousDie: wounds && die(20),
  };
  return { hit: true, factor, health: rules.taken(health, { ...hit, injury }).state };
}

/** A whole fight with the simulator's tactics, but with health, initiative and outnumbering as the tracker has them. */
export function playedFight({ troops, targeting = {}, initiative, tiring }, die) {
  const everyone = ["party", "foes"].flatMap((side) =>
    troops
      .filter((troop) => troop.side === side)
      .flatMap(({ count, figures }) => Array.from({ length: count }, () => ({ side, figures }))),
  );
  everyone.forEach((one, index) => {
    const { hp, maxHp, dp, accuracy } = one.figures;
    const health = { hp: { value: hp, max: maxHp }, dp: { value: dp, max: dp }, wounds: [], recoveredAt: null };
    Object.assign(one, { id: String(index), accuracy, health, opponent: null, ignoring: [] });
  });
  const stands = (one) => one !== undefined && !rules.isWounded(one.health.hp.value);
  const cursors = { party: 0, foes: 0 };
  const engage = (one) => {
    if (stands(everyone[one.opponent ?? -1])) return everyone[one.opponent];
    const enemies = everyone.filter(({ side }) => side !== one.side);
    const enemy = [...enemies.slice(cursors[one.side]), ...enemies].find(stands);
    if (!enemy) return null;
    cursors[one.side] = enemies.indexOf(enemy) + (targeting[one.side] === "focus" ? 0 : 1);
    one.opponent = enemy.id;
    return enemy;
  };

  let dice;
  for (let round = 1; ; round++) {
    everyone.filter(stands).forEach(engage);
    const first = rules.firstStrikers(everyone.filter(stands));
    if (!dice || initiative !== "fight") dice = { party: die(6), foes: die(6) };
    const momentOf = ({ id, side }) => {
      const phase = rules.phaseRank(side, first.includes(id), dice);
      return { combat: "fight", round, phase, simultaneous: rules.isSimultaneous(phase, dice) };
    };
    const isFighting = (one) => rules.canStrike(one.health, momentOf(one));
    let couldHurt = false;
    for (const one of everyone.toSorted((a, b) => momentOf(b).phase - momentOf(a).phase)) {
      const enemy = isFighting(one) && engage(one);
      if (!enemy) continue;
      const { edgeRounds, power } = one.figures;
      const dulled = edgeRounds === undefined ? 0 : rules.dullness(edgeRounds + round - 1) - rules.dullness(edgeRounds);
      const attacker = { ...one.figures, power: power - dulled };
      const { needed } = rules.meleeToHit({
        ...attacker,
        attackerAccuracy: one.accuracy,
        defenderAccuracy: enemy.accuracy,
        attackers: rules.attackersOn(enemy, one.id, everyone.filter(isFighting)),
        roundsFought: tiring ? round - 1 : 0,
      });
      couldHurt ||=
        rules.attackOdds({ ...enemy.figures, needed, power: attacker.power, powerFactor: attacker.powerFactor })
          .meanDamage > 0;
      enemy.health = playedBlow({
        attacker,
        defender: enemy.figures,
        needed,
        health: enemy.health,
        die,
        moment: momentOf(one),
      }).health;
    }
    const [party, foes] = ["party", "foes"].map((camp) => everyone.some((one) => one.side === camp && stands(one)));
    if (party && foes && couldHurt) continue;
    const ending = party ? (foes ? "stalemate" : "party") : foes ? "foes" : "both";
    return { ending, rounds: round, points: everyone.map(({ health: { hp, dp } }) => [hp.value, dp.value]) };
  }
}
