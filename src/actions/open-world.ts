import { currentFormat } from "../data/format.ts";
import { refuse } from "../documents/format-guard.ts";
import { worldFormat } from "../settings/world-format.ts";
import { migrateWorld } from "./migration/migrate.ts";
import { deleteLeftovers } from "./self-check/leftovers.ts";

/** Also for each new scene, since one from an old compendium brings its tokens' deltas as they were stored. */
export function migrateIfDue(): void {
  if (game.ready && game.users.activeGM?.isSelf && worldFormat() <= currentFormat()) void migrateWorld();
}

/** Import Data replaces a scene's tokens through an update. */
export function migrateImportedScene(_scene: Scene.Implementation, changed: object): void {
  if ("tokens" in changed) migrateIfDue();
}

export async function openWorld(): Promise<void> {
  if (worldFormat() > currentFormat()) return void refuse("newerWorld", worldFormat(), true);
  migrateIfDue();
  if (game.user.isGM) await deleteLeftovers();
}
