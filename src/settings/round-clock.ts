import { SYSTEM_ID } from "../foundry/system.ts";
import type { RoundClock } from "../rules/magic/workings.ts";
import { now } from "./clock.ts";

/** From the setting, since actors are first worked out before Foundry is told the length of a round. */
export function roundClock(): RoundClock {
  return { now: now(), roundSeconds: game.settings.get(SYSTEM_ID, "roundSeconds") };
}
