import type { Army } from "../../data/actor/army.ts";
import { requireSoldier } from "../../queries/mass/armies.ts";
import { openSimulator } from "../odds/open.ts";

/** Has the simulator fight the two armies' typical soldiers, and offer their relative strengths. */
export async function openTrial(
  first: Army,
  second: Army,
  fill: (strengths: { a: number; b: number }) => Promise<unknown>,
): Promise<void> {
  const [a, b] = [await requireSoldier(first), await requireSoldier(second)];
  await openSimulator({ party: [{ actor: a }], foes: [{ actor: b }], onStrength: fill });
}
