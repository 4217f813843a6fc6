import { restoreCounts } from "../actions/gear/delivery.ts";
import { followEffects } from "../actions/health/conditions.ts";
import { admitTrait } from "../actions/pool/skill-tree.ts";
import { onAcquiring } from "../actions/skills/acquire.ts";
import { followGroupPack, listNewItem } from "../actions/tables/copies.ts";
import { redrawForItem } from "../apps/encounter/redraws.ts";
import { admitChange, admitConverted, admitNew, admitWorld } from "../documents/format-guard.ts";
import type { Listeners } from "./listeners.ts";

export const itemHooks: Listeners = {
  preCreateItem: [admitNew, onAcquiring, (item) => admitTrait(item, null), listNewItem],
  createItem: [(item, _options, userId) => followEffects(item, userId), redrawForItem],
  preUpdateItem: [admitChange, admitConverted, (item, changes) => admitTrait(item, changes)],
  updateItem: [restoreCounts, (item, _changes, _options, userId) => followEffects(item, userId), redrawForItem],
  preDeleteItem: [admitWorld],
  deleteItem: [(item, _options, userId) => followEffects(item, userId), redrawForItem],
  updateCompendium: [followGroupPack],
};
