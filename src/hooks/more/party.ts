import { refreshActors } from "../../foundry/actors.ts";
import { registerPartyChoice } from "../../settings/party.ts";
import type { Listeners } from "../listeners.ts";

function register(): void {
  registerPartyChoice(refreshActors);
}

export const hooks: Listeners = {
  init: [register],
};
