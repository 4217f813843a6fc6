import type { Slot } from "../gear/kit.ts";
import type { PowerFactor, TargetClass } from "./damage.ts";
import type { Gait } from "./missiles.ts";
import type { MeleeCircumstance } from "./to-hit.ts";

export const ATTACK_MODES = ["melee", "surprise", "missile"] as const;
export type AttackMode = (typeof ATTACK_MODES)[number];

/** What an attacker declares before rolling. A null leaves that figure to the system. */
export interface AttackChoice {
  mode: AttackMode;
  /** A weapon or an aimed spell. Null for bare hands, and for a creature's own attack. */
  itemId: string | null;
  ammunitionId: string | null;
  grip: Extract<Slot, "main" | "both"> | null;
  formidability: number;
  powerFactor: PowerFactor;
  /** A lower power, for a steadier damage roll. Only the GM may name a higher one, for a missile. */
  power: number | null;
  adjustment: number;
  circumstances: Partial<Record<MeleeCircumstance, boolean>>;
  charging: boolean;
  riderHalted: boolean;
  roundsFought: number | null;
  targetClass: TargetClass | null;
  rangeM: number | null;
  targetSizeM: number | null;
  widthsPerSecond: number;
  rateMultiple: number;
  gait: Gait;
  behindShield: boolean;
  pulled: boolean;
}

export const PLAIN_ATTACK: AttackChoice = {
  mode: "melee",
  itemId: null,
  ammunitionId: null,
  grip: null,
  formidability: 1,
  powerFactor: 1,
  power: null,
  adjustment: 0,
  circumstances: {},
  charging: false,
  riderHalted: true,
  roundsFought: null,
  targetClass: null,
  rangeM: null,
  targetSizeM: null,
  widthsPerSecond: 0,
  rateMultiple: 1,
  gait: "standingMount",
  behindShield: false,
  pulled: false,
};

/** What carries over to the next attack: the trade always, the conditions within a fight, the rest for one target. */
export function rememberedChoice(
  last: AttackChoice,
  { sameFight, sameTarget }: { sameFight: boolean; sameTarget: boolean },
): Partial<AttackChoice> {
  const { formidability, powerFactor, ammunitionId } = last;
  const { power, adjustment, circumstances, rateMultiple, gait, pulled } = last;
  const { riderHalted, targetClass, targetSizeM, widthsPerSecond, behindShield } = last;
  return {
    ...{ formidability, powerFactor, ammunitionId },
    ...(sameFight && { power, adjustment, circumstances, rateMultiple, gait, pulled }),
    ...(sameFight && sameTarget && { riderHalted, targetClass, targetSizeM, widthsPerSecond, behindShield }),
  };
}
