export * from "./discipline/disciplines.ts";
export * from "./discipline/magic.ts";
export * from "./discipline/skills.ts";
export * from "./discipline/skill-roll.ts";
