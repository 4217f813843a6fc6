export * from "./dice/challenge.ts";
export * from "./dice/normal.ts";
export * from "./mass/casualties.ts";
