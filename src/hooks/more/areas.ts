import "../../../styles/_areas.scss";
import { tendAreas } from "../../actions/areas/lasting.ts";
import { setLight } from "../../actions/light/set-light.ts";
import { redrawLight } from "../../apps/light/tracker-light.ts";
import { skillLink } from "../../apps/skills/link.ts";
import { refreshRequests } from "../../apps/skills/skill-cards.ts";
import { abandonPreview } from "../../platform/areas.ts";
import type { Listeners } from "../listeners.ts";

function register(): void {
  const { api } = game.system as unknown as { api: { actions: Record<string, unknown> } };
  Object.assign(api.actions, { setLight });
  CONFIG.TextEditor.enrichers.push(skillLink);
}

export const hooks: Listeners = {
  init: [register],
  ready: [tendAreas],
  updateWorldTime: [tendAreas],
  "saga.clockChanged": [tendAreas],
  updateItem: [({ type }) => void (type === "discipline" && tendAreas())],
  deleteItem: [tendAreas],
  deleteActor: [tendAreas],
  deleteToken: [tendAreas],
  canvasTearDown: [abandonPreview],
  canvasReady: [redrawLight],
  updateScene: [(scene) => void (scene.isView && redrawLight()), refreshRequests],
};
