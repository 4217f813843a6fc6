import fc from "fast-check";
import { expect, test } from "vitest";
import { numbered } from "../../../src/rules/encounter/numbering.ts";

const tokens = (...names) =>
  names.map((name, who) => ({ who, name: name.replace("?", ""), hidden: name.includes("?") }));

test("like tokens take the lowest free numbers, and the first keeps its name", () => {
  expect(numbered(tokens("Orc", "Orc", "Wolf", "Orc"))).toEqual(["Orc", "Orc 2", "Wolf", "Orc 3"]);
  expect(numbered(tokens("Orc", "Orc", "Orc 2", "Orc 2"))).toEqual(["Orc", "Orc 3", "Orc 2", "Orc 4"]);
});

test("two tokens of one creature share its name", () => {
  const ada = { who: "ada", name: "Ada", hidden: false };
  expect(numbered([ada, { ...ada }, { ...ada, who: "double" }])).toEqual(["Ada", "Ada", "Ada 2"]);
});

test("names are distinct and settled, and hidden tokens change none that is in sight", () => {
  const name = fc.constantFrom("Orc", "Orc?", "Orc 2", "Orc 2?", "Orc 3?", "Wolf", "Wolf?");
  const property = fc.property(fc.array(name, { maxLength: 12 }), (given) => {
    const all = tokens(...given);
    const names = numbered(all);
    expect(new Set(names).size).toBe(all.length);
    expect(numbered(all.map((token, index) => ({ ...token, name: names[index] })))).toEqual(names);
    expect(names.filter((_, index) => !all[index].hidden)).toEqual(numbered(all.filter(({ hidden }) => !hidden)));
  });
  fc.assert(property, { seed: 1 });
});
