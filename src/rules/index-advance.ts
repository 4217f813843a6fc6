export * from "./advancement/experience.ts";
export * from "./advancement/picks.ts";
export * from "./advancement/species.ts";
export * from "./advancement/training.ts";
export * from "./advancement/variation.ts";
