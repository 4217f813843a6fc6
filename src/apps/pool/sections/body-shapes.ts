import type { BodyArea } from "../../../rules/pool/location.ts";

export interface Shape {
  path: string;
  /** Where its damage is written. */
  x: number;
  y: number;
  mirrored?: boolean;
}

const WIDTH = 200;

const mirrored = ({ path, x, y }: Shape): Shape => ({ path, x: WIDTH - x, y, mirrored: true });

const eye = { path: "M78 43a10 8 0 1 0 20 0a10 8 0 1 0-20 0z", x: 88, y: 43 };
const arm = { path: "M62 96Q44 98 39 118L22 196l21 5L62 136z", x: 45, y: 145 };
const hand = { path: "M21 199l21 5q3 26-14 29q-17-4-7-34z", x: 30, y: 216 };
const leg = { path: "M67 206h31l-5 120H69Q62 260 67 206z", x: 81, y: 262 };
const foot = { path: "M69 329h24v22H52q-3-11 17-16z", x: 78, y: 341 };

/** The figure faces the reader, so its right side is drawn on the left. Later shapes lie over earlier ones. */
export const BODY_SHAPES: Record<BodyArea, Shape> = {
  head: { path: "M100 4c19 0 29 13 29 31s-12 38-29 38S71 53 71 35S81 4 100 4z", x: 100, y: 21 },
  neck: { path: "M86 71q14 10 28 0l3 21H83z", x: 100, y: 84 },
  rightEye: eye,
  leftEye: mirrored(eye),
  torso: { path: "M65 95h70v45l-4 30l2 33H67l2-33l-4-30z", x: 100, y: 180 },
  vitals: { path: "M80 132a20 25 0 1 0 40 0a20 25 0 1 0-40 0z", x: 100, y: 132 },
  rightArm: arm,
  leftArm: mirrored(arm),
  rightHand: hand,
  leftHand: mirrored(hand),
  rightLeg: leg,
  leftLeg: mirrored(leg),
  rightFoot: foot,
  leftFoot: mirrored(foot),
};
