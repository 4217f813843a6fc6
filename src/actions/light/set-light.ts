import { SYSTEM_ID } from "../../foundry/system.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { type Light, LIGHTS } from "../../rules/light/light.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireGM } from "../permission.ts";

/** Sets the light of the scene on view. With null it follows the scene's darkness. */
export async function setLight(light: Light | null): Promise<void> {
  requireGM();
  requireOneOf("light", light, [...LIGHTS, null]);
  if (!canvas.scene) throw new Refusal("SAGA.Refusal.lightNoScene");
  await canvas.scene.update(foundry.utils.expandObject({ [`flags.${SYSTEM_ID}.light`]: light }));
}
