export const DECIMAL_MARKS = ["point", "comma"] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** A number as written: its value under each decimal mark that can read it, and the unit beside it. */
export interface Numeral extends Partial<Record<DecimalMark, number>> {
  unit: string;
}

const WRITTEN = /^([+-]?) ?(\$?) ?([.,]?\d(?:[\d.,'’ /]*[\d.])?(?:e[+-]?\d+)?) ?([\p{L}$%][\p{L} .]*)?$/iu;
const FRACTION = /^(?:(\d+) )?(\d+)\/([1-9]\d*)$/;
const DIGITS = {
  point: /^(\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+)(?:\.(\d*))?(e.*)?$/i,
  comma: /^(\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(\d*))?(e.*)?$/i,
};

export function withPlainMinus(text: string): string {
  return text.replace(/[−‐‑‒–—]/g, "-");
}

function valueOf(digits: string, mark: DecimalMark): number | undefined {
  const fraction = FRACTION.exec(digits);
  if (fraction) return Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);
  const [read, whole = "", decimals = "", exponent = ""] = DIGITS[mark].exec(digits) ?? [];
  return read ? Number(`0${whole.replace(/\D/g, "")}.${decimals}${exponent}`) : undefined;
}

export function readNumeral(text: string): Numeral | null {
  const plain = withPlainMinus(text)
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^[x×] ?(?=\d)/i, "")
    .replace(/ ?([¼-¾⅐-⅞])/, (_, fraction: string) => ` ${fraction.normalize("NFKC").replace("⁄", "/")}`)
    .trim();
  const [, sign, before, digits, after] = WRITTEN.exec(plain) ?? [];
  if (!digits || (before && after)) return null;
  const [point, comma] = DECIMAL_MARKS.map((mark) => valueOf(digits, mark)).map((value) =>
    value && sign === "-" ? -value : value,
  );
  return point === undefined && comma === undefined ? null : { point, comma, unit: before || after || "" };
}

/** The marks that these numbers give away: `0,75` can only have a decimal comma, where `1,500` tells nothing. */
export function marksShown(numerals: readonly (Numeral | null)[]): DecimalMark[] {
  const shown = (mark: DecimalMark, other: DecimalMark): boolean =>
    numerals.some((numeral) => numeral?.[mark] !== undefined && numeral[other] === undefined);
  return DECIMAL_MARKS.filter((mark) => shown(mark, mark === "point" ? "comma" : "point"));
}
