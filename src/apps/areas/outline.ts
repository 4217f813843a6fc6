import { bodyOf } from "../../queries/areas/caught.ts";
import type { Drawn } from "../../platform/areas.ts";
import { outlineOf, type Point } from "../../rules/areas/geometry.ts";

const EDGE = 0xffc83d;
const CAUGHT = 0xff5040;

/** Draws an area's edge, and a ring round each token that it catches, on this user's map alone. */
export function drawOutline(lines: PIXI.Graphics, area: Drawn, caught: readonly TokenDocument.Implementation[]): void {
  const { scene } = canvas;
  if (lines.destroyed || !scene) return;
  const trace = (corners: Point[], centre: Point, colour: number): void => {
    lines.lineStyle(scene.grid.size / 16, colour, 0.9);
    [...corners, ...corners.slice(0, 1)].forEach(({ x, y }, index) =>
      lines[index ? "lineTo" : "moveTo"](area.x + (centre.x + x) * area.scale, area.y + (centre.y + y) * area.scale),
    );
  };
  lines.clear();
  trace(outlineOf(area), { x: 0, y: 0 }, EDGE);
  for (const body of caught.map((token) => bodyOf(token, scene, area)))
    trace(outlineOf({ shape: "circle", sizeM: 1.15 * body.radiusM, widthM: null, direction: 0 }), body, CAUGHT);
}
