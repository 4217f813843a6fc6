import { isCharacter } from "../../data/actor/character.ts";
import type { Fighter } from "../../data/actor/fighter.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { Beholder } from "../../rules/light/conditions.ts";
import { type Light, lightAt, LIGHTS, type Sight, sightOfSpecies } from "../../rules/light/light.ts";

/** The light that the GM has set. Null while it follows the scene's darkness. */
export function lightSetOn(scene: Scene.Implementation | null): Light | null {
  const set = scene && foundry.utils.getProperty(scene, `flags.${SYSTEM_ID}.light`);
  return LIGHTS.find((light) => light === set) ?? null;
}

export function lightOn(scene: Scene.Implementation | null): Light {
  return lightSetOn(scene) ?? lightAt(scene?.environment.darknessLevel ?? 0);
}

/** An actor is on the scene on view, unless its token is only on the active one. */
export function lightAround(actor: Actor.Implementation): Light {
  const isOn = (scene?: Scene.Implementation | null): boolean =>
    !!scene?.tokens.some(({ actorId }) => actorId === actor.id);
  return lightOn(actor.token?.parent ?? [canvas.scene, game.scenes.active].find(isOn) ?? canvas.scene);
}

export function sightOf(actor: Fighter): Sight {
  return isCharacter(actor) ? sightOfSpecies(actor.system.species) : actor.system.sight;
}

export function beholder(actor: Fighter): Beholder {
  return { sight: sightOf(actor), conditions: actor.statuses };
}
