import { rangeMetres } from "../../rules/attack/distance.ts";

/** From centre to centre as the missile flies, whatever the grid makes of diagonals. Null if it cannot be told. */
export function metresBetween(
  a: TokenDocument.Implementation | null,
  b: TokenDocument.Implementation | null,
): number | null {
  if (!a?.parent || a.parent !== b?.parent) return null;
  const { size, distance, units } = a.parent.grid;
  const across = Math.hypot(
    (a.x - b.x) / size + (a.width - b.width) / 2,
    (a.y - b.y) / size + (a.height - b.height) / 2,
  );
  return rangeMetres({ across: across * distance, up: a.elevation - b.elevation, units });
}
