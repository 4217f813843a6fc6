import { engageOnTargeting, revealCombatants } from "../actions/encounter/engage.ts";
import { migrateIfDue, migrateImportedScene } from "../actions/open-world.ts";
import { addEngagementLayer, redrawEngagements } from "../apps/encounter/engagement-lines.ts";
import { redrawCards, redrawForToken } from "../apps/encounter/redraws.ts";
import { admitChange, admitNew, admitWorld } from "../documents/format-guard.ts";
import { dressChangedToken, dressNewToken } from "../documents/pictures.ts";
import type { Listeners } from "./listeners.ts";

export const sceneHooks: Listeners = {
  preCreateScene: [admitNew],
  createScene: [migrateIfDue],
  preUpdateScene: [admitChange],
  updateScene: [migrateImportedScene],
  preDeleteScene: [admitWorld],
  deleteScene: [redrawCards],
  canvasReady: [addEngagementLayer],

  preCreateToken: [admitNew, dressNewToken],
  preUpdateToken: [admitChange, dressChangedToken],
  updateToken: [revealCombatants, redrawForToken],
  preDeleteToken: [admitWorld],
  deleteToken: [redrawCards],
  refreshToken: [redrawEngagements],
  targetToken: [engageOnTargeting],
};
