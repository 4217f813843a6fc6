import { tendAreas } from "../actions/areas/lasting.ts";
import { restoreCounts } from "../actions/gear/delivery.ts";
import { followEffects } from "../actions/health/conditions.ts";
import { endCalledOffForOthers } from "../actions/magic/landing.ts";
import { admitTrait } from "../actions/pool/skill-tree.ts";
import { onAcquiring } from "../actions/skills/acquire.ts";
import { followGroupPack, listNewItem } from "../actions/tables/copies.ts";
import { markCount } from "../actions/trade/book.ts";
import { followBook } from "../actions/trade/deals.ts";
import { redrawForItem } from "../apps/encounter/redraws.ts";
import { redrawParties } from "../apps/party/sheet.ts";
import { admitChange, admitConverted, admitNew, admitWorld } from "../documents/format-guard.ts";
import type { Listeners } from "./listeners.ts";

export const itemHooks: Listeners = {
  preCreateItem: [admitNew, listNewItem, onAcquiring, (item) => admitTrait(item, null)],
  createItem: [
    (item, _options, userId) => followEffects(item, userId),
    redrawForItem,
    redrawParties,
    (item, _options, userId) => followBook(item.actor, userId),
  ],
  preUpdateItem: [admitChange, admitConverted, (item, changes) => admitTrait(item, changes), markCount],
  updateItem: [
    restoreCounts,
    (item, _changes, _options, userId) => followEffects(item, userId),
    redrawForItem,
    redrawParties,
    (_item, changes, _options, userId) => endCalledOffForOthers(changes, userId),
    (item, _changed, _options, userId) => followBook(item.actor, userId),
    ({ type }) => void (type === "discipline" && tendAreas()),
  ],
  preDeleteItem: [admitWorld],
  deleteItem: [
    (item, _options, userId) => followEffects(item, userId),
    redrawForItem,
    redrawParties,
    (item, _options, userId) => followBook(item.actor, userId),
    tendAreas,
  ],
  updateCompendium: [followGroupPack],
};
