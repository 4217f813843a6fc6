import { renderTemplate } from "../../foundry/system.ts";
import { numeral, t } from "../../foundry/text.ts";
import { chanceText } from "../base/chance.ts";

export interface Histogram {
  /** Worded by `SAGA.Odds.chart.<name>`, and each bar by `<name>Bar`. */
  name: string;
  outcomes: readonly { value: number; chance: number }[];
  maxBars: number;
  /** How many values a bar spans are counted from here, so that no bar straddles it. Those past it stand out. */
  threshold?: number;
}

/** With every decimal place shown, so that a column lines up. */
export function decimals(value: number, places: number): string {
  return value.toLocaleString(game.i18n.lang, { minimumFractionDigits: places, maximumFractionDigits: places });
}

const MAX_TICKS = 9;
/** A tail this thin is gathered into the last bar, so that one freak result does not flatten the rest. */
const TAIL = 0.005;

function barsOf({ outcomes, maxBars, threshold }: Histogram): { from: number; to: number | null; chance: number }[] {
  const sorted = outcomes
    .filter(({ chance }) => chance > 0)
    .map(({ value, chance }) => ({ value: Math.floor(value), chance }))
    .sort((one, other) => one.value - other.value);
  const first = sorted[0]?.value ?? 0;
  let beyond = sorted.reduce((total, { chance }) => total + chance, 0);
  const thin = beyond * TAIL;
  const last = sorted.find(({ chance }) => (beyond -= chance) <= thin)?.value ?? first;

  const span = Math.ceil((last - first + 1) / maxBars);
  const origin = threshold ?? first;
  const start = origin + Math.floor((first - origin) / span) * span;
  const count = Math.floor((last - start) / span) + 1;
  return Array.from({ length: count }, (_, index) => {
    const from = start + index * span;
    const inside = sorted.filter(({ value }) => value >= from && (value < from + span || index === count - 1));
    return {
      from: Math.max(first, from),
      to: inside.some(({ value }) => value >= from + span) ? null : from + span - 1,
      chance: inside.reduce((total, { chance }) => total + chance, 0),
    };
  });
}

export function histogramHTML(histogram: Histogram): Promise<string> {
  const { name, threshold = Infinity } = histogram;
  const bars = barsOf(histogram);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const tickEvery = Math.ceil(bars.length / MAX_TICKS);
  const drawn = bars.map(({ from, to, chance }, index) => {
    const range = to === null ? `${numeral(from)}+` : to === from ? numeral(from) : `${numeral(from)}–${numeral(to)}`;
    return {
      height: tallest ? Math.ceil((100 * chance) / tallest) : 0,
      marked: from >= threshold,
      tick: index % tickEvery ? "" : to === null ? range : numeral(from),
      tooltip: chance ? t(`SAGA.Odds.chart.${name}Bar`, { range, chance: chanceText(chance) }) : "",
    };
  });
  return renderTemplate("odds/chart", {
    title: t(`SAGA.Odds.chart.${name}`),
    description: game.i18n.getListFormatter({ type: "unit" }).format(drawn.flatMap(({ tooltip }) => tooltip || [])),
    bars: drawn,
  });
}
