import { resumeForAbsent, resumeOnJoining } from "../actions/time/resume.ts";
import { followClock, passTime, restNight } from "../actions/time/time.ts";
import { undoTime } from "../actions/time/undo.ts";
import { offerTool } from "../apps/base/tools.ts";
import { refreshCards, registerCard } from "../apps/chat/live-card.ts";
import { redrawWounds } from "../apps/time/redraws.ts";
import { PASSAGES, reportCard } from "../apps/time/report-card.ts";
import { NightWindow, PassTimeWindow } from "../apps/time/windows.ts";
import { ReportData } from "../data/message/report.ts";
import { registerModels } from "../data/models.ts";
import { forecast } from "../queries/time/forecast.ts";
import { registerWorldSettings } from "../settings/world.ts";

export const actions = { forecast, passTime, restNight, undoTime };

export function register(): void {
  registerWorldSettings();
  registerModels("ChatMessage", ReportData);
  registerCard("report", reportCard);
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
  Hooks.once("ready", resumeOnJoining);
  Hooks.on("userConnected", resumeForAbsent);
  Hooks.on("updateWorldTime", (_worldTime, seconds) => followClock(seconds));
  Hooks.on("updateWorldTime", redrawWounds);
  Hooks.on("saga.clockChanged", redrawWounds);
  Hooks.on("saga.clockChanged", () => refreshCards(PASSAGES));
}
