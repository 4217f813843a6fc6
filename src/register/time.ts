import { offerTool } from "../apps/base/tools.ts";
import { attempt } from "../foundry/text.ts";
import { followClock, forecast, passTime, restNight } from "../actions/time/time.ts";
import { NightWindow, PassTimeWindow } from "../apps/time/windows.ts";
import { registerWorldSettings } from "../settings/world.ts";

export const actions = { forecast, passTime, restNight };

export function register(): void {
  registerWorldSettings();
  offerTool({
    id: "time",
    icon: "fa-solid fa-hourglass-half",
    label: "SAGA.Time.title",
    game: "rulesOfPlay",
    gmOnly: true,
    open: () => new PassTimeWindow().render({ force: true }),
  });
  offerTool({
    id: "night",
    icon: "fa-solid fa-moon",
    label: "SAGA.Time.nightTitle",
    game: "rulesOfPlay",
    gmOnly: true,
    open: () => new NightWindow().render({ force: true }),
  });
  Hooks.on("updateWorldTime", (time, seconds) => {
    if (game.users.activeGM?.isSelf) void attempt(() => followClock(time, seconds));
  });
}
