import { placePoolHit } from "../../actions/pool/attack.ts";
import type { PoolCharacter } from "../../data/actor/pool-character.ts";
import type { AttackMessage } from "../../queries/pool/fight.ts";
import { diceMayPickLocation } from "../../settings/pool.ts";
import { type Hurt, hurtAt } from "../../rules/pool/harm.ts";
import { BODY_AREAS, hitLocations } from "../../rules/pool/location.ts";

/** What asks where a hit lands, on its card and in the tracker. */
export interface LocationView {
  mayRoll: boolean;
  candidates: Hurt[] | false;
}

export function locationView(
  { system: { successes } }: AttackMessage,
  { isOwner, system }: PoolCharacter,
): LocationView {
  const { isGM } = game.user;
  return {
    mayRoll: isOwner && (isGM || diceMayPickLocation()),
    candidates: isGM && hitLocations(successes).map((area) => hurtAt(system.harm, area)),
  };
}

/** The button that names no area leaves it to the dice. */
export function placeAt(message: AttackMessage, defenderUuid: string, { dataset }: HTMLElement): Promise<boolean> {
  const area = BODY_AREAS.find((each) => each === dataset.area);
  return placePoolHit(message, defenderUuid, area);
}
