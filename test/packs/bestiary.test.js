import { expect, test } from "vitest";
import { creatureHitPoints, dodgingPoints } from "../../src/rules/health/points.ts";
import { requireWorkings } from "../../src/rules/magic/workings.ts";
import { ratingFight, ratingOf, standardFighter } from "../../src/rules/odds/simulation/rating.ts";
import { simulateEncounter } from "../../src/rules/odds/simulation/simulate.ts";
import { soldierFrom } from "../../tools/ratings/soldier.ts";
import { documentsOf, shipped } from "./shipped.js";

const creatures = documentsOf("creatures");
const soldier = (name) => soldierFrom(shipped("creatures", name));
const outcomes = (encounter) => simulateEncounter(encounter, { trials: 1000, seed: 2 }).outcomes;

/** What each verdict in a creature's notes promises of its rating. */
const VERDICTS = {
  "No match for an armed adventurer.": [0, 0],
  "A fair fight for a new adventurer.": [1, 2],
  "A fight for a seasoned adventurer.": [3, 8],
  "A fight for a hero, or for a whole party.": [9, 19],
  "More than almost any hero can face alone.": [20, 99],
  "It seldom fells an adventurer.": [0, 0],
  "It can fell a new adventurer.": [1, 2],
  "It can fell a seasoned adventurer.": [3, 8],
};

test("every creature that the rules name is there, each with an icon of its own", () => {
  const named = "Riding horse,Camel,Hippogriff,Wyvern,Dragon,Orc,Merman,Green slime,Scurrier demon,Incubus,God,Ogre";
  const others = "Bear,Deer,Pheasant,Squirrel,Mosquito,Needle trap,Pit trap,Collapsing ceiling";
  expect(creatures.map(({ name }) => name)).toEqual(expect.arrayContaining(`${named},${others}`.split(",")));
  for (const pack of [creatures, documentsOf("pool-foes")])
    expect(new Set(pack.map(({ img }) => img)).size).toBe(pack.length);
});

test("hit and dodging points follow the rules, but for the first creatures, which keep their figures", () => {
  const differing = creatures.filter(({ system: { hp, dp, level, massKg, attributes } }) => {
    const tou = attributes.tou.value;
    return hp.max !== creatureHitPoints({ tou, massKg }) || dp.max !== dodgingPoints({ level, tou });
  });
  expect(differing.map(({ name }) => name).sort()).toEqual([
    "Bandit",
    "Bandit chief",
    "Drilled soldier",
    "Guard",
    "Scurrier demon",
    "Sentry",
  ]);
});

test("every attack makes sense, and has its figures tagged", () => {
  for (const { name, items } of creatures) {
    const attacks = items.filter(({ type }) => type === "attack");
    expect(attacks.length, name).toBeGreaterThan(0);
    for (const { evidence = {}, ...attack } of attacks.map(({ system }) => system)) {
      const uses = { max: null, rechargeRounds: null, ...attack.uses };
      const area = attack.area && { area: { widthM: null, ...attack.area } };
      requireWorkings({ duration: { unit: "instant" }, ...attack, ...area, uses });
      const figures = Object.keys(attack).filter((field) => /":-?\d/.test(JSON.stringify({ its: attack[field] })));
      expect(Object.keys(evidence).sort(), name).toEqual(figures.sort());
    }
  }
});

test("the standard fighter carries the compendium's sword, medium shield and ring mail", () => {
  const [sword, shield, mail] = [
    ["weapons", "Sword"],
    ["shields", "Medium shield"],
    ["armor", "Ring mail"],
  ].map(([pack, name]) => shipped(pack, name).system);
  expect(standardFighter(1)).toMatchObject({
    accuracy: 1 + 5 + shield.defense,
    power: sword.power + 6,
    armor: mail.protection,
    hp: 16,
    dp: 2,
  });
  for (const level of [0, 1, 7, 20]) expect(ratingOf(standardFighter(level))).toBe(level);
});

test.each(creatures)("$name has the rating that the simulator gives, and is as dangerous as its notes say", (one) => {
  const { rating, notes } = one.system;
  expect(rating, "run `npm run ratings`").toBe(ratingOf(soldierFrom(one)));
  const [[verdict, [least, most]]] = Object.entries(VERDICTS).filter(([words]) => notes.includes(words));
  expect(rating, verdict).toBeGreaterThanOrEqual(least);
  expect(rating, verdict).toBeLessThanOrEqual(most);
  if (!verdict.startsWith("No match")) return;
  expect(outcomes(ratingFight(1, soldierFrom(one))).party.mean, verdict).toBeGreaterThan(0.65);
});

test("four wolves pull down a new adventurer, and an orc beats a guard by starlight but not by day", () => {
  const fight = (party, foes, count, light) => {
    const troops = [
      { side: "party", count: 1, figures: party },
      { side: "foes", count, figures: foes },
    ];
    return outcomes({ game: "rulesOfPlay", troops, ground: { light } }).foes.mean;
  };
  expect(fight(standardFighter(1), soldier("Wolf"), 4, "day")).toBeGreaterThan(0.6);
  expect(fight(soldier("Guard"), soldier("Orc"), 1, "dim")).toBeGreaterThan(0.7);
  expect(fight(soldier("Guard"), soldier("Orc"), 1, "day")).toBeLessThan(0.5);
});
