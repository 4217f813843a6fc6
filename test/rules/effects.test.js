import fc from "fast-check";
import { expect, test } from "vitest";
import { affected, settled } from "../../src/rules/effects.ts";
import { part, sum } from "../../src/rules/parts.ts";

const RANGE = { min: -100, max: 100 };

test.each([
  [2.5, 2],
  [3.5, 4],
  [-2.5, -2],
  [Infinity, 100],
  [-1e9, -100],
  [NaN, 5],
  ["5lots", 5],
])("an effect that makes %s of 5 leaves %d", (value, left) => {
  expect(settled(value, 5, RANGE)).toBe(left);
});

test("after any effects a total is whole, in range, and the sum of its parts", () => {
  const operation = fc.constantFrom("multiply", "add", "subtract", "downgrade", "upgrade", "override");
  const effects = fc.array(fc.record({ name: fc.constant("Curse"), operation, by: fc.double() }));
  fc.assert(
    fc.property(effects, (list) => {
      const { total, parts } = affected(sum(part("hitPoints", 13)), list, RANGE);
      expect(Number.isInteger(total) && Math.abs(total) <= 100).toBe(true);
      expect(parts.reduce((all, { value }) => all + value, 0)).toBe(total);
    }),
    { seed: 1 },
  );
});
