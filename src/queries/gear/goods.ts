import type { Belonging } from "../../data/actor/kit.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { updateForCopy } from "../tables/copies.ts";
import { describe, isForSale } from "./wares.ts";
import { signed, t } from "../../foundry/text.ts";
import { type Order, versionOf } from "../../rules/gear/version.ts";
import type { Figures, Ware } from "../../rules/gear/ware.ts";
import { Refusal } from "../../rules/refusal.ts";

/** An item's data, ready to be created, with what the rules make of it. */
export interface Goods {
  source: Item.CreateData;
  ware: Ware;
}

function nameOf(normal: string, { bonus, thicknessPercent, coverPercent, massKg }: Partial<Figures>): string {
  const notes = [
    thicknessPercent && t("SAGA.Equipment.named.light", { percent: thicknessPercent }),
    coverPercent && t("SAGA.Equipment.named.partial", { percent: coverPercent }),
    massKg && t("SAGA.Equipment.named.blade", { grams: massKg * 1000 }),
  ].flatMap((note) => note || []);
  const name = bonus ? `${normal.replace(/ [+−-]\d+$/, "")} ${signed(bonus)}` : normal;
  return notes.length
    ? `${name} (${game.i18n.getListFormatter({ type: "unit", style: "short" }).format(notes)})`
    : name;
}

/** A figure that is no longer the shipped one loses its tag. Null does it, since an update merges objects. */
export function withoutTags<F extends object>(figures: F): F & { evidence: Record<string, null> } {
  const tagged = Object.keys(figures).filter((name) => name !== "quantity");
  return { ...figures, evidence: Object.fromEntries(tagged.map((name) => [name, null])) };
}

/** The price of a whole stack, and of a suit as it was made. */
export function priceOf({ system }: Belonging): number {
  return ("asMade" in system ? system.asMade.price : system.priceDollars) * system.quantity;
}

/** An item of the system's compendia is sold at the group's figures. */
export function asSold<I extends Item.Implementation>(item: I): I {
  const update = item.pack?.startsWith(`${SYSTEM_ID}.`) && updateForCopy(item._source);
  return update ? (item.clone(update as Item.CreateData, { keepId: true }) as unknown as I) : item;
}

export async function equipmentAt(uuid: string): Promise<Item.Implementation> {
  const item = await fromUuid(uuid);
  if (!(item instanceof Item)) throw new Refusal("SAGA.Equipment.gone");
  return item;
}

export function madeToOrder(item: Item.Implementation, order: Order = {}): Goods {
  const normal = describe(item.toObject());
  if (!normal || !isForSale(normal)) throw new Refusal("SAGA.Equipment.notEquipment", { name: item.name });
  const changes = versionOf({ ...normal, uuid: item.uuid, name: item.name }, order);
  const name = nameOf(item.name, changes);
  const source = foundry.utils.mergeObject(game.items.fromCompendium(item, { clearFolder: true }), {
    name,
    system: withoutTags(changes),
  });
  return { source, ware: { uuid: item.uuid, name, kind: normal.kind, figures: { ...normal.figures, ...changes } } };
}

/** The rules give no price for it, so the GM names one. */
export function isBetterWork(normal: Ware, version: Ware): boolean {
  return (version.figures.bonus ?? 0) > (normal.figures.bonus ?? 0);
}
