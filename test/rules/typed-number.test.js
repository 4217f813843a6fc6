import fc from "fast-check";
import { expect, test } from "vitest";
import { readTypedNumber } from "../../src/rules/typed-number.ts";

const read = (text, field) => readTypedNumber(text, { field: "F", whole: false, min: -1e9, max: 1e9, ...field });

test.each([
  ["$2000", { unit: "dollars" }, 2000],
  ["2,500", { unit: "dollars" }, 2500],
  ["$ 1,234.50", { unit: "dollars" }, 1234.5],
  ["1.234,50 $", { unit: "dollars" }, 1234.5],
  ["20 gp", { unit: "dollars" }, 2000],
  ["1.125 GP", { unit: "dollars" }, 112.5],
  ["-$30", { unit: "dollars" }, -30],
  ["$−30", { unit: "dollars" }, -30],
  ["$250", { unit: "gold" }, 2.5],
  ["2,500", { unit: "gold" }, 2500],
  ["1.125", { unit: "gold" }, 1.125],
  ["30%", { unit: "percent" }, 30],
  ["4.5x", { unit: "times" }, 4.5],
  ["×4,5", { unit: "times" }, 4.5],
  ["700 g", { unit: "kg" }, 0.7],
  ["30 m", { unit: "metres" }, 30],
  ["1,5", {}, 1.5],
  ["2.500", {}, 2.5],
  ["2 500", {}, 2500],
  ["1,000,000", {}, 1e6],
  ["2,500", { whole: true }, 2500],
  ["90.000", { whole: true }, 90_000],
])("%s in %j is %d", (text, field, value) => {
  expect(read(text, field)).toBe(value);
});

test.each([
  ["", {}, "numberBlank"],
  ["30%", { unit: "dollars" }, "numberUnreadable"],
  ["$20 gp", { unit: "dollars" }, "numberUnreadable"],
  ["$20", {}, "numberUnreadable"],
  ["30 ft", { unit: "metres" }, "numberUnreadable"],
  ["3 constructor", { unit: "metres" }, "numberUnreadable"],
  ["--3", {}, "numberUnreadable"],
  ["1 2", {}, "numberUnreadable"],
  ["1.2.3", {}, "numberUnreadable"],
  ["2,500", { unit: "kg" }, "numberAmbiguous"],
  ["2.5", { whole: true }, "numberFraction"],
  ["20 gp", { unit: "dollars", max: 1999 }, "numberRange"],
])("%j in %j is refused as %s", (text, field, cause) => {
  expect(() => read(text, field)).toThrow(`SAGA.Refusal.${cause}`);
});

test("a sum of money reads back as any of several countries write it", () => {
  const written = fc.tuple(fc.integer({ min: 0, max: 1e10 }), fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH"));
  const readsBack = ([cents, locale]) =>
    read((cents / 100).toLocaleString(locale), { unit: "dollars" }) === cents / 100;
  fc.assert(fc.property(written, readsBack), { seed: 1 });
});
