import { NORMAL_SHIELD_PROTECTION } from "../../rules/gear/gear.ts";
import type { Conversion } from "../format.ts";

export const conversion: Conversion = {
  /** Format 1 gave only large shields any protection. A tag of null shows a figure that the group has set itself. */
  namedItem({ type, system }) {
    const tags = system.evidence as Record<string, unknown> | undefined;
    const isUnset = system.protection === 0 && tags?.protection !== null;
    if (type === "shield" && isUnset && !("identifier" in system)) system.protection = NORMAL_SHIELD_PROTECTION;
  },
};
