import { askForGame, offerPacks, offerSettings } from "../apps/games/offer.ts";
import { refreshActors } from "../foundry/actors.ts";
import { registerGameChoice } from "../settings/games.ts";

export function register(): void {
  registerGameChoice(() => {
    if (game.ready) void ui.compendium.render();
    refreshActors();
  });
  Hooks.on("renderCompendiumDirectory", (_directory, element) => offerPacks(element));
  Hooks.on("renderSettingsConfig", (_config, element) => offerSettings(element));
  Hooks.once("ready", () => void askForGame());
}
