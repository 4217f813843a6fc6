import type { Evidence } from "../../rules/table.ts";
import { data, flag, optionalNumber, quantity, text, wholeNumber } from "../fields.ts";

export const descriptionSchema = () => ({
  description: new foundry.data.fields.HTMLField(),
  /** The tag of each shipped figure, by the name of its field. */
  evidence: data<Record<string, Evidence>>(),
});

/** What everything that can be carried has. Mass and price are for one. */
export const belongingSchema = ({ packed = false } = {}) => ({
  ...descriptionSchema(),
  /** Which listed item this is a copy of, whatever it is called. Blank for one that no list has. */
  identifier: text(),
  massKg: quantity(0, 0, 100_000),
  /** Null for the usual case, in which it is the mass. */
  encumbranceKg: optionalNumber(0, 100_000),
  priceDollars: quantity(0, 0, 1e9),
  quantity: wholeNumber(1, 0, 1_000_000),
  /** What is in the pack adds to armor burdening, until the pack is dropped. */
  packed: flag(packed),
});

export function identity(item: Item.Implementation): { id: string; name: string } {
  return { id: item.id ?? item.name, name: item.name };
}
