import { t } from "../../foundry/text.ts";
import { type Area, AREA_SHAPES, type AreaShape, widthOf } from "../../rules/areas/area.ts";

/** The part of a draft that the `areas/fields` template edits. With no shape there is no area. */
export type AreaDraft = Omit<Area, "shape"> & { shape: AreaShape | null };

export const NO_AREA: AreaDraft = { shape: null, sizeM: 3, widthM: null };

export function areaOf({ shape, ...sizes }: AreaDraft): Area | null {
  return shape && { shape, ...sizes };
}

export function areaView(draft: AreaDraft): { shapes: Record<string, string>; usualWidth: number | null } {
  const area = areaOf({ ...draft, widthM: null });
  const shapes = Object.fromEntries(AREA_SHAPES.map((shape) => [shape, t(`SAGA.Area.shape.${shape}`)]));
  return { shapes, usualWidth: area && area.shape !== "circle" ? widthOf(area) : null };
}
