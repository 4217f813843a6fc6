import { expect, test } from "vitest";
import { areaBeforeUndo, exchangeIn, facesSeen } from "../../../src/rules/pool/answers.ts";
import { successesIn } from "../../../src/rules/pool/pool.ts";

const faces = (attribute, skill = [], subSkill = []) => ({ attribute, skill, subSkill });
const entry = (id, key, change) => ({ id, key, change });
const dodge = (id, rolled, key = "attack:her") =>
  entry(id, key, { kind: "dodge", dodge: { faces: rolled, damage: 1 } });
const blow = (id, dodgeId, area) => entry(id, `at:${dodgeId}`, { landed: { area } });
const undone = (target) => [{ ...target, undone: true }];
const ask = (question, record, ...rest) => question(record, exchangeIn(record, "attack", "her"), ...rest);

test("a dodge after an undo keeps every die that was seen, and rolls only the dice that are new", () => {
  const record = [
    ...undone(dodge("first", faces([1, 2], [3]))),
    ...undone(dodge("declined", null)),
    ...undone(dodge("larger", faces([1, 2, 3]))),
    dodge("another attack", faces([5, 5, 5, 5], [5, 5], [5]), "other:her"),
  ];
  const pool = (attribute, skill = 0, subSkill = 0) => ({ attribute, skill, subSkill });
  expect(ask(facesSeen, record, pool(4, 2, 1))).toEqual(faces([1, 2, 3], [3]));
  expect(ask(facesSeen, record, pool(1))).toEqual(faces([1]));
  expect(ask(facesSeen, [], pool(1, 1))).toEqual(faces([]));
});

test("a hit returns to its area after its dodge is undone, but not after the GM moves it", () => {
  const again = [...undone(dodge("a", null)), ...undone(blow("x", "a", "neck")), dodge("b", null)];
  expect(ask(areaBeforeUndo, [...again, blow("y", "someone else's", "head")])).toBe("neck");
  expect(ask(areaBeforeUndo, [...again, ...undone(blow("z", "b", "neck"))])).toBeNull();
  expect(ask(areaBeforeUndo, [dodge("a", null)])).toBeNull();
});

test("each kind of die succeeds on its own faces", () => {
  const all = [1, 2, 3, 4, 5, 6];
  expect([faces(all), faces([], all), faces([], [], all)].map(successesIn)).toEqual([1, 2, 3]);
});
