import { expect, test } from "vitest";
import { conversion } from "../../../src/data/migration/pool.ts";
import { exchangeIn } from "../../../src/rules/pool/answers.ts";
import { harmBefore, harmOutcome } from "../../../src/rules/pool/changes.ts";
import { undone } from "../../../src/rules/record/record.ts";

const dodge = { kind: "dodge", dodge: { faces: null, seenBy: "all", successes: 0, armor: 0, hit: true, damage: 7 } };
const hurt = (area, by, tended = [false, false]) => [{ area, by, tended }];
const blow = { kind: "blow", landed: { area: "head", state: "crippled" }, hurts: hurt("head", 7) };

/** Crippled in round 1, after an undone first answer, and unconscious since round 2. Another hit waits for its area. */
function stored(...more) {
  const entries = [
    ["typed", "typed", null, { kind: "damage", hurts: hurt("torso", 2) }],
    ["first", "card:Actor.a", "card", dodge],
    ["undo", "card:Actor.a", "card", { kind: "undo" }, "first"],
    ["dodge", "card:Actor.a", "card", dodge],
    ["hit", "at:dodge", "card", { ...blow, owed: [[], ["hit"]] }],
    ["held", "will:hit:Actor.a", null, { kind: "willpower", owed: [["hit"], []], rolledIn: [null, "c:1"] }],
    ["fell", "will:c:2:Actor.a", null, { kind: "willpower", rolledIn: ["c:1", "c:2"], fainted: [null, "c:2"] }],
    ["later", "next:Actor.a", "next", dodge],
    ...more,
  ];
  const record = entries.map(([id, key, message, change, undoes = null], n) => ({
    id,
    n: n + 1,
    key,
    message,
    undoes,
    change,
  }));
  const hurts = [
    ["torso", 2],
    ["head", 7],
  ].map(([area, damage]) => ({ area, damage, tended: false, restedDays: 0 }));
  const system = structuredClone({ hurts, owed: [], rolledIn: "c:2", fainted: "c:2", record });
  conversion.Actor(system, "poolCharacter");
  return system;
}

const replay = {
  reverse: harmBefore,
  repeat: (harm, { id, change }) => harmOutcome(harm, 3, id, change),
  describe: ({ id }) => id,
};
const undo = ({ record, ...state }, id) =>
  undone(
    { state, record },
    record.find((entry) => entry.id === id),
    replay,
  ).state;

test("a fight stored in format 1 still waits where it did, and converts only once", () => {
  const system = stored();
  expect(["card", "next", "new"].map((card) => exchangeIn(system.record, card, "Actor.a").waitsFor)).toEqual([
    null,
    "location",
    "dodge",
  ]);
  conversion.Actor(system, "poolCharacter");
  expect(system).toEqual(stored());
});

test("its steps can be undone, and the later ones are worked out again", () => {
  expect(undo(stored(), "typed")).toMatchObject({ hurts: [{ area: "head", damage: 7 }], owed: [], fainted: "c:2" });
  expect(undo(stored(), "dodge")).toMatchObject({
    hurts: [{ area: "torso" }],
    owed: [],
    rolledIn: null,
    fainted: null,
  });
});

test("a rest of unknown length must be taken back before anything earlier", () => {
  const rested = stored(["rest", "rest", null, { kind: "rest", hurts: hurt("torso", -1) }]);
  expect(() => undo(rested, "typed")).toThrow('"rest"');
  expect(undo(rested, "rest").hurts).toContainEqual(expect.objectContaining({ area: "torso", damage: 3 }));
});

test("a skill takes its identifier from the name by which it was found", () => {
  const item = { name: "Edged weapons", type: "poolSkill", system: {} };
  conversion.namedItem(item);
  expect(item.system).toEqual({ identifier: "edged-weapons" });
});
