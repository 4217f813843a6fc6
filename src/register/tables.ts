import { onDemand } from "../actions/on-demand.ts";
import { offerTool } from "../apps/base/tools.ts";
import { openTables } from "../apps/tables/open.ts";
import { GROUP_PACK, registerGroupTables, unfinishedLists } from "../settings/group-tables.ts";
import { attempt } from "../foundry/text.ts";
import { updateArrivals } from "../actions/tables/equipment-copies.ts";

const { finishEquipmentLists } = onDemand(() => import("../actions/tables/equipment-lists.ts"), "finishEquipmentLists");

export const actions = {
  openTables,
  ...onDemand(() => import("../actions/tables/tables.ts"), "importTable", "exportTable", "resetTable"),
};

/** Only whoever made a document writes to it, and only in a world that has changed a list. */
function followLists(): void {
  const isDue = ({ pack }: { pack: string | null }, userId: string): boolean =>
    userId === game.userId && !pack && game.packs.has(GROUP_PACK);
  Hooks.on("createActor", (actor, _options, userId) => {
    if (isDue(actor, userId)) void attempt(() => updateArrivals(actor, actor.items.contents));
  });
  Hooks.on("createItem", (item, _options, userId) => {
    if (isDue(item, userId)) void attempt(() => updateArrivals(item.actor, [item]));
  });
  Hooks.once("ready", () => {
    if (game.users.activeGM?.isSelf && unfinishedLists().length) void attempt(finishEquipmentLists);
  });
}

export function register(): void {
  registerGroupTables();
  followLists();
  offerTool({
    id: "tables",
    icon: "fa-solid fa-table",
    label: "SAGA.TableEditor.title",
    game: "both",
    open: () => openTables(),
  });
}
