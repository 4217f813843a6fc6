import { offerTool } from "../apps/base/tools.ts";
import { openEquipmentBrowser } from "../apps/gear/open.ts";
import { buy } from "../actions/gear/buy.ts";
import { changePurse, giveItem } from "../actions/gear/belongings.ts";
import { forgetCounts, restoreCounts } from "../actions/gear/delivery.ts";
import { equip, useLoadout } from "../actions/gear/equip.ts";
import { recoverMissiles, sharpen } from "../actions/gear/upkeep.ts";

export const actions = {
  openEquipmentBrowser,
  buy,
  changePurse,
  giveItem,
  equip,
  useLoadout,
  sharpen,
  recoverMissiles,
};

export function register(): void {
  Hooks.on("updateItem", restoreCounts);
  Hooks.on("updateActor", forgetCounts);
  offerTool({
    id: "equipment",
    icon: "fa-solid fa-store",
    label: "SAGA.Equipment.title",
    game: "rulesOfPlay",
    open: () => openEquipmentBrowser(),
  });
}
