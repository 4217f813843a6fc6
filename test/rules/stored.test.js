import { expect, test } from "vitest";
import { Damaged, parsed } from "../../src/rules/stored.ts";

const shape = { actor: "text", metres: "number", shares: "list", card: "object?" };
const whole = { actor: "Actor.a", metres: 0, shares: [] };

test("stored data of the right shape is read as it was written", () => {
  for (const data of [whole, { ...whole, card: null }, { ...whole, card: { id: "b" } }])
    expect(parsed(JSON.stringify(data), shape)).toEqual(data);
});

test.each([
  ['{"actor":"Act', "not JSON"],
  [undefined, "not JSON"],
  ["null", "expected object, found missing"],
  ["[]", "expected object, found list"],
  [JSON.stringify({ ...whole, actor: null }), "actor: expected text, found missing"],
  [JSON.stringify({ ...whole, metres: "3" }), "metres: expected number, found text"],
  [JSON.stringify({ ...whole, shares: {} }), "shares: expected list, found object"],
  [JSON.stringify({ ...whole, card: [] }), "card: expected object?, found list"],
])("%s is damaged: %s", (text, reason) => {
  expect(() => parsed(text, shape)).toThrow(new Damaged(reason));
});

test("a shape reaches into lists and objects, and the report gives the whole path", () => {
  const nested = { deal: [{ lots: [{ quantity: "number" }] }, "?"] };
  const read = (deal) => parsed(JSON.stringify({ deal }), nested).deal;
  expect([read(null), read({ lots: [{ quantity: 2 }] })]).toEqual([null, { lots: [{ quantity: 2 }] }]);
  expect(() => read({ lots: [{ quantity: 2 }, {}] })).toThrow("deal.lots.1.quantity: expected number, found missing");
  expect(() => read({ lots: {} })).toThrow("deal.lots: expected list, found object");
});
