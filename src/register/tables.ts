import { onDemand } from "../actions/on-demand.ts";
import { offerTool } from "../apps/base/toolbox.ts";
import { openEquipmentBrowser } from "../apps/equipment/open.ts";
import { openTables } from "../apps/tables/open.ts";
import { registerGroupTables, unfinishedLists } from "../platform/group-tables.ts";
import { attempt } from "../platform/text.ts";

const { finishEquipmentLists } = onDemand(() => import("../actions/equipment-lists.ts"), "finishEquipmentLists");

export const actions = {
  openEquipmentBrowser,
  openTables,
  ...onDemand(() => import("../actions/buy.ts"), "buy"),
  ...onDemand(() => import("../actions/tables.ts"), "importTable", "exportTable", "resetTable"),
};

export function register(): void {
  registerGroupTables();
  Hooks.once("ready", () => {
    if (game.users.activeGM?.isSelf && unfinishedLists().length) void attempt(finishEquipmentLists);
  });
  offerTool({
    id: "equipment",
    icon: "fa-solid fa-store",
    label: "SAGA.Equipment.title",
    game: "rulesOfPlay",
    open: () => openEquipmentBrowser(),
  });
  offerTool({
    id: "tables",
    icon: "fa-solid fa-table",
    label: "SAGA.TableEditor.title",
    game: "both",
    open: () => openTables(),
  });
}
