import { SYSTEM_ID } from "../../foundry/system.ts";
import { listedWares } from "../../queries/gear/wares.ts";
import { GROUP_PACK as pack } from "../../settings/group-tables.ts";
import { updateCopies } from "../tables/copies.ts";
import { saveList } from "../tables/save-list.ts";

/** Format 1 knew listed items by their names, and noted a save that was cut short in a setting. */
export async function convertWorld(): Promise<void> {
  const updates = (await listedWares())
    .filter(({ origin, figures }) => origin === "group" && !figures.identifier)
    .map(({ id, identifier }) => ({ _id: id, system: { identifier } }));
  await updateCopies({ asItIs: true });
  if (game.packs.get(pack)?.locked) return;
  if (updates.length) await Item.implementation.updateDocuments(updates, { pack });

  const unfinished = game.settings.get(SYSTEM_ID, "unfinishedLists");
  for (const { id, rows, afresh } of unfinished) await saveList(id, afresh ? null : rows);
  if (unfinished.length) await game.settings.set(SYSTEM_ID, "unfinishedLists", []);
}
