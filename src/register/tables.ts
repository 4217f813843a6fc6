import { onDemand } from "../actions/on-demand.ts";
import { offerTool } from "../apps/base/tools.ts";
import { openTables } from "../apps/tables/open.ts";
import { followGroupPack, listNewActorsItems, listNewItem, readGroupLists } from "../actions/tables/copies.ts";
// Any GM who joins must be able to finish a save that was cut short.
import "../actions/tables/save-list.ts";
import { registerGroupTables } from "../settings/group-tables.ts";

export const actions = {
  openTables,
  ...onDemand(() => import("../actions/tables/tables.ts"), "importTable", "exportTable", "resetTable"),
};

export function register(): void {
  registerGroupTables();
  Hooks.once("ready", readGroupLists);
  Hooks.on("updateCompendium", followGroupPack);
  Hooks.on("preCreateItem", listNewItem);
  Hooks.on("preCreateActor", listNewActorsItems);
  offerTool({
    id: "tables",
    icon: "fa-solid fa-table",
    label: "SAGA.TableEditor.title",
    game: "both",
    open: () => openTables(),
  });
}
