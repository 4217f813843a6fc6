import { beforeAll, expect, test } from "vitest";
import { readStrings } from "../../tools/build/language.ts";
import { IMPLIED, LISTS, NEVER_BUILT, OPTIONAL } from "./lists.js";
import { OPEN, readSource } from "./references.js";

const keysOf = (strings, above = "") =>
  Object.entries(strings).flatMap(([name, value]) =>
    typeof value === "string" ? above + name : keysOf(value, `${above}${name}.`),
  );

const KEYS = keysOf(readStrings());

/** Sets the keys of a language file against what the source asks for. */
function compare(keys, { references, words }) {
  const [missing, used] = [new Set(), new Set(OPTIONAL)];
  const known = new Set(keys);
  const groups = new Set(keys.flatMap((key) => [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index))));
  const implied = IMPLIED.map((key) => [key, "the manifest or a table"]);
  for (const [reference, file] of [...references, ...implied]) {
    // A helper that is given a whole group adds the last piece itself.
    const pattern = groups.has(reference) ? `${reference}.${OPEN}` : reference;
    let wanted = [pattern];
    if (pattern in LISTS) wanted = LISTS[pattern].map((piece) => pattern.replace(OPEN, piece));
    else if (pattern.includes(OPEN)) {
      // With no list to go by, the piece must at least be a word of the source.
      const shape = new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll(OPEN, "([^.]+?)")}$`);
      const fitting = keys.filter((key) =>
        shape
          .exec(key)
          ?.slice(1)
          .every((piece) => words.has(piece)),
      );
      if (fitting.length) wanted = fitting;
    }
    for (const key of wanted) {
      used.add(key);
      if (!known.has(key) && !NEVER_BUILT.some((never) => never.test(key))) missing.add(`${key} (${file})`);
    }
  }
  return { missing: [...missing], unused: keys.filter((key) => !used.has(key)) };
}

let source;
// It takes the compiler to work out what a key that is built at run time can be.
beforeAll(() => void (source = readSource()), 600_000);

test("no string that the system asks for is missing from the language file", () => {
  expect(compare(KEYS, source).missing).toEqual([]);
});

test("no string in the language file is unused", () => {
  expect(compare(KEYS, source).unused).toEqual([]);
});

test.each([
  ["spelled out in a script", "SAGA.SelfCheck.step.cleanUp"],
  ["spelled out in a template", "SAGA.SelfCheck.about"],
  ["built from a type", "SAGA.Format.unconverted"],
  ["built from a list", "SAGA.WoundKind.bruise"],
  ["named by a part of a number", "SAGA.Part.statBlock"],
  ["named by a table", "SAGA.Tables.meleeAdjustments.title"],
])("the loss of a string that is %s is noticed", (_how, lost) => {
  const others = KEYS.filter((key) => key !== lost);
  expect(compare(others, source).missing.join()).toContain(`${lost} (`);
});

test("a stray string is noticed, under a prefix that is built on too", () => {
  const strays = ["SAGA.Stray", "SAGA.Format.hp", "SAGA.WoundKind.hp", "SAGA.Tab.zzz", "SAGA.Tables.armor.columns.hp"];
  expect(compare([...KEYS, ...strays], source).unused).toEqual(expect.arrayContaining(strays));
});
