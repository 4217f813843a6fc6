import { ATTRIBUTES } from "./attributes.ts";
import { eachAttribute, type Scores, totalOf } from "./scores.ts";
import { buildingFigure } from "./training.ts";

/** The base points behind totals that came without them, shared out in proportion as far as the rules allow. */
function likelyAllocation(typed: Scores, cap: number): Scores {
  const base = eachAttribute((name) => Math.max(Math.min(0, typed[name]), typed[name] - cap));
  const claim = (name: keyof Scores): number => typed[name] / (base[name] + 1);
  while (totalOf(base) < buildingFigure("basePoints")) {
    const open = ATTRIBUTES.filter((name) => base[name] < Math.min(typed[name], buildingFigure("mostBase")));
    const [next] = open.sort((one, other) => claim(other) - claim(one));
    if (!next) break;
    base[next] += 1;
  }
  return base;
}

/** How much of what was typed from a paper sheet came from training, and so can be lost. `cap` is the species'. */
export function trainingWithin(typed: Scores, allocation: Scores, cap: number): Scores {
  const base = Object.values(allocation).some(Boolean) ? null : likelyAllocation(typed, cap);
  return eachAttribute((name) => Math.max(0, Math.min(cap, typed[name] - (base?.[name] ?? 0))));
}
