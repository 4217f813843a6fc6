import { onDemand } from "../actions/on-demand.ts";
import { offerTool } from "../apps/base/tools.ts";
import { registerAdvice } from "../settings/advice.ts";
import { openSimulator } from "../apps/odds/open.ts";

export const actions = {
  ...onDemand(() => import("../actions/odds/simulate.ts"), "simulate", "evenFight", "relativeStrength"),
  openSimulator,
};

export function register(): void {
  registerAdvice();
  offerTool({
    id: "simulator",
    icon: "fa-solid fa-scale-balanced",
    label: "SAGA.Simulator.title",
    game: "both",
    gmOnly: true,
    open: () => actions.openSimulator(),
  });
}
