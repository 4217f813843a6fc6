import { identifierFrom } from "../../rules/identifier.ts";
import type { Conversion, SystemData } from "../format.ts";

/** How format 1 keyed a discipline that had no key of its own: "Pick pockets" was `pickPockets`. */
function keyFromName(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [name];
  return words.map((word, index) => (index ? word.replace(/^./u, (first) => first.toUpperCase()) : word)).join("");
}

/** Elfroids did nothing for anyone but an elf. */
function convertDrugs(life: SystemData): void {
  if (!("elfroids" in life)) return;
  life.trainingDrugs = !!life.elfroids && String(life.species ?? "elf").toLowerCase() === "elf";
  delete life.elfroids;
}

export const conversion: Conversion = {
  Actor(system, type) {
    if (type === "character") convertDrugs(system);
  },

  Item(system, type) {
    if (type !== "discipline") return;
    if (system.key) system.identifier = system.key;
    delete system.key;
    for (const { presets = [] } of Array.isArray(system.skills) ? system.skills : []) {
      for (const preset of presets) preset.identifier ??= preset.name;
    }
  },

  namedItem({ name, type, system }) {
    if (type === "discipline") system.identifier ||= system.key || keyFromName(name);
    if (type === "spell") system.identifier ||= identifierFrom(name);
  },

  ChatMessage(system, type) {
    if (type === "proposal" && system.plan) convertDrugs(system.plan as SystemData);
  },
};
