export * from "./advancement/experience.ts";
export * from "./advancement/history.ts";
export * from "./advancement/species.ts";
export * from "./advancement/training.ts";
export * from "./advancement/variation.ts";
