import { Refusal } from "../refusal.ts";

export const AREA_SHAPES = ["circle", "cone", "line"] as const;
export type AreaShape = (typeof AREA_SHAPES)[number];

export const MIN_AREA_M = 0.1;
export const MAX_AREA_M = 1000;

export interface Area {
  shape: AreaShape;
  /** A circle's radius, or the length of a cone or a line. */
  sizeM: number;
  /** A line's width, or how far a cone spreads over its length. Null for the usual one. */
  widthM: number | null;
}

/** Where an area lies: its centre or its starting point in the scene's pixels, and degrees clockwise from east. */
export interface Placement {
  x: number;
  y: number;
  direction: number;
}

export interface PlacedArea extends Area, Placement {
  sceneId: string;
}

/** An area that stays on the map. */
export interface LastingArea {
  /** That of the card that put it there. */
  id: string;
  /** The UUID of the spell or other item. */
  source: string;
  /** By the system's clock. Null for one that lasts until it is ended. */
  until: number | null;
  placed: PlacedArea;
}

export function checkedArea({ shape, sizeM, widthM = null }: Area): Area {
  if (!AREA_SHAPES.includes(shape)) throw new Refusal("SAGA.Refusal.areaUnreadable", { typed: String(shape) });
  const area = { shape, sizeM, widthM: shape === "circle" ? null : widthM };
  for (const metres of [sizeM, area.widthM ?? 1]) {
    if (Number.isFinite(metres) && metres >= MIN_AREA_M && metres <= MAX_AREA_M) continue;
    throw new Refusal("SAGA.Refusal.areaSize", { typed: String(metres), min: MIN_AREA_M, max: MAX_AREA_M });
  }
  return area;
}

export function widthOf({ shape, sizeM, widthM }: Area): number {
  return { circle: 2 * sizeM, cone: widthM ?? sizeM, line: widthM ?? 1 }[shape];
}

/** The whole angle at a cone's point, in radians. */
export function coneAngle(area: Area): number {
  return 2 * Math.atan2(widthOf(area) / 2, area.sizeM);
}

/** The ground that an area covers. */
export function areaSquareM(area: Area): number {
  const { shape, sizeM } = area;
  return { circle: Math.PI * sizeM, cone: (coneAngle(area) * sizeM) / 2, line: widthOf(area) }[shape] * sizeM;
}

const METRES = String.raw`(\d+(?:[.,]\d{1,2})?)\s*m?`;
const WRITTEN = new RegExp(String.raw`^(circle|cone|line)\s*${METRES}(?:\s*[x×]\s*${METRES})?$`);

/** Reads `circle 3`, `cone 10 m` or `line 20x2`. */
export function parseArea(text: string): Area {
  const typed = text.trim().slice(0, 100);
  const [, shape, size, width] = WRITTEN.exec(typed.toLowerCase()) ?? [];
  if (!size || (width && shape === "circle")) throw new Refusal("SAGA.Refusal.areaUnreadable", { typed });
  const metres = (digits: string): number => Number(digits.replace(",", "."));
  return checkedArea({ shape: shape as AreaShape, sizeM: metres(size), widthM: width ? metres(width) : null });
}

export function areaText({ shape, sizeM, widthM }: Area): string {
  const sizes = shape === "circle" || widthM === null ? [sizeM] : [sizeM, widthM];
  return `${shape} ${sizes.map((metres) => Number(metres.toFixed(2))).join("x")}`;
}
