import { onDemand } from "../actions/on-demand.ts";
import { offerTool } from "../apps/base/toolbox.ts";
import { openEquipmentBrowser } from "../apps/gear/open.ts";

export const actions = { openEquipmentBrowser, ...onDemand(() => import("../actions/gear/buy.ts"), "buy") };

export function register(): void {
  offerTool({
    id: "equipment",
    icon: "fa-solid fa-store",
    label: "SAGA.Equipment.title",
    game: "rulesOfPlay",
    open: () => openEquipmentBrowser(),
  });
}
