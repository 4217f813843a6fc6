import {
  endCalledOff,
  endCalledOffForOthers,
  endLasting,
  followExpiry,
  receiveForOthers,
} from "../../actions/magic/landing.ts";
import { use } from "../../actions/magic/use.ts";
import { FORMAT_2 } from "../../actions/migration/format-2.ts";
import { redrawTimed } from "../../apps/magic/redraws.ts";
import { useItem } from "../../apps/magic/use-spell.ts";
import { offerOnHotbar } from "../../apps/sheets/hotbar.ts";
import { conversion } from "../../data/migration/spells.ts";
import { SagaActiveEffect } from "../../documents/active-effect.ts";
import type { Listeners } from "../listeners.ts";

function register(): void {
  FORMAT_2.conversions.push(conversion);
  CONFIG.ActiveEffect.documentClass = SagaActiveEffect;
  SagaActiveEffect.onEnded = endLasting;
  offerOnHotbar("gear", useItem);
  const { api } = game.system as unknown as { api: { actions: Record<string, unknown> } };
  Object.assign(api.actions, { use });
}

export const hooks: Listeners = {
  init: [register],
  createChatMessage: [receiveForOthers],
  updateItem: [(_item, changes, _options, userId) => endCalledOffForOthers(changes, userId)],
  // An effect may land, or come back through an undo, after its spell was ended.
  updateActor: [(actor, _changes, _options, userId) => void (userId === game.userId && endCalledOff(actor))],
  updateWorldTime: [redrawTimed],
  "saga.clockChanged": [redrawTimed, followExpiry],
};
