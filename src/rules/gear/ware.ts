import { type Equipment, suitAsMade, type WeaponKind } from "./gear.ts";
import { roundTo } from "../rounding.ts";
import type { Evidence } from "../table.ts";

export const WARE_KINDS = ["armor", "shield", "melee", "launcher", "thrown", "ammunition", "gear"] as const;
export type WareKind = (typeof WARE_KINDS)[number];
export type WareType = "armor" | "shield" | "weapon" | "ammunition" | "gear";

/** The fields of an item that choosing it depends on. Each type has only some. */
export interface Figures {
  identifier?: string;
  massKg: number;
  priceDollars: number;
  quantity: number;
  encumbranceKg?: number | null;
  packed?: boolean;
  kind?: WeaponKind;
  power?: number;
  bonus?: number;
  edged?: boolean;
  lengthCm?: number;
  hoursToMaster?: number;
  extentM?: number | null;
  secondsPerShot?: number;
  minStr?: number | null;
  ammunition?: string;
  key?: string;
  shieldDefense?: number;
  defense?: number;
  protection?: number;
  thicknessPercent?: number;
  coverPercent?: number;
  evidence?: Record<string, Evidence | null>;
}

/** Something for sale, as a compendium's index describes it. */
export interface Ware {
  uuid: string;
  name: string;
  kind: WareKind;
  figures: Figures;
}

export function typeOfKind(kind: WareKind): WareType {
  return kind === "melee" || kind === "launcher" || kind === "thrown" ? "weapon" : kind;
}

export interface Totals {
  /** A weapon's power, armor's protection or a shield's defense. */
  rating: number | null;
  massKg: number;
  encumbranceKg: number;
  dollars: number;
}

function one({ kind, figures }: Pick<Ware, "kind" | "figures">): Totals {
  const { massKg, priceDollars, power = 0, bonus = 0, protection = 0, defense = 0 } = figures;
  if (kind === "armor") {
    const suit = suitAsMade({ protection, massKg, price: priceDollars }, figures);
    const encumbranceKg = figures.encumbranceKg ?? suit.massKg;
    return { rating: suit.protection, massKg: suit.massKg, encumbranceKg, dollars: suit.price };
  }
  const rating = kind === "shield" ? defense : typeOfKind(kind) === "weapon" ? power + bonus : null;
  return { rating, massKg, encumbranceKg: figures.encumbranceKg ?? massKg, dollars: priceDollars };
}

export function toCents(dollars: number): number {
  return roundTo(dollars, 2);
}

/** A ware as it is sold: as really made, and the whole bundle of it. */
export function totalsOf(ware: Pick<Ware, "kind" | "figures">): Totals {
  const { rating, massKg, encumbranceKg, dollars } = one(ware);
  const { quantity } = ware.figures;
  return {
    rating,
    massKg: massKg * quantity,
    encumbranceKg: encumbranceKg * quantity,
    dollars: toCents(dollars * quantity),
  };
}

/** Null for what is carried, and neither held nor worn. */
export function pieceOf(ware: Ware): Equipment | null {
  const { uuid: id, name, kind, figures } = ware;
  const { power = 0, bonus = 0, lengthCm = 0, shieldDefense = 0, defense = 0, protection = 0 } = figures;
  const { rating, encumbranceKg } = one(ware);
  const piece = { id, name, encumbranceKg };
  if (kind === "ammunition" || kind === "gear") return null;
  if (kind === "shield") return { ...piece, type: kind, defense, protection };
  if (kind === "armor") {
    return { ...piece, type: kind, protection: rating ?? 0, coverPercent: figures.coverPercent ?? 100 };
  }
  return { ...piece, type: "weapon", kind, power, bonus, dullness: 0, lengthCm, shieldDefense };
}
