import type { Conversion } from "../format.ts";

export const conversion: Conversion = {
  /** In format 1 a spell either ended at once or lasted until it was ended, and was aimed if it had an extent. */
  Item(system, type) {
    if (type !== "spell") return;
    if ("instant" in system) system.duration ??= { unit: system.instant ? "instant" : "untilEnded", amount: 1 };
    if (typeof system.extentM === "number") system.aim ??= "missile";
    delete system.instant;
  },
};
