import { requireNumber } from "../arguments.ts";
import { defineTable, rowReached } from "../table.ts";

/** The successes that reach each area, and its faces on the location die. A pair shares the faces of one area. */
const SHIPPED = {
  torso: [1, 2],
  rightLeg: [1, 1],
  leftLeg: [1, 1],
  vitals: [2, 2],
  rightArm: [2, 1],
  leftArm: [2, 1],
  head: [3, 2],
  neck: [3, 2],
  rightFoot: [3, 1],
  leftFoot: [3, 1],
  rightEye: [4, 1],
  leftEye: [4, 1],
  rightHand: [4, 1],
  leftHand: [4, 1],
} as const;

export type BodyArea = keyof typeof SHIPPED;
export const BODY_AREAS = Object.keys(SHIPPED) as BodyArea[];

const locations = defineTable<{ name: BodyArea; successes: number; faces: number }>({
  id: "poolLocations",
  columns: {
    name: { kind: "text" },
    successes: { kind: "integer", min: 1, max: 100 },
    faces: { kind: "integer", min: 1, max: 20 },
  },
  fixedRows: true,
  shipped: BODY_AREAS.map((name) => [
    { name, successes: SHIPPED[name][0], faces: SHIPPED[name][1] },
    { successes: name.endsWith("Hand") ? "estimated" : "stated", faces: "estimated" },
  ]),
});

/** The faces of the die that picks where a hit lands. It goes by the attacker's successes before armor. */
export function locationDie(successes: number): BodyArea[] {
  if (!requireNumber("successes", successes, { min: 0, integer: true })) return [];
  const { rows } = locations;
  // A group's table may start above one success, and a hit must still land somewhere.
  const reached = rowReached(rows, "successes", successes)?.successes ?? Math.min(...rows.map((row) => row.successes));
  return rows.flatMap((row) => (row.successes === reached ? Array<BodyArea>(row.faces).fill(row.name) : []));
}

export function hitLocations(successes: number): BodyArea[] {
  return [...new Set(locationDie(successes))];
}
