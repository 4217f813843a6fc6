import { type Pool, type PoolFaces, poolFormula, typedPool } from "../rules/pool/pool.ts";
import { facesOf } from "./pool-dice.ts";
import { SagaRoll } from "./saga-roll.ts";

/** An n@k roll, whose total is its successes. */
export class PoolRoll extends SagaRoll {
  static async of(pool: string | Partial<Pool>): Promise<foundry.dice.Roll.Evaluated<PoolRoll>> {
    return new PoolRoll(poolFormula(typedPool(pool))).evaluate();
  }

  get faces(): PoolFaces {
    return facesOf(this);
  }
}
