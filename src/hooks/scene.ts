import { tendAreas } from "../actions/areas/lasting.ts";
import { engageOnTargeting, revealCombatants } from "../actions/encounter/engage.ts";
import { numberNewcomer } from "../actions/encounter/token-name.ts";
import { forgetLostMounts } from "../actions/mounts/mounts.ts";
import { migrateIfDue, migrateImportedScene } from "../actions/open-world.ts";
import { hideNewTrap } from "../actions/prep/new-trap.ts";
import { restoreOverwritten } from "../actions/record.ts";
import { standInLater } from "../actions/trade/deals.ts";
import { addEngagementLayer, redrawEngagements } from "../apps/encounter/engagement-lines.ts";
import { redrawCards, redrawForToken } from "../apps/encounter/redraws.ts";
import { dropGroup } from "../apps/prep/drop.ts";
import { dropOnToken } from "../apps/trade/give.ts";
import { admitChange, admitNew, admitWorld } from "../documents/format-guard.ts";
import { dressChangedToken, dressNewToken } from "../documents/pictures.ts";
import { closeTokensEarlierCards } from "../documents/returning.ts";
import { abandonPreview } from "../platform/areas.ts";
import type { Listeners } from "./listeners.ts";

/** Nothing is put back on a deleted token, nor on one that an import later gives the same id. */
function forgetWrites({ uuid, actorId }: TokenDocument.Implementation): void {
  void restoreOverwritten({ uuid: `${uuid}.Actor.${actorId}` });
}

export const sceneHooks: Listeners = {
  preCreateScene: [admitNew, closeTokensEarlierCards],
  createScene: [migrateIfDue],
  preUpdateScene: [admitChange],
  updateScene: [migrateImportedScene],
  preDeleteScene: [admitWorld],
  deleteScene: [(scene) => scene.tokens.forEach(forgetWrites), standInLater, redrawCards],
  canvasReady: [addEngagementLayer],

  preCreateToken: [admitNew, hideNewTrap, dressNewToken],
  createToken: [numberNewcomer],
  preUpdateToken: [admitChange, dressChangedToken],
  updateToken: [revealCombatants, redrawForToken],
  preDeleteToken: [admitWorld],
  deleteToken: [forgetWrites, standInLater, redrawCards, forgetLostMounts, tendAreas],
  refreshToken: [redrawEngagements],
  targetToken: [engageOnTargeting],
  dropCanvasData: [(_canvas, data) => dropGroup(data), (_canvas, data) => void dropOnToken(data)],
  canvasTearDown: [abandonPreview],
};
