import { offerTools } from "../../apps/base/tools.ts";
import { openBestiary } from "../../apps/odds/open.ts";
import type { Listeners } from "../listeners.ts";

function register(): void {
  offerTools({ game: "rulesOfPlay", gmOnly: true }, [["bestiary", "fa-dragon", "SAGA.Bestiary.title", openBestiary]]);
}

export const hooks: Listeners = { init: [register] };
