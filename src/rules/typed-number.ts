import { DOLLARS_PER_GOLD_PIECE } from "./gear/money.ts";
import { Refusal } from "./refusal.ts";

export interface NumberField {
  /** Its name, for a refusal. */
  field: string;
  whole: boolean;
  min: number;
  max: number;
  /** A key of `UNITS`. */
  unit?: string;
}

/** The signs that may stand beside a number of each unit, with what one of each is worth in it. */
const UNITS: Record<string, Record<string, number>> = {
  dollars: { $: 1, gp: DOLLARS_PER_GOLD_PIECE },
  gold: { $: 1 / DOLLARS_PER_GOLD_PIECE, gp: 1 },
  percent: { "%": 1 },
  times: { x: 1, "×": 1 },
  kg: { kg: 1, g: 0.001 },
  metres: { m: 1 },
};

const PARTS = /^([+-]?)([$×x]?)\s*([+-]?)([\d.,][\d.,'’\s]*?)\s*([$%×]|[a-z]*)$/;
const THOUSANDS = /^([1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/** Null if it could be either: 2,500 kg may be two and a half. Nobody pays a thousandth of a dollar. */
function withoutThousands(digits: string, hasNoThousandths: boolean): string | null {
  const [, groups, separator = "", fraction] = THOUSANDS.exec(digits) ?? [];
  if (!groups) return digits.replace(",", ".");
  const isSure = hasNoThousandths || fraction || groups.split(separator).length > 2 || !".,".includes(separator);
  if (isSure) return `${groups.replace(/\D/g, "")}.${fraction ?? 0}`;
  return separator === "." ? digits : null;
}

/** Reads a number as people type it, or throws a `Refusal` that names the field and the cause. */
export function readTypedNumber(text: string, { field, whole, min, max, unit = "" }: NumberField): number {
  const typed = text.trim().slice(0, 100);
  const refusal = (cause: string): Refusal => new Refusal(cause, { field, typed, min, max });
  if (!typed) throw refusal("SAGA.Refusal.numberBlank");

  const [, sign = "", before = "", innerSign = "", digits = "", after = ""] =
    PARTS.exec(typed.toLowerCase().replace(/[−–]/, "-")) ?? [];
  const symbol = before + after;
  const worth = symbol ? new Map(Object.entries(UNITS[unit] ?? {})).get(symbol) : 1;
  if (!worth) throw refusal("SAGA.Refusal.numberUnreadable");

  const isDollars = symbol ? symbol === "$" : unit === "dollars";
  const isGoldInThousands = (unit === "gold" || symbol === "gp") && digits.includes(",");
  const plain = withoutThousands(digits, whole || isDollars || isGoldInThousands);
  if (plain === null) throw refusal("SAGA.Refusal.numberAmbiguous");
  if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(sign + innerSign + plain)) throw refusal("SAGA.Refusal.numberUnreadable");

  const value = Number((Number(sign + innerSign + plain) * worth).toPrecision(15));
  if (whole && !Number.isInteger(value)) throw refusal("SAGA.Refusal.numberFraction");
  if (value < min || value > max) throw refusal("SAGA.Refusal.numberRange");
  return value;
}
