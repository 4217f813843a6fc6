import { answerSecondaries } from "../actions/assault/unasked.ts";
import { forgetCounts } from "../actions/gear/delivery.ts";
import { noteOwnUpdate, showConditionsAfter } from "../actions/health/conditions.ts";
import { removeBars } from "../actions/pool/build.ts";
import { restoreOverwritten } from "../actions/record.ts";
import { joinSelfCheck } from "../actions/self-check/invitation.ts";
import { listNewActorsItems } from "../actions/tables/copies.ts";
import { refreshProposals } from "../apps/advancement/cards.ts";
import { redrawCards, redrawForActor } from "../apps/encounter/redraws.ts";
import { admitChange, admitConverted, admitNew, admitWorld } from "../documents/format-guard.ts";
import type { Listeners } from "./listeners.ts";

export const actorHooks: Listeners = {
  preCreateActor: [admitNew, removeBars, listNewActorsItems],
  createActor: [refreshProposals],
  preUpdateActor: [admitChange, admitConverted, noteOwnUpdate],
  updateActor: [
    restoreOverwritten,
    forgetCounts,
    answerSecondaries,
    showConditionsAfter,
    redrawForActor,
    (actor, changed, _options, userId) => joinSelfCheck(actor, changed, userId),
  ],
  preDeleteActor: [admitWorld],
  deleteActor: [redrawCards],
};
