import { readTypedNumber } from "../../rules/typed-number.ts";

/**
 * Numbers are typed into `<input type="text" data-number data-min data-max>`, because a browser's own number input
 * reads `1,5` as 15 or as nothing. `data-number="decimal"` allows fractions, `data-optional` a blank, and `data-unit`
 * that unit's signs.
 */
export function isNumberInput(element: Element): element is HTMLInputElement {
  return element.matches("input[data-number]");
}

/** The number in an input, or a `Refusal` that names the field and the cause. */
export function readNumber(input: HTMLInputElement): number | null {
  const { number, unit, optional, min = "-1000", max = "1000" } = input.dataset;
  if (optional !== undefined && !input.value.trim()) return null;
  return readTypedNumber(input.value, {
    field: (input.ariaLabel ?? input.labels?.[0]?.textContent ?? input.name).trim(),
    whole: number !== "decimal",
    min: Number(min),
    max: Number(max),
    unit,
  });
}
