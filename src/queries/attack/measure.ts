import type { Footprint } from "../../rules/attack/distance.ts";

/** Measures from one token to another with a rule of distance. Null if they are not on one scene. */
export function measured<T>(
  rule: (a: Footprint, b: Footprint, units: string) => T,
  { token, target }: { token: TokenDocument.Implementation | null; target: TokenDocument.Implementation },
): T | null {
  if (!token?.parent || token.parent !== target.parent) return null;
  const { size, distance, units } = token.parent.grid;
  const footprint = ({ x, y, width, height, elevation }: TokenDocument.Implementation): Footprint => ({
    x: (x / size) * distance,
    y: (y / size) * distance,
    width: width * distance,
    height: height * distance,
    elevation,
  });
  return rule(footprint(token), footprint(target), units);
}
