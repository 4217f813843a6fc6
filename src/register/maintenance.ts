import { onDemand } from "../actions/on-demand.ts";
import { joinSelfCheck } from "../actions/self-check/invitation.ts";
import { migrateIfDue, migrateImportedScene, openWorld } from "../actions/open-world.ts";
import { SelfCheckMenu } from "../apps/self-check/menu.ts";
import { migrations } from "../data/format.ts";
import { guardFormat } from "../documents/format-guard.ts";
import { guardOldData } from "../documents/old-data-guard.ts";
import { SagaScene } from "../documents/scene.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { registerWorldFormat } from "../settings/world-format.ts";
import { migrateWorld } from "../actions/migration/migrate.ts";

export const actions = {
  migrateWorld,
  ...onDemand(() => import("../actions/self-check/run.ts"), "selfCheck"),
};

export function register(): void {
  Object.assign(CONFIG, { SAGA: { migrations } });
  registerWorldFormat();
  CONFIG.Scene.documentClass = SagaScene;
  guardFormat();
  guardOldData();
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "SAGA.SelfCheck.title",
    label: "SAGA.SelfCheck.open",
    hint: "SAGA.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckMenu,
    restricted: true,
  });
  Hooks.once("ready", openWorld);
  Hooks.on("createScene", migrateIfDue);
  Hooks.on("updateScene", migrateImportedScene);
  Hooks.on("updateActor", (actor, changed, _options, userId) => joinSelfCheck(actor, changed, userId));
}
