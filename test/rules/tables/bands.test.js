import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { xpForLevel } from "../../../src/rules/advancement/experience.ts";
import { criticalMultiplier, damageFormula } from "../../../src/rules/attack/damage.ts";
import { challengeDice } from "../../../src/rules/dice/challenge.ts";
import { spellSlots } from "../../../src/rules/magic/magic.ts";
import { volleyChance } from "../../../src/rules/mass/casualties.ts";
import { ruleTables, tablesInUse, useTables } from "../../../src/rules/table.ts";
import { changesBetween, merged } from "../../../src/rules/tables/changes.ts";
import { readTable } from "../../../src/rules/tables/read.ts";
import { writeTable } from "../../../src/rules/tables/write.ts";
import { layout } from "./table-strings.js";

afterEach(() => useTables({}));

function put(id, text, keepRest = false) {
  const rows = merged(layout(id), ruleTables.get(id).rows, readTable(layout(id), text).rows, keepRest);
  useTables({ ...tablesInUse(), [id]: rows });
  return rows;
}

test("a band of damage holds to its end, and past the table five points make a D10", () => {
  put("damage", "power,roll\n1-5,1D6\n6-10,1D12\n11-15,3D8");
  expect([5, 10, 14, 15, 16].map(damageFormula)).toEqual(["1D6", "1D12", "3D8", "3D8", "3D10+1"]);
});

test.each(["20+", "20 or more", "20 and up", "≥ 20"])("a last band of %s has no end", (band) => {
  put("damage", `power,roll\n10+,3D8\n${band},8D10`, true);
  expect([9, 19, 21, 40_000].map(damageFormula)).toEqual(["1D10+4", "3D8", "8D10", "8D10"]);
});

test("a band holds in every other table of steps", () => {
  put("volleys", "needed,percent\n21-25,3\n26-30,1");
  expect([25, 30, 31].map(volleyChance)).toEqual([0.03, 0.01, 0]);
  put("spellCapacity", "level,slots\n1-3,1 1");
  expect([3, 4].map((level) => spellSlots(level).length)).toEqual([2, 4]);
  put("experience", "level,xp\n1,0\n2-3,500\n4,900");
  expect([2, 3, 4].map(xpForLevel)).toEqual([500, 500, 900]);
  put("challenges", "percent,challenger,defender\n1-50,4,20\n51-100,20,4");
  expect([50, 51].map((percent) => challengeDice(percent).challenger)).toEqual([4, 20]);
  put("criticals", "margin,creature,device,shield\n10-16,3,3,3", true);
  expect([10, 16, 17, 20].map((margin) => criticalMultiplier({ die: 20, needed: 20 - margin }))).toEqual([3, 3, 4, 8]);
});

test("the book's bands of critical hits are the table that we ship", () => {
  const ours = ruleTables.get("criticals").rows;
  const text = "margin,creature,device,shield\n10-14,2,2,2\n15-19,4,4,2\n20-24,8,8,2\n25-29,16,8,2\n30+,32,8,2";
  expect(changesBetween(layout("criticals"), ours, put("criticals", text))).toEqual([]);
});

test("bands laid over a table change exactly their own values, and come back from an export", () => {
  const powers = Array.from({ length: 40 }, (_, at) => at + 1);
  const band = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.nat(8), fc.integer({ min: 1, max: 99 }));
  const property = fc.property(fc.array(band, { maxLength: 6 }), (bands) => {
    useTables({});
    let wanted = powers.map(damageFormula);
    for (const [from, width, dice] of bands) {
      const rows = put("damage", `power,roll\n${from}-${from + width},${dice}D7`, true);
      wanted = wanted.map((roll, at) => (at + 1 >= from && at + 1 <= from + width ? `${dice}D7` : roll));
      expect(powers.map(damageFormula)).toEqual(wanted);
      const exported = writeTable(layout("damage"), rows, () => "house rule");
      expect(readTable(layout("damage"), exported).rows).toEqual(rows);
    }
  });
  fc.assert(property, { seed: 12, numRuns: 60 });
});
