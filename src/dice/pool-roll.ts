import type { MessageMode } from "../platform/chat.ts";
import { type Pool, type PoolFaces, poolFormula, typedPool } from "../rules/pool/pool.ts";
import { facesOf } from "./pool-dice.ts";
import { rolled, SagaRoll } from "./saga-roll.ts";

/** An n@k roll, whose total is its successes. */
export class PoolRoll extends SagaRoll {
  static async of(pool: string | Partial<Pool>, mode?: MessageMode): Promise<foundry.dice.Roll.Evaluated<PoolRoll>> {
    return rolled(new PoolRoll(poolFormula(typedPool(pool))), mode);
  }

  get faces(): PoolFaces {
    return facesOf(this);
  }
}
