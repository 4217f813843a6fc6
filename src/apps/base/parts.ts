import { numeral, signed, t } from "../../foundry/text.ts";
import type { Part } from "../../rules/parts.ts";

/** A number's reasons as a list. It prints what the rules returned, and adds nothing up again. */
export function partsHTML(parts: readonly Part[]): string {
  const { escapeHTML } = foundry.utils;
  const rows = parts.map(({ label, value, details }, index) => {
    const reason = escapeHTML(t(`SAGA.Part.${label}`, details));
    return `<div><dt>${reason}</dt><dd>${index ? signed(value) : numeral(value)}</dd></div>`;
  });
  return `<dl class="saga-parts">${rows.join("")}</dl>`;
}
