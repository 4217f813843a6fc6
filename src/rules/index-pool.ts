export * from "./pool/chances.ts";
export * from "./pool/exchange.ts";
export * from "./pool/figures.ts";
export * from "./pool/harm.ts";
export * from "./pool/location.ts";
export * from "./pool/pool.ts";
export * from "./pool/traits.ts";
