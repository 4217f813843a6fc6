export * from "./character/loadouts.ts";
export * from "./character/money.ts";
