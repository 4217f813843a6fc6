import { afterEach, describe, expect, test } from "vitest";
import { LISTS } from "../../../src/rules/tables/lists.ts";
import { damageFormula } from "../../../src/rules/attack/damage.ts";
import { burdening } from "../../../src/rules/gear/burdening.ts";
import { ruleTables, useTables } from "../../../src/rules/table.ts";
import { readTyped } from "../../../src/rules/tables/cells.ts";
import { changesBetween, merged, sourcesIn } from "../../../src/rules/tables/changes.ts";
import { cellOf } from "../../../src/rules/tables/layout.ts";
import { nearNames } from "../../../src/rules/tables/near-names.ts";
import { readTable } from "../../../src/rules/tables/read.ts";
import { writeTable } from "../../../src/rules/tables/write.ts";
import { layout, lookUp, shapes } from "./table-strings.js";

const atStartUp = [...ruleTables.keys()];
afterEach(() => useTables({}));

test("every table is listed where the editor and the command find it", async () => {
  await Promise.all(Object.values(import.meta.glob("../../../src/rules/**/*.ts")).map((load) => load()));
  expect([...ruleTables.keys()]).toEqual(atStartUp);
  expect(LISTS.filter(({ id }) => ruleTables.has(id))).toEqual([]);
});

test("every table has its title, headings and row names in the language file", () => {
  const keys = shapes().flatMap(({ id, columns, fixedRows, ruleOutside, shipped }) => {
    const [[key, { kind }]] = Object.entries(columns);
    const rows = fixedRows && kind === "text" ? shipped.map(([row]) => `rows.${row[key]}`) : [];
    const headings = Object.keys(columns).map((column) => `columns.${column}`);
    return ["title", ...(ruleOutside ? ["outside"] : []), ...headings, ...rows].map(
      (path) => `SAGA.Tables.${id}.${path}`,
    );
  });
  expect(keys.filter((key) => !lookUp(key))).toEqual([]);
});

test.each(atStartUp)("the %s table comes back unchanged from an export, and from the editor", (id) => {
  const [{ rows }, shape] = [ruleTables.get(id), layout(id)];
  const csv = writeTable(shape, rows, () => "stated");
  expect(readTable(shape, csv)).toEqual({ rows, notes: [] });
  const typed = rows.map((row) => shape.fields.map((field) => String(cellOf(shape, row, field))));
  expect(readTyped(shape, typed)).toEqual(rows);
});

test("a group's rows are in play at once, and ours come back without them", () => {
  const plate = { kind: "armor", encumbranceKg: 18, str: 0 };
  useTables({ damage: [{ power: 15, roll: "5D6" }], burdening: [{ name: "armor", value: 30 }] });
  expect([damageFormula(15), burdening(plate)]).toEqual(["5D6", 0]);
  expect(ruleTables.get("burdening").rows).toContainEqual({ name: "shield", value: 7 });
  useTables({});
  expect([damageFormula(15), burdening(plate)]).toEqual(["3D10", 10]);
});

describe("putting rows in", () => {
  const armor = layout("armor");
  const suit = (name, protection = 10) => ({ name, protection, mass: 15, cost: 75 });
  const current = [suit("Ring mail"), suit("Plate mail"), suit("Plate armor")];

  test("a known row keeps its name, whatever its case or ending", () => {
    expect(merged(armor, current, [suit("RING", 11), suit("plate MAIL", 12)], false)).toEqual([
      suit("Ring mail", 11),
      suit("Plate mail", 12),
    ]);
  });

  test("a short name that fits two rows, or one that is also named in full, is a new row", () => {
    const rows = merged(armor, current, [suit("Plate"), suit("Ring"), suit("Ring mail")], true);
    expect(rows).toEqual([...current, suit("Plate"), suit("Ring")]);
  });

  test("an English name finds an item that is called otherwise, or has been removed", () => {
    const names = new Map([["ring-mail", "Ringpanzer"]]);
    expect(merged({ ...armor, names }, [suit("Ringpanzer")], [suit("Ring", 13)], true)).toEqual([
      suit("Ringpanzer", 13),
    ]);
    expect(merged({ ...armor, names }, [], [suit("ring mail", 13)], true)).toEqual([suit("Ringpanzer", 13)]);
  });

  test("a new name that is part of an old one, or a slip away from it, is pointed out", () => {
    const known = ["Light plate", "Studded leather", "Chain mail", "Plate mail", "Plate armor"].map((name) =>
      suit(name),
    );
    const incoming = ["Plate", "Studded", "Chainmail", "Plate armour", "Bone", "Stud"].map((name) => suit(name));
    expect(nearNames(armor, known, incoming, String).map(({ details }) => Object.values(details))).toEqual([
      ["Plate", "Plate mail,Plate armor,Light plate"],
      ["Studded", "Studded leather"],
      ["Chainmail", "Chain mail"],
      ["Plate armour", "Plate armor"],
    ]);
    expect(nearNames(armor, known, [suit("Studded"), suit("Studded leather")], String)).toEqual([]);
  });

  test("cells that are left out keep their figures", () => {
    const sword = { name: "Sword", power: 9, mass: 0.9, hours: 5 };
    const rows = merged(layout("weapons"), [sword], [{ name: "Sword", power: 10, mass: 0.9 }], true);
    expect(rows).toEqual([{ ...sword, power: 10 }]);
  });

  test("the preview lists what is changed, added and removed, and nothing else", () => {
    expect(changesBetween(armor, current, [suit("Ring mail", 9), suit("Plate mail"), suit("Bone")])).toEqual([
      { before: suit("Ring mail"), after: suit("Ring mail", 9) },
      { after: suit("Bone") },
      { before: suit("Plate armor") },
    ]);
  });

  test("only a figure that is still ours keeps its tag", () => {
    const sourceOf = sourcesIn(armor, [[suit("Ring mail"), { protection: "stated", mass: "derived" }]]);
    const tags = ["protection", "mass"].map((key) => sourceOf(suit("Ring mail", 9), key));
    expect([...tags, sourceOf(suit("Bone"), "mass")]).toEqual(["own", "derived", "own"]);
  });
});
