import { requireNumber } from "../arguments.ts";
import type { Pool } from "./pool.ts";

/** What a fight needs to know of someone. `willpower` is that attribute's dice. */
export interface PoolFighter {
  attack: Pool;
  damageClass: number;
  dodge: Pool;
  armor: number;
  body: number;
  willpower: number;
}

/** A hit needs more successes than the dodge, and then counts all of them. Only armor takes any away. */
export function poolBlow(blow: { attack: number; dodge: number; damageClass: number; armor?: number }): {
  hit: boolean;
  damage: number;
} {
  const count = (name: keyof typeof blow, value: unknown): number =>
    requireNumber(name, value, { min: 0, integer: true });
  const hit = count("attack", blow.attack) > count("dodge", blow.dodge);
  const damage = Math.max(0, blow.attack - count("armor", blow.armor ?? 0)) * count("damageClass", blow.damageClass);
  return { hit, damage: hit ? damage : 0 };
}

/** When something happened: in which `encounter:round`, at what world time in seconds, and at what real time in ms. */
interface Occasion {
  round: string | null;
  time: number;
  timestamp: number;
}

/** Without an encounter to go by, a fight is over once this long has passed, in the world or at the table. */
const FIGHT_SECONDS = 600;

export function encounterOf(round: string | null): string | undefined {
  return round?.split(":")[0];
}

export function isSameFight(earlier: Occasion, present: Occasion): boolean {
  if (earlier.round) return encounterOf(earlier.round) === encounterOf(present.round);
  return Math.max(present.time - earlier.time, (present.timestamp - earlier.timestamp) / 1000) <= FIGHT_SECONDS;
}
