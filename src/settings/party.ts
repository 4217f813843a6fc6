import { SYSTEM_ID } from "../foundry/system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "saga.party": string;
  }
}

/** The id of the party that is in play, in a world that has several. */
export function chosenPartyId(): string {
  return game.settings.get(SYSTEM_ID, "party");
}

export function registerPartyChoice(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "party", { scope: "world", config: false, type: String, default: "", onChange });
}
