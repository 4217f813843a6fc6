import { numeral, signed, t } from "../../foundry/text.ts";
import type { Part } from "../../rules/parts.ts";
import type { Details } from "../../rules/refusal.ts";
import { partsHTML } from "./parts.ts";

export function registerHelpers(): void {
  Handlebars.registerHelper({
    /** Like `localize`, with numbers set as the book sets them. Its result is always escaped. */
    sagaText: (key: string, { hash }: { hash: Details }) => t(key, hash),
    sagaNumeral: (value: number) => numeral(value),
    sagaSigned: (value: number) => signed(value),
    sagaParts: (parts: Part[]) => new Handlebars.SafeString(partsHTML(parts)),
    /** For `data-tooltip-html`, where Handlebars escapes it once more. */
    sagaPartsTooltip: (parts: Part[]) => partsHTML(parts),
  });
}
