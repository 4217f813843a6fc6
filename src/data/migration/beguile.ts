import { identifierFrom } from "../../rules/identifier.ts";
import type { Conversion } from "../format.ts";

export const conversion: Conversion = {
  /** Beguile left no condition. Without it, a copy would look as if its owner had taken the condition off. */
  namedItem({ name, type, system }) {
    const { identifier, assaults, instant, duration } = system;
    const lasts = !instant && (duration as { unit?: string } | undefined)?.unit !== "instant";
    const isBeguile = type === "spell" && (identifier || identifierFrom(name)) === "beguile";
    if (isBeguile && lasts && Array.isArray(assaults) && assaults.length) system.conditions ??= ["beguiled"];
  },
};
