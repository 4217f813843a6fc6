import { onDemand } from "../actions/on-demand.ts";
import { offerTool } from "../apps/base/toolbox.ts";
import { registerAdvice } from "../settings/advice.ts";

export const actions = {
  ...onDemand(() => import("../actions/odds/simulate.ts"), "simulate", "evenFight", "relativeStrength"),
  ...onDemand(() => import("../apps/odds/open.ts"), "openSimulator"),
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
