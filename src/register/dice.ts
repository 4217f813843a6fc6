import { offerTool } from "../apps/base/tools.ts";
import { registerCard } from "../apps/chat/live-card.ts";
import { ReportData } from "../data/message/report.ts";
import { registerModels } from "../data/models.ts";
import { openDice } from "../apps/dice/window.ts";
import { rollChallenge, rollNormal } from "../actions/dice/dice.ts";
import { reportCard } from "../apps/chat/report-card.ts";

export const actions = {
  openDice,
  rollNormal,
  rollChallenge,
};

export function register(): void {
  // Mass combat posts its rolls on this card too.
  registerModels("ChatMessage", ReportData);
  registerCard("report", reportCard);
  offerTool({
    id: "dice",
    icon: "fa-solid fa-dice-d20",
    label: "SAGA.Dice.title",
    game: "rulesOfPlay",
    open: actions.openDice,
  });
}
