import { expect, test } from "vitest";
import { EMPTY_KIT, withPacked } from "../../../src/rules/gear/kit.ts";
import { isSameThing } from "../../../src/rules/gear/stacking.ts";
import { tryOn } from "../../../src/rules/gear/trial.ts";
import { followed } from "../../../src/rules/tables/following.ts";

const effect = (attribute, rest) => ({ name: "Ring", changes: [{ key: attribute, value: "2" }], ...rest });
const ring = (rest) => ({
  name: "Ring",
  type: "gear",
  system: { massKg: 1, priceDollars: 5 },
  effects: [],
  flags: {},
  ...rest,
});

test("things are the same whatever their number, place, receipts or order of keys", () => {
  const system = { quantity: 3, packed: true, priceDollars: 5, evidence: { massKg: null }, massKg: 1 };
  expect(isSameThing(ring(), ring({ system, flags: { saga: { purchases: ["a"] } } }))).toBe(true);
  const one = [effect("str", { _id: "a", origin: "Item.a", duration: { startTime: 6 } }), effect("dex")];
  expect(isSameThing(ring({ effects: one }), ring({ effects: [effect("dex"), effect("str", { _id: "b" })] }))).toBe(
    true,
  );
});

test.each([
  { effects: [effect("dex")] },
  { effects: [effect("str", { disabled: true })] },
  { effects: [effect("str", { duration: { seconds: 60 } })] },
  { effects: [] },
  { name: "ring" },
  { system: { massKg: 1, priceDollars: 6 } },
  { flags: { curses: { cursed: true } } },
])("a ring of strength is not the same as one with %j", (difference) => {
  const effects = [effect("str")];
  expect(isSameThing(ring({ effects }), ring({ effects, ...difference }))).toBe(false);
});

test("gear that goes into a dropped pack burdens nobody", () => {
  const tent = {
    uuid: "tent",
    name: "Tent",
    kind: "gear",
    figures: { massKg: 18, priceDollars: 1, quantity: 1, packed: true },
  };
  const tried = (packDropped) => tryOn({ str: 0, dex: 0, fighterLevel: 0 }, { ...EMPTY_KIT, packDropped }, tent);
  expect([tried(false).burden.total, tried(false).accuracy.total]).toEqual([10, -10]);
  expect([tried(true).burden.total, tried(true).accuracy.total]).toEqual([0, 0]);
  expect(withPacked({ ...EMPTY_KIT, packDropped: true }, 18).baggageKg).toBe(0);
});

test("a copy takes its list's figures, an absent one too, except those that its owner has changed", () => {
  const [own, gave] = [
    { power: 20, massKg: 1, minStr: 3 },
    { power: 9, massKg: 1, minStr: 3 },
  ];
  expect(followed(own, gave, { power: 10, massKg: 2, minStr: null })).toEqual({ massKg: 2, minStr: null });
});
