import { SYSTEM_ID } from "../foundry/system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "saga.format": number;
    /** The format that the world is leaving, until its conversion is finished. Otherwise zero. */
    "saga.convertingFrom": number;
    /** The format to which each of the world's compendia was last converted. */
    "saga.packFormats": { pack: string; format: number }[];
  }
}

/** Zero until a GM has first opened the world. */
export function worldFormat(): number {
  return game.settings.get(SYSTEM_ID, "format");
}

export function convertingFrom(): number {
  return game.settings.get(SYSTEM_ID, "convertingFrom");
}

export function registerWorldFormat(): void {
  const stored = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "format", { ...stored, type: Number, default: 0 });
  game.settings.register(SYSTEM_ID, "convertingFrom", { ...stored, type: Number, default: 0 });
  game.settings.register(SYSTEM_ID, "packFormats", { ...stored, type: Array, default: [] });
}
