import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EMPTY_KIT } from "../../../src/rules/gear/kit.ts";
import { search, searchable } from "../../../src/rules/gear/search.ts";
import { isUnburdened, tryOn } from "../../../src/rules/gear/trial.ts";
import { versionOf } from "../../../src/rules/gear/version.ts";
import { totalsOf } from "../../../src/rules/gear/ware.ts";

function ware(name, kind, figures) {
  const made = { uuid: name, name, kind, figures: { quantity: 1, priceDollars: 0, ...figures } };
  return { ...made, totals: totalsOf(made), words: searchable(name) };
}

const made = (normal, order) => ware(normal.name, normal.kind, { ...normal.figures, ...versionOf(normal, order) });
const arrows = ware("Arrows", "ammunition", { massKg: 0.04, priceDollars: 40, quantity: 20 });
const bow = ware("Bow", "launcher", { massKg: 1.5, power: 13, minStr: 6, priceDollars: 1200 });
const sword = ware("Épée", "melee", { massKg: 0.9, power: 9, lengthCm: 90, edged: true, priceDollars: 900 });
const plate = ware("Plate armor", "armor", { massKg: 30, protection: 20, priceDollars: 30_000 });
const ring = ware("Ring mail", "armor", { massKg: 15, protection: 10, priceDollars: 7500 });
const tent = ware("Tent", "gear", { massKg: 5, packed: true, priceDollars: 100 });
const fighter = { str: 5, dex: 2, fighterLevel: 1 };

describe("a version", () => {
  test("light plate has half the protection, mass and price", () => {
    expect(made(plate, { thicknessPercent: 50 }).totals).toMatchObject({ rating: 10, massKg: 15, dollars: 15_000 });
  });

  test("+5 plate protects more at the same mass", () => {
    expect(made(plate, { bonus: 5 }).totals).toMatchObject({ rating: 25, massKg: 30 });
  });

  test("a breastplate and helmet weigh their share, and protect in full", () => {
    expect(made(plate, { coverPercent: 60 }).totals).toMatchObject({ rating: 20, massKg: 18 });
  });

  test("a blade's power goes with the root of its mass, from the table in play", () => {
    expect(made(sword, { bladeKg: 1 }).figures).toMatchObject({ power: 10, lengthCm: 95, priceDollars: 1000 });
    const theirs = ware("Sword", "melee", { ...sword.figures, power: 12 });
    expect(made(theirs, { bladeKg: 3.6 }).figures.power).toBe(24);
  });

  test("what a ware does not offer is not changed, and nonsense is named", () => {
    expect(versionOf(bow, { bladeKg: 3, coverPercent: 50 })).toEqual({});
    expect(() => versionOf(sword, { quantity: -1 })).toThrow("quantity must be at least 1");
  });

  test("an agreed price is what is paid, however the suit is made", () => {
    const [thickness, cover] = [1, 10].map((min) => fc.integer({ min, max: 100 }));
    const property = fc.property(thickness, cover, fc.nat(100_000), (thicknessPercent, coverPercent, dollars) => {
      expect(made(plate, { thicknessPercent, coverPercent, dollars }).totals.dollars).toBe(dollars);
    });
    fc.assert(property, { seed: 6 });
  });
});

describe("trying on", () => {
  const numbers = ({ accuracy, power, armor, burden }) => [accuracy, power, armor, burden].map(({ total }) => total);

  test("STR 5 wears ring freely, and plate at a burdening of 11", () => {
    expect(numbers(tryOn(fighter, EMPTY_KIT, ring))).toEqual([3, 3, 10, 0]);
    expect(numbers(tryOn(fighter, EMPTY_KIT, plate))).toEqual([-8, 3, 20, 11]);
  });

  test("a 5 kg pack over ring makes a burdening of 4, whichever is bought first", () => {
    const armor = { id: "ring", name: "Ring", type: "armor", encumbranceKg: 15, protection: 10, coverPercent: 100 };
    expect(tryOn(fighter, { ...EMPTY_KIT, armor }, tent).burden.total).toBe(4);
    expect(tryOn(fighter, { ...EMPTY_KIT, baggageKg: 5 }, ring).burden.total).toBe(4);
  });

  test("a second hand adds 5 to a long blade", () => {
    expect([false, true].map((both) => tryOn(fighter, EMPTY_KIT, sword, both).power.total)).toEqual([14, 19]);
  });

  test("strength adds nothing to a bow, and one too stiff cannot be used", () => {
    const trial = tryOn(fighter, EMPTY_KIT, bow);
    expect([...numbers(trial), isUnburdened(trial)]).toEqual([1, 13, 0, 0, false]);
    expect(isUnburdened(tryOn({ ...fighter, str: 6 }, EMPTY_KIT, bow))).toBe(true);
  });
});

describe("a search", () => {
  const any = { min: null, max: null };
  const plain = { words: "", kind: null, gp: any, massKg: any, rating: any, sort: "name" };
  const found = (query) =>
    search([arrows, bow, sword, plate, ring, tent], { ...plain, ...query }, (each) =>
      tryOn(fighter, EMPTY_KIT, each),
    ).map(({ name }) => name);

  test.each([
    [{ words: "EPEE" }, ["Épée"]],
    [{ words: " mail  ring" }, ["Ring mail"]],
    [{ words: ".*" }, []],
    [{ kind: "armor", unburdened: true }, ["Ring mail"]],
    [{ gp: { min: 8, max: 9 } }, ["Arrows", "Épée"]],
    [{ massKg: { min: null, max: 0.8 } }, ["Arrows"]],
    [{ rating: { min: null, max: 9 } }, ["Épée"]],
    [{ sort: "rating" }, ["Épée", "Ring mail", "Bow", "Plate armor", "Arrows", "Tent"]],
    [{ sort: "rating", descending: true }, ["Plate armor", "Bow", "Ring mail", "Épée", "Arrows", "Tent"]],
    [{ kind: "armor", sort: "burden" }, ["Ring mail", "Plate armor"]],
  ])("%j", (query, names) => expect(found(query)).toEqual(names));
});
