import { requireNumber } from "../arguments.ts";
import { d20Chance } from "../odds/dice-odds.ts";
import { roundHalfEven, roundTo } from "../rounding.ts";
import { bandEnd, defineFigures, defineTable, rowReached } from "../table.ts";

export const MAX_SOLDIERS = 100_000_000;

export const battleFigure = defineFigures(
  "battles",
  {
    roundMinutes: [10, "stated"],
    collapsePercent: [20, "stated"],
    pursuitFactor: [2, "stated"],
    flankPercent: [50, "stated"],
  },
  { kind: "number", min: 1, max: 1000 },
);

/** The military method: what one side of a front does in a battle round. `engagement` is in units too. */
export function unitsDestroyed(side: {
  die: number;
  strength: number;
  discipline: number;
  engagement: number;
}): number {
  const die = requireNumber("die", side.die, { integer: true, min: 1, max: 10 });
  const strength = requireNumber("strength", side.strength, { above: 0 });
  const discipline = requireNumber("discipline", side.discipline, { above: 0 });
  return roundTo((die * strength * discipline * requireNumber("engagement", side.engagement, { min: 0 })) / 100, 1);
}

/** The representative method: `fallen` of the `played` soldiers, scaled up to the `soldiers` that they stand for. */
export function scaledLosses({ soldiers, played, fallen }: Record<"soldiers" | "played" | "fallen", number>): number {
  requireNumber("played", played, { integer: true, min: 1 });
  requireNumber("fallen", fallen, { min: 0, max: played });
  return roundHalfEven((requireNumber("soldiers", soldiers, { min: 0 }) * fallen) / played);
}

const longShots = defineTable({
  id: "volleys",
  ruleOutside: true,
  columns: { needed: { kind: "integer", min: 21, max: 1000 }, percent: { kind: "number", min: 0, max: 100 } },
  shipped: Array.from({ length: 20 }, (_, index) => {
    const needed = 21 + index;
    const percent = Number((5 * 4 ** ((20 - needed) / 5)).toPrecision(2));
    return needed === 23
      ? ([{ needed, percent: 2 }, "stated"] as const)
      : ([{ needed, percent }, "estimated"] as const);
  }),
});

/** The statistical method: the chance that one shot of many hits. Past the table's last row there is none. */
export function volleyChance(needed: number): number {
  if (requireNumber("needed", needed, { integer: true }) <= 20) return d20Chance(needed);
  const { rows } = longShots;
  const isPast = rows.every((row) => bandEnd(row, "needed") < needed);
  return isPast ? 0 : (rowReached(rows, "needed", needed)?.percent ?? 5) / 100;
}
