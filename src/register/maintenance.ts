import { onDemand } from "../actions/on-demand.ts";
import { SelfCheckMenu } from "../apps/self-check/menu.ts";
import { currentFormat, migrations } from "../data/format.ts";
import { guardFormat, refuse } from "../documents/format-guard.ts";
import { guardOldData } from "../documents/old-data-guard.ts";
import { SagaScene } from "../documents/scene.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { registerWorldFormat, worldFormat } from "../settings/world-format.ts";
import { migrateWorld } from "../actions/migration/migrate.ts";

export const actions = {
  migrateWorld,
  ...onDemand(() => import("../apps/self-check/run.ts"), "selfCheck"),
};

function migrateIfDue(): void {
  if (game.users.activeGM?.isSelf) void actions.migrateWorld();
}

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
  Hooks.once("ready", async () => {
    if (worldFormat() > currentFormat()) return void refuse("newerWorld", worldFormat(), true);
    migrateIfDue();
    // A scene from an old compendium brings its tokens' deltas as they were stored.
    Hooks.on("createScene", migrateIfDue);
    Hooks.on("updateScene", (_scene, changed) => void ("tokens" in changed && migrateIfDue()));
    if (game.user.isGM) await (await import("../actions/self-check/leftovers.ts")).deleteLeftovers();
  });
}
