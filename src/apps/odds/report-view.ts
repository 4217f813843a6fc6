import { t } from "../../foundry/text.ts";
import { duelOdds, MAX_DUEL_STATES } from "../../rules/odds/duel-odds.ts";
import type { Encounter } from "../../rules/odds/simulation/encounter.ts";
import type { Estimate } from "../../rules/odds/simulation/estimate.ts";
import type { EvenFight } from "../../rules/odds/simulation/even-fight.ts";
import { ENDINGS } from "../../rules/odds/simulation/fight.ts";
import { plainDuel } from "../../rules/odds/simulation/plain-duel.ts";
import type { Simulation } from "../../rules/odds/simulation/simulate.ts";
import { chanceText } from "../base/chance.ts";
import { decimals, histogramHTML } from "./chart.ts";

export interface Shown {
  value: string;
  error: string;
}

export interface ReportView extends Record<"rounds" | "chart" | "sample", string> {
  endings: (Shown & { ending: string; label: string; bar: Record<"width" | "low" | "span", string> })[];
}

/** Near 0 and 1 the range is lopsided, and this is its longer arm. */
function margin({ mean, low, high }: Estimate): number {
  return Math.max(high - mean, mean - low);
}

function chanceView(estimate: Estimate): Shown {
  return { value: chanceText(estimate.mean), error: `±${decimals(Math.ceil(1000 * margin(estimate)) / 10, 1)}` };
}

function amountView(estimate: Estimate): Shown {
  return { value: decimals(estimate.mean, 2), error: `±${decimals(Math.ceil(100 * margin(estimate)) / 100, 2)}` };
}

/** The columns of the roster: dodging points by the Rules of Play, and being put out of action with dice pools. */
export function fateView({ wounded, down, dead, dpSpent }: Simulation["troops"][number], pool: boolean): Shown[] {
  return pool ? [wounded, down, dead].map(chanceView) : [chanceView(wounded), chanceView(dead), amountView(dpSpent)];
}

/** Empty unless it is a plain duel that is small enough to solve. */
export function exactDuelText(encounter: Encounter): string {
  const duel = plainDuel(encounter);
  if (!duel) return "";
  try {
    const odds = Object.entries(duelOdds(...duel));
    return t("SAGA.Simulator.exact", Object.fromEntries(odds.map(([ending, chance]) => [ending, chanceText(chance)])));
  } catch (error) {
    // The figures have been through the simulator, so only their size can be wrong.
    if (error instanceof RangeError) return t("SAGA.Simulator.tooBigToSolve", { limit: MAX_DUEL_STATES });
    throw error;
  }
}

export async function reportView({ outcomes, rounds, lengths, trials, seed }: Simulation): Promise<ReportView> {
  const percent = (chance: number): string => (100 * chance).toFixed(2);
  const endings = ENDINGS.map((ending) => {
    const { mean, low, high } = outcomes[ending];
    return {
      ...chanceView(outcomes[ending]),
      ending,
      label: t(`SAGA.Simulator.ending.${ending}`),
      bar: { width: percent(mean), low: percent(low), span: percent(high - low) },
    };
  });
  const spread = lengths.map((chance, value) => ({ value, chance }));
  return {
    endings,
    rounds: t("SAGA.Simulator.rounds", { ...amountView(rounds) }),
    chart: await histogramHTML({ name: "length", outcomes: spread, maxBars: 30 }),
    sample: t("SAGA.Simulator.sample", { trials: trials.toLocaleString(game.i18n.lang), seed }),
  };
}

export function evenFightText(
  { count, bound, tried }: EvenFight,
  name: string,
  comrades: { name: string; count: number }[],
): string {
  const neighbours = tried
    .filter((other) => Math.abs(other.count - count) === 1)
    .map(({ count, outcomes }) =>
      t("SAGA.Simulator.even.other", { count, chance: chanceText(outcomes.party.mean, 0) }),
    );
  const others = game.i18n
    .getListFormatter()
    .format(comrades.map(({ count, name }) => (count > 1 ? t("SAGA.Simulator.even.several", { count, name }) : name)));
  const beside = others ? [t("SAGA.Simulator.even.beside", { others })] : [];
  return [t(`SAGA.Simulator.even.${bound ?? "found"}`, { count, name }), ...beside, ...neighbours].join(" ");
}
