import { Refusal } from "../../rules/refusal.ts";

/**
 * Numbers are typed into `<input type="text" data-number data-min data-max>`, because a browser's own number
 * input reads `1,5` as 15 or as nothing. `data-number="decimal"` allows fractions, and `data-optional` a blank.
 */
export function isNumberInput(element: Element): element is HTMLInputElement {
  return element.matches("input[data-number]");
}

/** The number in an input, or a `Refusal` that names the field and the cause. */
export function readNumber(input: HTMLInputElement): number | null {
  const { number, min = "-1000", max = "1000" } = input.dataset;
  const field = (input.ariaLabel ?? input.labels?.[0]?.textContent ?? input.name).trim();
  const typed = input.value.trim();
  const refusal = (cause: string): Refusal => new Refusal(cause, { field, typed, min: Number(min), max: Number(max) });

  if (!typed) {
    if ("optional" in input.dataset) return null;
    throw refusal("SAGA.Refusal.numberBlank");
  }
  const signed = typed.replace(/^[−–]/, "-");
  // In a whole number, groups of three digits can only be thousands.
  const isGrouped = number !== "decimal" && /^[+-]?[1-9]\d{0,2}([.,'’\s]\d{3})+$/.test(signed);
  const plain = isGrouped ? signed.replace(/[^\d-]/g, "") : signed;
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) throw refusal("SAGA.Refusal.numberAmbiguous");
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(plain)) throw refusal("SAGA.Refusal.numberUnreadable");
  const value = Number(plain.replace(",", "."));
  if (number !== "decimal" && !Number.isInteger(value)) throw refusal("SAGA.Refusal.numberFraction");
  if (value < Number(min) || value > Number(max)) throw refusal("SAGA.Refusal.numberRange");
  return value;
}
