import { SYSTEM_ID } from "../../platform/system.ts";
import { type Listed, searchable } from "../../rules/equipment/search.ts";
import { type Figures, totalsOf, WARE_KINDS, type WareKind } from "../../rules/equipment/ware.ts";
import { identityOf } from "../../rules/tables/layout.ts";
import { AmmunitionData } from "./ammunition.ts";
import { ArmorData } from "./armor.ts";
import { GearData } from "./gear.ts";
import { ShieldData } from "./shield.ts";
import { WeaponData } from "./weapon.ts";

export const GROUP_PACK_NAME = "saga-equipment";
export const GROUP_PACK = `world.${GROUP_PACK_NAME}`;

const MODELS = new Map<unknown, { cleanData(source: Record<string, unknown>): object }>(
  [WeaponData, ArmorData, ShieldData, AmmunitionData, GearData].map((model) => [model.type, model]),
);

const FIGURES: (keyof Figures)[] = [
  "massKg",
  "priceDollars",
  "quantity",
  "encumbranceKg",
  "packed",
  "kind",
  "power",
  "bonus",
  "edged",
  "lengthCm",
  "hoursToMaster",
  "extentM",
  "secondsPerShot",
  "minStr",
  "ammunition",
  "key",
  "shieldDefense",
  "defense",
  "protection",
  "thicknessPercent",
  "coverPercent",
  "evidence",
];

export type Pack = foundry.documents.collections.CompendiumCollection<"Item">;

export interface PackWare extends Listed {
  id: string;
  img: string | null;
  packTitle: string;
  origin: "shipped" | "group" | "other";
}

interface Source {
  type?: unknown;
  system?: object;
}

/** Null for an item that is not equipment. An index holds what was stored, so the model fills in the rest. */
export function readWare({ type, system }: Source): { kind: WareKind; figures: Figures } | null {
  const figures = MODELS.get(type)?.cleanData(foundry.utils.deepClone({ ...system })) as Figures | undefined;
  const kind = WARE_KINDS.find((each) => each === (type === "weapon" ? figures?.kind : type));
  // Another package's item may hold anything, and Foundry would refuse to load one like this.
  const broken = (value: unknown): boolean => typeof value === "number" && !Number.isFinite(value);
  if (!figures || !kind || Object.values(figures).some(broken) || !(figures.massKg >= 0)) return null;
  return { kind, figures };
}

function originOf({ collection }: Pack): PackWare["origin"] {
  if (collection === GROUP_PACK) return "group";
  return collection.startsWith(`${SYSTEM_ID}.`) ? "shipped" : "other";
}

export function itemPacks(): Pack[] {
  return game.packs.filter((pack) => pack.documentName === "Item" && pack.visible) as Pack[];
}

export async function waresIn(pack: Pack): Promise<PackWare[]> {
  // Foundry takes dotted paths here, which keep descriptions out of the index. The types know only whole fields.
  const index = await pack.getIndex({ fields: FIGURES.map((name) => `system.${name}` as "system") });
  const [origin, packTitle] = [originOf(pack), game.i18n.localize(pack.title)];
  return index.contents.flatMap((entry) => {
    const ware = readWare(entry);
    if (!ware) return [];
    const { _id: id, uuid, name = "", img = null } = entry;
    const words = searchable(`${name} ${origin === "shipped" ? "" : packTitle}`);
    return [{ ...ware, id, uuid, name, img, origin, packTitle, words, totals: totalsOf(ware) }];
  });
}

export function withdrawn(): string[] {
  return game.settings.get(SYSTEM_ID, "withdrawn");
}

/** The group's item stands in for ours of the same kind and name. In the order of their names. */
export function waresInPlay(wares: readonly PackWare[]): PackWare[] {
  const place = ({ kind, name }: PackWare): string => `${kind} ${identityOf(name)}`;
  const replaced = new Set(wares.filter(({ origin }) => origin === "group").map(place));
  const struck = new Set(withdrawn());
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return wares
    .filter((ware) => ware.origin !== "shipped" || !(struck.has(ware.uuid) || replaced.has(place(ware))))
    .sort((a, b) => compare(a.name, b.name));
}

/** All the equipment that this user may see. */
export async function loadWares(): Promise<PackWare[]> {
  return waresInPlay((await Promise.all(itemPacks().map(waresIn))).flat());
}

/** Ours and the group's, of one kind, replaced and withdrawn ones included. */
export async function listedWares(kind: WareKind): Promise<PackWare[]> {
  const packs = itemPacks().filter((pack) => originOf(pack) !== "other");
  return (await Promise.all(packs.map(waresIn))).flat().filter((ware) => ware.kind === kind);
}
