import fc from "fast-check";
import { expect, test } from "vitest";
import { returned } from "../../../src/rules/advancement/building.ts";
import { levelAfter, lostWith, startOf } from "../../../src/rules/advancement/history.ts";
import { reviewLevel } from "../../../src/rules/advancement/level-up.ts";
import { picksOnOffer } from "../../../src/rules/advancement/picks.ts";
import {
  componentsOf,
  levelOf,
  standardDiscipline,
  standardDisciplineKeys,
} from "../../../src/rules/skills/disciplines.ts";

const none = { str: 0, dex: 0, tou: 0, int: 0 };
const disciplines = standardDisciplineKeys().map((key) => ({ ...standardDiscipline(key), name: key }));
const item = (key, more) => ({ ...standardDiscipline(key), id: key, name: key, inherited: [], split: false, ...more });
const character = (...keys) => ({ advances: [], items: keys.map((key) => item(key)) });
const held = ({ advances, items }) => items.map((one) => ({ ...one, level: levelAfter(advances, one.key, one) }));
const levels = (state) => Object.fromEntries(held(state).map(({ key, level }) => [key, level]));

let serial = 0;

const steps = {
  level({ advances, items }, [first, second, third]) {
    const life = { species: "sapien", sex: "male", age: 20 };
    const before = { life, level: advances.length, untrained: none, training: none, held: held({ advances, items }) };
    const { advance } = reviewLevel(before, { picks: { first, second, third } }, { disciplines });
    const split = advance.split.map((key) => item(key));
    return { advances: [...advances, { ...advance, id: `${serial++}` }], items: [...items, ...split] };
  },
  undo({ advances, items }) {
    const lost = lostWith(advances.at(-1), items);
    return { advances: advances.slice(0, -1), items: items.filter((one) => !lost.includes(one)) };
  },
  split: ({ advances, items }, key) => ({
    advances,
    items: [...items, item(key, { ...startOf(item(key), items, advances), split: true })],
  }),
  grant: ({ advances, items }, key) => ({
    advances,
    items: [...items, item(key, startOf(item(key), items, advances, 0))],
  }),
};

test.each(["split", "grant"])(
  "a climber who joins a thief of 5 by a %s follows an undo to 4, and a redo to 5",
  (how) => {
    const asSecond = ["fighter", "thief", "rider"];
    let state = [["thief", "fighter", "rider"], ["thief", "fighter", "rider"], asSecond].reduce(
      steps.level,
      character(...asSecond),
    );
    state = steps[how](state, "climber");
    expect(levels(state)).toMatchObject({ thief: 5, climber: 5 });
    state = steps.undo(state);
    expect(levels(state)).toMatchObject({ thief: 4, climber: 4 });
    expect(levels(steps.level(state, asSecond))).toMatchObject({ thief: 5, climber: 5 });
    expect(levels(steps.level(state, ["fighter", "rider"]))).toMatchObject({ thief: 4, climber: 4 });
  },
);

test("any order of levels, undos, splits and grants gives what making the surviving choices once would", () => {
  const step = fc.tuple(
    fc.constantFrom("level", "level", "undo", "undo", "split", "grant"),
    fc.nat(),
    fc.nat(),
    fc.nat(),
  );
  const starts = fc.constantFrom(["assassin", "ranger", "fighter"], ["thief", "mountaineer", "healer"]);
  const property = fc.property(starts, fc.array(step, { minLength: 8, maxLength: 30 }), (keys, script) => {
    let state = character(...keys);
    const surviving = [];
    for (const [kind, ...dice] of script) {
      const isNew = (key) => !(key in levels(state));
      const options = {
        level: picksOnOffer(held(state), disciplines).map(({ key }) => key),
        undo: state.advances,
        split: state.items.flatMap(componentsOf).filter(isNew),
        grant: standardDisciplineKeys().filter(isNew),
      }[kind];
      if (!options.length) continue;
      const chosen = dice.map((die) => options[die % options.length]);
      const choice = kind === "level" ? chosen : chosen[0];
      if (kind === "undo")
        surviving.splice(
          surviving.findLastIndex(([made]) => made === "level"),
          1,
        );
      else surviving.push([kind, choice]);
      state = steps[kind](state, choice);
    }

    // With no undo to follow, a new discipline simply starts at the level that its skills have.
    const once = surviving.reduce(
      (before, [kind, choice]) => {
        if (kind === "level") return steps.level(before, choice);
        const level = Math.max(0, levelOf(held(before), item(choice).skills));
        return { ...before, items: [...before.items, item(choice, { level })] };
      },
      character(...keys),
    );
    expect(levels(state)).toEqual(levels(once));
  });
  fc.assert(property, { seed: 12, numRuns: 80 });
});

test("undoing the first level takes what building gave and what was split off that alone, and leaves a grant", () => {
  const building = { items: ["thief", "fighter"].map((id) => ({ id })) };
  const split = ["climber", "locksmith"].map((key) => item(key, { split: true }));
  const items = [...character("thief", "fighter", "mountaineer").items, ...split];
  expect(lostWith({ split: [], building }, items).map(({ key }) => key)).toEqual(["thief", "fighter", "locksmith"]);
});

test("the refund is for what is left of the gear, and never more than was paid", () => {
  const items = [
    { id: "sword", quantity: 1, priceDollars: 1000 },
    { id: "arrows", quantity: 20, priceDollars: 5 },
    { id: "rations", quantity: 2, priceDollars: 10 },
  ];
  const quantityOf = (id) => ({ arrows: 12, rations: 5 })[id];
  expect(returned({ items, paidDollars: 1120 }, quantityOf)).toEqual({
    left: [
      { id: "arrows", quantity: 0 },
      { id: "rations", quantity: 3 },
    ],
    refundDollars: 80,
  });
  expect(returned({ items, paidDollars: 50 }, quantityOf).refundDollars).toBe(50);
});
