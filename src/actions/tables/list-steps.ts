import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { equipmentAt, withoutTags } from "../../queries/gear/goods.ts";
import { listedWares, type PackItem, withdrawn } from "../../queries/gear/wares.ts";
import { typeOfKind } from "../../rules/gear/ware.ts";
import { identifierFrom } from "../../rules/identifier.ts";
import type { Row } from "../../rules/table.ts";
import { identityOf } from "../../rules/tables/layout.ts";
import {
  differingFigures,
  EQUIPMENT_LISTS,
  type EquipmentList,
  isPoolKind,
  rowOfItem,
} from "../../rules/tables/lists.ts";
import { GROUP_PACK as pack, GROUP_PACK_NAME } from "../../settings/group-tables.ts";
import { idWithin } from "../gear/delivery.ts";
import type { Step } from "../intents.ts";
import { updateCopies, writeAll } from "./copies.ts";

/** A row, with the item that it now is, if any. */
interface Match {
  name: string;
  ware?: PackItem;
  /** The figures in which the row differs from the item, as an update. */
  system: Record<string, unknown>;
  differs: boolean;
}

function matched(list: EquipmentList, wares: readonly PackItem[], rows: readonly Row[]): Match[] {
  const theirs = wares.filter(({ origin }) => origin === "group");
  const replaced = new Set(theirs.map(({ identifier }) => identifier));
  const ours = wares.filter(({ origin, identifier }) => origin === "shipped" && !replaced.has(identifier));
  const named = new Map([...ours, ...theirs].map((ware) => [identityOf(ware.name), ware]));
  return rows.map((row) => {
    const ware = named.get(identityOf(row.name));
    const figures = differingFigures(list, row, ware && rowOfItem(list, ware.name, ware.figures));
    const system = isPoolKind(list.kind) || !ware ? figures : withoutTags(figures);
    return { name: String(row.name), ware, system, differs: Object.keys(figures).length > 0 };
  });
}

/** A changed item of ours is copied whole, with its picture and description. */
async function sourcesFor(list: EquipmentList, rows: readonly Row[], intentId: string): Promise<Item.CreateData[]> {
  const wares = await listedWares(list.kind);
  const taken = new Set(wares.map(({ identifier }) => identifier));
  const type = isPoolKind(list.kind) ? list.kind : typeOfKind(list.kind);
  const sources = [];
  for (const [at, { name, ware, system, differs }] of matched(list, wares, rows).entries()) {
    const _id = idWithin(intentId, at);
    if (!ware) {
      const identifier = taken.has(identifierFrom(name)) ? _id : identifierFrom(name);
      taken.add(identifier);
      sources.push({
        _id,
        name,
        type,
        system: { identifier, ...(type === "weapon" && { kind: list.kind }), ...system },
      });
    } else if (differs && ware.origin === "shipped") {
      const ours = game.items.fromCompendium(await equipmentAt(ware.uuid), { clearFolder: true });
      sources.push(foundry.utils.mergeObject(ours, { _id, system }));
    }
  }
  return sources as Item.CreateData[];
}

/** Each step works out afresh what is left for it to do. */
export function listSteps(listId: string, rows: readonly Row[] | null, intentId: string): Step[] {
  const list = EQUIPMENT_LISTS.find(({ id }) => id === listId);
  if (!list) return [];
  const leftOut = (wares: readonly PackItem[], origin: PackItem["origin"]): PackItem[] => {
    const kept = new Set(matched(list, wares, rows ?? []).map(({ ware }) => ware?.identifier));
    return wares.filter((ware) => ware.origin === origin && !kept.has(ware.identifier));
  };
  const create = async (): Promise<void> =>
    writeAll(await sourcesFor(list, rows ?? [], intentId), async (sources) => {
      const metadata = { name: GROUP_PACK_NAME, label: t("SAGA.TableEditor.packLabel"), type: "Item" } as const;
      if (!game.packs.has(pack)) await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
      return Item.implementation.createDocuments(sources, { pack, keepId: true });
    });
  const update = async (): Promise<void> => {
    const updates = matched(list, await listedWares(list.kind), rows ?? []).flatMap(({ ware, system, differs }) =>
      differs && ware?.origin === "group" ? { _id: ware.id, system } : [],
    );
    await writeAll(updates, (sent) => Item.implementation.updateDocuments(sent, { pack, diff: false }));
  };
  const withdraw = async (): Promise<void> => {
    const wares = await listedWares(list.kind);
    const others = withdrawn().filter((uuid) => !wares.some((ware) => ware.uuid === uuid));
    const all = [...others, ...(rows ? leftOut(wares, "shipped") : []).map(({ uuid }) => uuid)].sort();
    if (String(all) !== String(withdrawn())) await game.settings.set(SYSTEM_ID, "withdrawn", all);
  };
  const remove = async (): Promise<void> => {
    const ids = leftOut(await listedWares(list.kind), "group").map(({ id }) => id);
    await writeAll(ids, (sent) => Item.implementation.deleteDocuments(sent, { pack }));
  };
  // Copies that came in unseen, as through Import Data, are first tied to the list as it was.
  return [updateCopies, create, update, withdraw, remove, updateCopies];
}
