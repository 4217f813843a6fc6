import { facesRolled } from "../../dice/faces-rolled.ts";
import { rolled, type SagaRoll } from "../../dice/saga-roll.ts";
import { numeral, t } from "../../foundry/text.ts";
import { requireNumber, requireOneOf } from "../../rules/arguments.ts";
import { challengeDice } from "../../rules/dice/challenge.ts";
import { normalFactor } from "../../rules/dice/normal.ts";
import { needsDecimal, percentileOf } from "../../rules/dice/percentile.ts";
import { diceSpread } from "../../rules/dice/spread.ts";
import { roundTo } from "../../rules/rounding.ts";
import { postReport } from "../report.ts";

export const NORMAL_METHODS = ["table", "sum"] as const;

export interface NormalRoll {
  deviation: number;
  title?: string;
  unit?: string;
  method?: (typeof NORMAL_METHODS)[number];
}

interface Deviations {
  factor: number;
  rolls: SagaRoll[];
  text: string;
}

async function byTable(): Promise<Deviations> {
  const rolls: SagaRoll[] = [await rolled("1d100")];
  while (needsDecimal(rolls.flatMap(facesRolled))) rolls.push(await rolled("1d10"));
  const percentile = percentileOf(rolls.flatMap(facesRolled));
  return { factor: normalFactor(percentile), rolls, text: t("SAGA.Dice.percentile", { roll: String(percentile) }) };
}

async function bySum(): Promise<Deviations> {
  const roll = await rolled("10d10");
  const { mean, deviation } = diceSpread(10, 10);
  const distance = Math.abs(roll.total - mean);
  const text = t("SAGA.Dice.summed", { total: roll.total, distance, mean, deviation });
  return { factor: roundTo(distance / deviation, 1), rolls: [roll], text };
}

/** Rolls an amount that is usually small and now and then huge, posts it, and resolves to it. */
export async function rollNormal({ deviation, title = "", unit = "", method = "table" }: NormalRoll): Promise<number> {
  requireNumber("deviation", deviation, { above: 0 });
  const { factor, rolls, text } = await (requireOneOf("method", method, NORMAL_METHODS) === "table"
    ? byTable()
    : bySum());
  const amount = roundTo(factor * deviation, 6);
  const lines = [{ text, working: t("SAGA.Dice.scaled", { factor, deviation }) }];
  await postReport(
    { topic: "dice", title: title || t("SAGA.Dice.normal"), result: `${numeral(amount)} ${unit}`.trim(), lines },
    rolls,
  );
  return amount;
}

export interface Challenge {
  /** The challenger's wanted chance. */
  percent: number;
  challenger?: string;
  defender?: string;
}

/** Rolls both sides' dice, posts them, and resolves to whether the challenger succeeded. */
export async function rollChallenge({ percent, ...names }: Challenge): Promise<boolean> {
  const dice = challengeDice(percent);
  const side = async (
    role: "challenger" | "defender",
  ): Promise<{ name: string; faces: number; roll: SagaRoll; die: number }> => {
    const roll = await rolled(`1d${dice[role]}`);
    return { name: names[role] || t(`SAGA.Dice.${role}`), faces: dice[role], roll, die: roll.total };
  };
  const [challenger, defender] = [await side("challenger"), await side("defender")];
  const succeeds = challenger.die >= defender.die;
  await postReport(
    {
      topic: "dice",
      title: t("SAGA.Dice.challengeAt", { percent: roundTo(100 * dice.chance, 1) }),
      result: t("SAGA.Dice.wins", { name: (succeeds ? challenger : defender).name }),
      lines: [challenger, defender].map(({ name, faces, die }) => ({
        text: t("SAGA.Dice.rolled", { name, faces, die }),
      })),
    },
    [challenger.roll, defender.roll],
  );
  return succeeds;
}
