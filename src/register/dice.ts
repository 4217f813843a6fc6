import { onDemand } from "../actions/on-demand.ts";
import { offerTool } from "../apps/base/toolbox.ts";
import { registerCard } from "../apps/chat/live-card.ts";
import { ReportData } from "../data/message/report.ts";
import { registerModels } from "../data/models.ts";

export const actions = {
  ...onDemand(() => import("../apps/dice/window.ts"), "openDice"),
  ...onDemand(() => import("../actions/dice/dice.ts"), "rollNormal", "rollChallenge"),
};

export function register(): void {
  // Mass combat posts its rolls on this card too.
  registerModels("ChatMessage", ReportData);
  registerCard("report", async () => (await import("../apps/chat/report-card.ts")).reportCard);
  offerTool({
    id: "dice",
    icon: "fa-solid fa-dice-d20",
    label: "SAGA.Dice.title",
    game: "rulesOfPlay",
    open: actions.openDice,
  });
}
