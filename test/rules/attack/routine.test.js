import { expect, test } from "vitest";
import { nextAttack } from "../../../src/rules/attack/routine.ts";

test("a creature makes each of its attacks once, in order, before it repeats any", () => {
  const ready = [{ id: "claws" }, { id: "bite" }];
  const used = [];
  for (let made = 0; made < 5; made++) used.push(nextAttack(ready, used).id);
  expect(used).toEqual(["claws", "bite", "claws", "bite", "claws"]);
  expect(nextAttack(ready, ["breath"]).id).toBe("claws");
  expect(nextAttack([], [])).toBeUndefined();
});
