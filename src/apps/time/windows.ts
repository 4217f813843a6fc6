export { NightWindow } from "./night.ts";
export { PassTimeWindow } from "./pass-time.ts";
