import { Refusal } from "../refusal.ts";
import { defineFigures, defineTable } from "../table.ts";

export const LIGHTS = ["day", "dim", "dark"] as const;
export type Light = (typeof LIGHTS)[number];

export const SIGHTS = ["ordinary", "keen", "nocturnal", "eyeless"] as const;
export type Sight = (typeof SIGHTS)[number];

/** How well someone sees. All but the first are rows of the hand-to-hand adjustments. */
export const SEEINGS = ["seesWell", "starlight", "darkness", "dazzled"] as const;
export type Seeing = (typeof SEEINGS)[number];

const SEEING: Record<Sight, Record<Light, Seeing>> = {
  ordinary: { day: "seesWell", dim: "starlight", dark: "darkness" },
  keen: { day: "seesWell", dim: "seesWell", dark: "darkness" },
  nocturnal: { day: "dazzled", dim: "seesWell", dark: "darkness" },
  eyeless: { day: "seesWell", dim: "seesWell", dark: "seesWell" },
};

export function seesAs(sight: Sight, light: Light): Seeing {
  return SEEING[sight][light];
}

/** The light in which ordinary eyes would see as much. Glare spoils a fight, but not careful work. */
export function seemsTo(sight: Sight, light: Light): Light {
  return ({ seesWell: "day", dazzled: "day", starlight: "dim", darkness: "dark" } as const)[seesAs(sight, light)];
}

const darknessFrom = defineFigures(
  "sceneDarkness",
  { dim: [40, "estimated"], dark: [90, "estimated"] },
  { kind: "integer", min: 0, max: 101 },
);

/** `darkness` is a scene's, from 0 to 1. */
export function lightAt(darkness: number): Light {
  const percent = Math.round(100 * darkness);
  return percent >= darknessFrom("dark") ? "dark" : percent >= darknessFrom("dim") ? "dim" : "day";
}

export function parseSight(text: string): Sight {
  const sight = SIGHTS.find((known) => known === text.trim().toLowerCase());
  if (!sight) throw new Refusal("SAGA.Refusal.sightUnknown", { typed: text, known: SIGHTS.join(", ") });
  return sight;
}

const speciesSight = defineTable<{ name: string; sight: string }>({
  id: "speciesSight",
  columns: { name: { kind: "text" }, sight: { kind: "text", tidy: parseSight } },
  shipped: [
    [{ name: "sapien", sight: "ordinary" }, "stated"],
    [{ name: "elf", sight: "keen" }, "estimated"],
    [{ name: "dwarf", sight: "keen" }, "estimated"],
    [{ name: "hobbit", sight: "ordinary" }, "estimated"],
    [{ name: "orc", sight: "nocturnal" }, "stated"],
    [{ name: "half-orc", sight: "keen" }, "estimated"],
  ],
});

export function sightOfSpecies(species: string): Sight {
  const row = speciesSight.rows.find(({ name }) => name.toLowerCase() === species.toLowerCase());
  return row ? parseSight(row.sight) : "ordinary";
}
