import { requireNumber } from "../arguments.ts";
import { criticalMultiplier, damageDice, damageRoll, damageThrough, type TargetClass } from "../attack/damage.ts";
import { facesOf } from "../odds/dice-odds.ts";
import { fullUnits } from "../rounding.ts";
import { volleyChance } from "./casualties.ts";

export const MAX_SHOTS = 100_000;
export const MAX_VOLLEY_HP = 1000;

export interface Volley {
  shots: number;
  needed: number;
  /** The firing power at the target. */
  power: number;
  targetClass?: TargetClass;
}

export function expectedHits({ shots, needed }: Volley): number {
  return requireNumber("shots", shots, { integer: true, min: 1, max: MAX_SHOTS }) * volleyChance(needed);
}

/** The expected number, with `luck`, from 0 up to 1, deciding its fraction. */
export function averageHits(volley: Volley, luck: number): number {
  return fullUnits(expectedHits(volley) + luck);
}

/** The hits if every shot were rolled: the binomial quantile at `luck`. */
export function luckyHits(volley: Volley, luck: number): number {
  const { shots } = volley;
  const chance = expectedHits(volley) / shots;
  if (chance === 0 || chance === 1) return shots * chance;
  // In logarithms, because the chance of no hits among thousands is too small for a number to hold.
  let logChance = shots * Math.log1p(-chance);
  for (let hits = 0, below = 0; hits < shots; hits++) {
    below += Math.exp(logChance);
    if (below > luck) return hits;
    logChance += Math.log(((shots - hits) / (hits + 1)) * (chance / (1 - chance)));
  }
  return shots;
}

/** The critical multiplier on each face of the d20 that hits. A long shot is always a plain hit. */
export function hitFactors({ needed, targetClass: target }: Volley): number[] {
  const hitting = facesOf(20).filter((die) => die >= Math.min(20, needed));
  return hitting.map((die) => criticalMultiplier({ die, needed, target }));
}

/** The chances of two amounts' sum, where the last place of each stands for that much or more. */
function added(a: Float64Array, b: Float64Array): Float64Array {
  const total = new Float64Array(a.length);
  a.forEach((first, i) => {
    if (!first) return;
    b.forEach((second, j) => {
      const place = Math.min(i + j, a.length - 1);
      total[place] = (total[place] ?? 0) + first * second;
    });
  });
  return total;
}

/** The exact chance that a volley does `hp` damage or more, if no hit is dodged. */
export function downingChance(volley: Volley, { hp, armor }: { hp: number; armor: number }): number {
  requireNumber("hp", hp, { integer: true, min: 1, max: MAX_VOLLEY_HP });
  requireNumber("armor", armor, { integer: true });
  const chance = expectedHits(volley) / volley.shots;
  const dice = damageDice(volley.power);
  const powers = hitFactors(volley).flatMap((factor) =>
    facesOf(dice.faces).map((die) => factor * damageRoll(dice, die)),
  );

  let batch: Float64Array = new Float64Array(hp + 1).fill(1 - chance, 0, 1);
  for (const power of powers) {
    const place = Math.min(hp, damageThrough(power, armor));
    batch[place] = (batch[place] ?? 0) + chance / powers.length;
  }
  let total: Float64Array = new Float64Array(hp + 1).fill(1, 0, 1);
  for (let left = volley.shots; left; left >>= 1) {
    if (left % 2) total = added(total, batch);
    batch = added(batch, batch);
  }
  return total[hp] ?? 0;
}
