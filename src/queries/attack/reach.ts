import type { AttackItem } from "../../data/item/attack.ts";
import { isWithinReach, metresBetweenCentres } from "../../rules/attack/distance.ts";
import { farthestRangeM } from "../../rules/attack/missiles.ts";
import { measured } from "./measure.ts";

/** An attacker's token, if they have one, and their target's. */
export interface Placed {
  token: TokenDocument.Implementation | null;
  target: TokenDocument.Implementation;
}

/** With no item, for a plain blow. Null where the map cannot tell. */
export function reaches(item: AttackItem | undefined, placed: Placed): boolean | null {
  const { extentM = null, reachM } = item?.system ?? {};
  if (extentM === null) return measured((a, b, units) => isWithinReach(a, b, units, reachM), placed);
  const metres = measured(metresBetweenCentres, placed);
  return metres === null ? null : metres <= farthestRangeM(extentM);
}
