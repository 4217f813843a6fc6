import { DOLLARS_PER_GOLD_PIECE } from "../gear/money.ts";
import { POOL_ATTRIBUTES } from "../pool/traits.ts";
import type { Column, Row } from "../table.ts";
import { scaled } from "./units.ts";
import type { Figures, WareKind } from "../gear/ware.ts";

/** The dice-pool game's equipment has no mass or price, so it is listed but not sold. */
export const POOL_KINDS = ["poolWeapon", "poolArmor"] as const;
export type PoolKind = (typeof POOL_KINDS)[number];
export type ListKind = WareKind | PoolKind;

export interface ListFigures extends Partial<Figures> {
  attribute?: string;
  skill?: string;
  subSkill?: string;
  damageClass?: number;
  armor?: number;
}

export function isPoolKind(kind: ListKind): kind is PoolKind {
  return POOL_KINDS.some((each) => each === kind);
}

export interface ListColumn extends Column {
  /** The item's field. The first column is its name. */
  figure?: keyof ListFigures;
  /** How many of the field's units make one of the column's. */
  factor?: number;
}

/** One kind of equipment as a table. Its bounds are those of the items' fields. */
export interface EquipmentList {
  id: string;
  kind: ListKind;
  columns: Record<string, ListColumn>;
  /** The identifiers of the items whose rating the rule text gives. For the dice-pool game, whose items carry no tags. */
  stated?: readonly string[];
}

const optional = (column: ListColumn): ListColumn => ({ ...column, optional: true });
const whole = (figure: keyof ListFigures, min: number, max: number): ListColumn => ({
  kind: "integer",
  figure,
  min,
  max,
});
const measure = (figure: keyof ListFigures, unit: string, min: number, max: number): ListColumn => ({
  kind: "number",
  figure,
  unit,
  min,
  max,
});

const name: ListColumn = { kind: "text" };
const mass = measure("massKg", "kg", 0, 100_000);
const cost = { ...measure("priceDollars", "gp", 0, 10_000_000), factor: DOLLARS_PER_GOLD_PIECE };
const power = whole("power", -100, 1000);
const protection = whole("protection", 0, 1000);
const extent = measure("extentM", "m", 0.1, 1000);
const hours = optional(measure("hoursToMaster", "h", 0, 100_000));
const lowerCase = (text: string): string => text.toLowerCase();
const attributeKey = (text: string): string => POOL_ATTRIBUTES.find((key) => key === lowerCase(text)) ?? text;

export const EQUIPMENT_LISTS: readonly EquipmentList[] = [
  { id: "armor", kind: "armor", columns: { name, protection, mass, cost } },
  {
    id: "shields",
    kind: "shield",
    columns: { name, defense: whole("defense", 0, 100), protection: optional(protection), mass, cost: optional(cost) },
  },
  {
    id: "weapons",
    kind: "melee",
    columns: { name, power, mass, length: optional(measure("lengthCm", "cm", 0, 10_000)), cost: optional(cost), hours },
  },
  {
    id: "launchers",
    kind: "launcher",
    columns: {
      name,
      power,
      extent,
      rate: optional(measure("secondsPerShot", "s", 0.1, 3600)),
      minStr: optional(whole("minStr", -100, 100)),
      ammunition: optional({ kind: "text", figure: "ammunition", tidy: lowerCase }),
      mass: optional(mass),
      cost: optional(cost),
      hours,
    },
  },
  { id: "thrown", kind: "thrown", columns: { name, power, extent, mass, cost: optional(cost), hours } },
  {
    id: "ammunition",
    kind: "ammunition",
    columns: {
      name,
      fits: optional({ kind: "text", figure: "key", tidy: lowerCase }),
      quantity: optional(whole("quantity", 0, 1_000_000)),
      mass,
      cost,
    },
  },
  { id: "gear", kind: "gear", columns: { name, mass, cost } },
  {
    id: "poolWeapons",
    kind: "poolWeapon",
    stated: ["grenade", "pistol", "rifle"],
    columns: {
      name,
      damageClass: whole("damageClass", 1, 100),
      attribute: optional({ kind: "text", figure: "attribute", tidy: attributeKey }),
      skill: optional({ kind: "text", figure: "skill" }),
      subSkill: optional({ kind: "text", figure: "subSkill" }),
    },
  },
  {
    id: "poolArmor",
    kind: "poolArmor",
    stated: [
      "armored-space-suit",
      "ballistic-vest",
      "chain-mail",
      "leather-armor",
      "padded-coat",
      "plate-armor",
      "polymer-shell",
    ],
    columns: { name, armor: whole("armor", 0, 100) },
  },
];

export function rowOfItem({ columns }: EquipmentList, itemName: string, figures: ListFigures): Row {
  const row: Row = { name: itemName };
  for (const [key, { figure, factor = 1 }] of Object.entries(columns)) {
    const value = figure && figures[figure];
    if (typeof value === "number") row[key] = scaled(value, 1 / factor);
    else if (typeof value === "string" && value) row[key] = value;
  }
  return row;
}

/** The item fields in which `row` differs from `other`. */
export function differingFigures({ columns }: EquipmentList, row: Row, other: Row = {}): Row {
  const figures: Row = {};
  for (const [key, { figure, factor = 1 }] of Object.entries(columns)) {
    const value = row[key];
    if (!figure || value === undefined || value === other[key]) continue;
    figures[figure] = typeof value === "number" ? scaled(value, factor) : value;
  }
  return figures;
}
