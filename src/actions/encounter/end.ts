import { minutesOfRest } from "../../queries/encounter/fight.ts";
import { MINUTE } from "../../rules/health/wounds.ts";
import { requireGM } from "../permission.ts";
import { inTurn } from "../queue.ts";
import { passTime } from "../time/time.ts";

/** With `rest`, the clock then moves on until nobody who is on their feet is tired. */
export function endEncounter(combat: Combat.Implementation, { rest = false } = {}): Promise<void> {
  return inTurn(combat, async () => {
    requireGM();
    if (!game.combats.has(combat.id ?? "")) return;
    const seconds = rest ? minutesOfRest(combat) * MINUTE : 0;
    await combat.delete();
    if (seconds) await passTime({ seconds });
  });
}
