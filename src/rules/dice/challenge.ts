import { requireNumber } from "../arguments.ts";
import { bandEnd, defineTable } from "../table.ts";

/** The faces of each side's die. */
export interface ChallengeDice {
  challenger: number;
  defender: number;
}

const COMMON_DICE = [4, 6, 8, 10, 12, 20, 30, 100];

/** The chance that the challenger's die shows at least as much as the defender's. */
export function challengeChance({ challenger, defender }: ChallengeDice): number {
  requireNumber("challenger", challenger, { integer: true, min: 1 });
  requireNumber("defender", defender, { integer: true, min: 1 });
  return challenger < defender ? (challenger + 1) / (2 * defender) : (2 * challenger - defender + 1) / (2 * challenger);
}

/** The first of those that are nearest. */
function nearest<T>(choices: readonly T[], distance: (choice: T) => number): T {
  return choices.reduce((best, choice) => (Math.abs(distance(choice)) < Math.abs(distance(best)) ? choice : best));
}

const pairs = COMMON_DICE.flatMap((challenger) => COMMON_DICE.map((defender) => ({ challenger, defender })));
const die = { kind: "integer", min: 2, max: 100 } as const;
const challenges = defineTable({
  id: "challenges",
  ruleOutside: true,
  columns: { percent: { kind: "number", min: 0, max: 100 }, challenger: die, defender: die },
  shipped: Array.from({ length: 19 }, (_, index) => {
    const percent = 5 * (index + 1);
    const pair = nearest(pairs, (dice) => challengeChance(dice) - percent / 100);
    return [{ percent, ...pair }, [25, 75].includes(percent) ? "stated" : "estimated"] as const;
  }),
});

/** The dice listed nearest to the challenger's wanted chance, with the chance that they really give. */
export function challengeDice(percent: number): ChallengeDice & { chance: number } {
  requireNumber("percent", percent, { above: 0, max: 100 });
  const { challenger, defender } = nearest(challenges.rows, (row) =>
    Math.max(0, row.percent - percent, percent - bandEnd(row, "percent")),
  );
  return { challenger, defender, chance: challengeChance({ challenger, defender }) };
}
