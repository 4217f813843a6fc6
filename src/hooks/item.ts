import { followCalling } from "../actions/advancement/portrait.ts";
import { tendAreas } from "../actions/areas/lasting.ts";
import { noteThrownAway } from "../actions/goods/change.ts";
import { followEffects } from "../actions/health/conditions.ts";
import { endCalledOffForOthers } from "../actions/magic/landing.ts";
import { admitTrait } from "../actions/pool/skill-tree.ts";
import { onAcquiring } from "../actions/skills/acquire.ts";
import { followGroupPack, listNewItem } from "../actions/tables/copies.ts";
import { followAccount } from "../actions/trade/deals.ts";
import { redrawForItem } from "../apps/encounter/redraws.ts";
import { redrawParties } from "../apps/party/sheet.ts";
import { admitChange, admitConverted, admitNew, admitWorld } from "../documents/format-guard.ts";
import type { Listeners } from "./listeners.ts";

export const itemHooks: Listeners = {
  preCreateItem: [admitNew, listNewItem, onAcquiring, (item) => admitTrait(item, null)],
  createItem: [
    (item, _options, userId) => followCalling(item, userId),
    (item, _options, userId) => followEffects(item, userId),
    redrawForItem,
    redrawParties,
    (item) => followAccount(item.actor),
  ],
  preUpdateItem: [admitChange, admitConverted, (item, changes) => admitTrait(item, changes)],
  updateItem: [
    (item, _changes, _options, userId) => followCalling(item, userId),
    (item, _changes, _options, userId) => followEffects(item, userId),
    redrawForItem,
    redrawParties,
    (_item, changes, _options, userId) => endCalledOffForOthers(changes, userId),
    (item) => followAccount(item.actor),
    ({ type }) => void (type === "discipline" && tendAreas()),
  ],
  preDeleteItem: [admitWorld],
  deleteItem: [
    noteThrownAway,
    (item, _options, userId) => followEffects(item, userId),
    redrawForItem,
    redrawParties,
    (item) => followAccount(item.actor),
    tendAreas,
  ],
  updateCompendium: [followGroupPack],
};
