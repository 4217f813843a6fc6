// All that a click or a macro can set going. It is loaded on first use.
export * from "../../actions/pool/attack.ts";
export * from "../../actions/pool/harm.ts";
export * from "../../actions/pool/rolls.ts";
export * from "./buttons.ts";
export * from "./open.ts";
