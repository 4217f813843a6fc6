import { t } from "../../../foundry/text.ts";
import { MAX_DICE } from "../../../rules/dice/notation.ts";
import { poolChance } from "../../../rules/pool/chances.ts";
import { type Pool, poolFormula, poolSize } from "../../../rules/pool/pool.ts";
import { chanceText } from "../../base/chance.ts";

export type PoolView = Record<"formula" | "chance" | "chances", string>;

/** A pool as a row shows it. One that is too large to roll has no chance to show. */
export function poolView(pool: Pool): PoolView {
  const of = (needed: number): string => (poolSize(pool) > MAX_DICE ? "–" : chanceText(poolChance(pool, needed), 0));
  const chances = t("SAGA.Pool.Sheet.chances", { one: of(1), two: of(2), three: of(3) });
  return { formula: poolFormula(pool), chance: of(1), chances };
}
