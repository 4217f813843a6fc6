import { describe, listedWares, type PackItem } from "../../queries/gear/wares.ts";
import { actorAt, everyActor } from "../../foundry/actors.ts";
import {
  differingFigures,
  EQUIPMENT_LISTS,
  type EquipmentList,
  isPoolKind,
  rowOfItem,
} from "../../rules/tables/lists.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Row } from "../../rules/table.ts";
import { identityOf } from "../../rules/tables/layout.ts";
import { withoutTags } from "../../queries/gear/goods.ts";

/** A list going from the figures of `was` to those of `rows`. `wares` are all that a copy may have been made from. */
interface Revision {
  list: EquipmentList;
  wares: readonly PackItem[];
  was: readonly PackItem[];
  rows: readonly Row[];
}

type UpdatesOf = (item: Item.Implementation) => Item.UpdateData[];

export function byName(wares: readonly PackItem[]): Map<string, PackItem> {
  return new Map(wares.map((ware) => [identityOf(ware.name), ware]));
}

/** The dice-pool game's items carry no tags. */
export function asUpdate({ kind }: EquipmentList, figures: Row): object {
  return isPoolKind(kind) ? figures : withoutTags(figures);
}

/** Foundry silently leaves out what is invalid or stopped by a module, and without `diff: false` what is unchanged. */
export async function requireAll(
  sent: readonly unknown[],
  written: Promise<readonly unknown[] | undefined>,
): Promise<void> {
  if (((await written)?.length ?? 0) < sent.length) throw new Refusal("SAGA.Refusal.notSaved");
}

/** A copy follows its list, in each figure that its owner has left as it was. */
function following({ list, wares, was, rows }: Revision): UpdatesOf {
  const names = new Map(wares.map(({ uuid, name }) => [uuid, identityOf(name)]));
  const [previous, next] = [byName(was), new Map(rows.map((row) => [identityOf(row.name), row]))];
  return (item) => {
    const name = names.get(item._stats.compendiumSource ?? "") ?? identityOf(item.name);
    const [before, row] = [previous.get(name), next.get(name)];
    const copy = before && row && describe(item.toObject());
    if (!before || !row || copy?.kind !== list.kind) return [];
    const [old, own] = [before.figures, copy.figures].map((figures) => rowOfItem(list, item.name, figures));
    // A stack's size is its owner's, whatever size of bundle is sold.
    const untouched = Object.entries(row).filter(([key]) => key !== "quantity" && own?.[key] === old?.[key]);
    const figures = differingFigures(list, Object.fromEntries(untouched), own);
    return Object.keys(figures).length ? [{ _id: item.id, system: asUpdate(list, figures) }] : [];
  };
}

async function write(holder: Actor.Implementation | null, updates: Item.UpdateData[]): Promise<void> {
  if (!updates.length) return;
  const whole = { diff: false };
  await requireAll(
    updates,
    holder
      ? holder.updateEmbeddedDocuments("Item", updates, whole)
      : Item.implementation.updateDocuments(updates, whole),
  );
}

export async function updateCopies(revision: Revision): Promise<void> {
  const updatesOf = following(revision);
  await write(null, game.items.contents.flatMap(updatesOf));
  // The sidebar's actors come first, so an unlinked token has inherited their change by its turn.
  for (const actor of everyActor()) await write(actor, actor.items.contents.flatMap(updatesOf));
}

/** What has just come from the system's compendia, such as a ready-made character's sword, takes the group's figures. */
export async function updateArrivals(holder: Actor.Implementation | null, items: Item.Implementation[]): Promise<void> {
  const kinds = new Set(items.map((item) => describe(item.toObject())?.kind));
  const updates: Item.UpdateData[] = [];
  for (const list of EQUIPMENT_LISTS.filter(({ kind }) => kinds.has(kind))) {
    const wares = await listedWares(list.kind);
    const was = wares.filter(({ origin }) => origin === "shipped");
    const rows = wares.flatMap(({ origin, name, figures }) =>
      origin === "group" ? [rowOfItem(list, name, figures)] : [],
    );
    updates.push(...items.flatMap(following({ list, wares, was, rows })));
  }
  // Reading the lists takes a moment, in which an arrival may have been deleted again.
  const present = holder ? actorAt(holder.uuid)?.items : game.items;
  await write(
    holder,
    updates.filter(({ _id }) => present?.has(String(_id))),
  );
}
