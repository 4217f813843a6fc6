import { type Area, coneAngle, type Placement, widthOf } from "./area.ts";

export interface Point {
  x: number;
  y: number;
}

/** A token as a disc, in metres from the area's centre or starting point. */
export interface Body extends Point {
  radiusM: number;
  elevationM: number;
}

type Turned = Area & Pick<Placement, "direction">;

/** Less than this is a touch, as of a line that runs between two rows of squares. */
const GRAZE_M = 0.01;

const CORNERS_OF_AN_ARC = 48;

function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function directionTo(from: Point, to: Point): number {
  return (Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI) + 360) % 360;
}

/** From a point to the nearest part of the area, which is 0 inside it. */
export function metresOutside(area: Turned, point: Point): number {
  const { x: along, y } = turned(point, -area.direction);
  const [aside, away] = [Math.abs(y), Math.hypot(along, y)];
  const pastEnds = (metres: number): number => Math.max(0, -metres, metres - area.sizeM);
  switch (area.shape) {
    case "circle":
      return pastEnds(away);
    case "line":
      return Math.hypot(pastEnds(along), Math.max(0, aside - widthOf(area) / 2));
    case "cone": {
      const pastEdge = Math.max(0, Math.atan2(aside, along) - coneAngle(area) / 2);
      return Math.hypot(pastEnds(away * Math.cos(pastEdge)), away * Math.sin(pastEdge));
    }
  }
}

/** An area catches whatever it overlaps, and reaches as far above and below `elevationM` as its size. */
export function catches(area: Turned, elevationM: number, body: Body): boolean {
  const gapM = Math.max(body.elevationM - elevationM, elevationM - body.elevationM - 2 * body.radiusM);
  return gapM <= area.sizeM && metresOutside(area, body) < Math.max(body.radiusM - GRAZE_M, GRAZE_M);
}

/** The corners of an area's edge, in metres from its centre or starting point. */
export function outlineOf(area: Turned): Point[] {
  const { shape, sizeM, direction } = area;
  const arc = (angle: number): Point[] =>
    Array.from({ length: CORNERS_OF_AN_ARC + 1 }, (_, corner) => angle * (corner / CORNERS_OF_AN_ARC - 0.5)).map(
      (bearing) => ({ x: sizeM * Math.cos(bearing), y: sizeM * Math.sin(bearing) }),
    );
  const side = widthOf(area) / 2;
  const corners = {
    circle: () => arc(2 * Math.PI),
    cone: () => [{ x: 0, y: 0 }, ...arc(coneAngle(area))],
    line: () => [0, sizeM, sizeM, 0].map((x, corner) => ({ x, y: corner < 2 ? side : -side })),
  };
  return corners[shape]().map((corner) => turned(corner, direction));
}
