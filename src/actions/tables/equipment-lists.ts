import { listedWares, type PackItem, waresInPlay, withdrawn } from "../../queries/gear/wares.ts";
import { GROUP_PACK, GROUP_PACK_NAME, type ListSave, unfinishedLists } from "../../settings/group-tables.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import {
  differingFigures,
  EQUIPMENT_LISTS,
  type EquipmentList,
  isPoolKind,
  rowOfItem,
} from "../../rules/tables/lists.ts";
import { typeOfKind } from "../../rules/gear/ware.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Row } from "../../rules/table.ts";
import { identityOf } from "../../rules/tables/layout.ts";
import { asUpdate, byName, requireAll, updateCopies } from "./equipment-copies.ts";
import { equipmentAt } from "../../queries/gear/goods.ts";
import { requireGM } from "../permission.ts";
import { inTurn } from "../queue.ts";

const pack = GROUP_PACK;

async function openGroupPack(): Promise<void> {
  if (game.packs.has(pack)) return;
  const metadata = { name: GROUP_PACK_NAME, label: t("SAGA.TableEditor.packLabel"), type: "Item" } as const;
  await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
}

/** A changed item of ours is copied whole, with its picture and description. */
async function sourceOf(list: EquipmentList, row: Row, ours?: PackItem): Promise<Item.CreateData> {
  if (ours) {
    const system = asUpdate(list, differingFigures(list, row, rowOfItem(list, ours.name, ours.figures)));
    return foundry.utils.mergeObject(game.items.fromCompendium(await equipmentAt(ours.uuid), { clearFolder: true }), {
      system,
    });
  }
  const type = isPoolKind(list.kind) ? list.kind : typeOfKind(list.kind);
  const system: object = { ...(type === "weapon" && { kind: list.kind }), ...differingFigures(list, row) };
  return { name: String(row.name), type, system };
}

async function writeList(
  list: EquipmentList,
  wares: readonly PackItem[],
  rows: readonly Row[],
  afresh: boolean,
): Promise<void> {
  const ours = byName(wares.filter(({ origin }) => origin === "shipped"));
  const theirs = wares.filter(({ origin }) => origin === "group");
  const kept = byName(afresh ? [] : theirs);
  const creations: Promise<Item.CreateData>[] = [];
  const updates: Item.UpdateData[] = [];
  for (const row of rows) {
    const [own, shipped] = [kept.get(identityOf(row.name)), ours.get(identityOf(row.name))];
    const ware = own ?? shipped;
    const figures = differingFigures(list, row, ware && rowOfItem(list, ware.name, ware.figures));
    if (!Object.keys(figures).length) continue;
    if (own) updates.push({ _id: own.id, system: asUpdate(list, figures) });
    else creations.push(sourceOf(list, row, shipped));
  }
  const listed = new Set(rows.map(({ name }) => identityOf(name)));
  const deletions = theirs.filter(({ name }) => afresh || !listed.has(identityOf(name))).map(({ id }) => id);

  if (creations.length) {
    const sources = await Promise.all(creations);
    await openGroupPack();
    await requireAll(sources, Item.implementation.createDocuments(sources, { pack }));
  }
  if (updates.length) await requireAll(updates, Item.implementation.updateDocuments(updates, { pack, diff: false }));
  if (deletions.length) await requireAll(deletions, Item.implementation.deleteDocuments(deletions, { pack }));

  const others = withdrawn().filter((uuid) => !wares.some((ware) => ware.uuid === uuid));
  const struck = [...ours].filter(([name]) => !listed.has(name)).map(([, { uuid }]) => uuid);
  const all = [...others, ...struck].sort();
  if (String(all) !== String(withdrawn())) await game.settings.set(SYSTEM_ID, "withdrawn", all);
}

async function noteUnfinished(id: string, save?: ListSave): Promise<void> {
  const others = unfinishedLists().filter((other) => other.id !== id);
  await game.settings.set(SYSTEM_ID, "unfinishedLists", save ? [...others, save] : others);
}

/** Makes a list read as `rows`, writing only to the world's compendium. `afresh` drops the group's items first. */
export function saveEquipmentList(list: EquipmentList, rows: readonly Row[], afresh = false): Promise<void> {
  return inTurn(pack, async () => {
    requireGM();
    const groupPack = game.packs.get(pack);
    if (groupPack?.locked) throw new Refusal("SAGA.TableEditor.locked", { pack: groupPack.title });
    const wares = await listedWares(list.kind);
    await noteUnfinished(list.id, { id: list.id, rows, afresh });
    // Copies are known by the list's old figures, so the list changes last, and a save can be taken up again.
    await updateCopies({ list, wares, was: waresInPlay(wares), rows });
    await writeList(list, wares, rows, afresh);
    await noteUnfinished(list.id);
  });
}

/** Completes the saves that a closed tab or a lost connection cut short. */
export async function finishEquipmentLists(): Promise<void> {
  for (const { id, rows, afresh } of unfinishedLists()) {
    const list = EQUIPMENT_LISTS.find((each) => each.id === id);
    if (list) await saveEquipmentList(list, rows, afresh);
  }
}
