import { tendAreas } from "../actions/areas/lasting.ts";
import { answerWhatFollows } from "../actions/assault/unasked.ts";
import { noteOwnUpdate, showConditionsAfter } from "../actions/health/conditions.ts";
import { endCalledOff } from "../actions/magic/landing.ts";
import { followMount, forgetLostMounts } from "../actions/mounts/mounts.ts";
import { announceNewcomer, foundParty } from "../actions/party/party.ts";
import { removeBars } from "../actions/pool/build.ts";
import { noticeImport, restoreOverwritten } from "../actions/record.ts";
import { joinSelfCheck } from "../actions/self-check/invitation.ts";
import { listNewActorsItems, listNewCreature } from "../actions/tables/copies.ts";
import { followAccount, standInLater } from "../actions/trade/deals.ts";
import { neutralise } from "../actions/trade/holders.ts";
import { refreshProposals } from "../apps/advancement/cards.ts";
import { redrawCards, redrawForActor } from "../apps/encounter/redraws.ts";
import { redrawRiders } from "../apps/mounts/redraws.ts";
import { redrawParties } from "../apps/party/sheet.ts";
import { announceDeals } from "../apps/trade/offers.ts";
import { admitChange, admitConverted, admitNew, admitWorld } from "../documents/format-guard.ts";
import { closeEarlierCards, dropAccount, sealReturned } from "../documents/returning.ts";
import { noteCreated } from "../platform/create-once.ts";
import type { Listeners } from "./listeners.ts";

export const actorHooks: Listeners = {
  preCreateActor: [
    admitNew,
    closeEarlierCards,
    dropAccount,
    sealReturned,
    removeBars,
    listNewActorsItems,
    listNewCreature,
    foundParty,
    neutralise,
  ],
  createActor: [noteCreated, refreshProposals, redrawParties, announceNewcomer],
  preUpdateActor: [admitChange, admitConverted, noteOwnUpdate],
  updateActor: [
    noticeImport,
    restoreOverwritten,
    answerWhatFollows,
    showConditionsAfter,
    redrawForActor,
    (actor, changed, _options, userId) => joinSelfCheck(actor, changed, userId),
    followMount,
    redrawRiders,
    redrawParties,
    (actor, changed) => void ("ownership" in changed && announceNewcomer(actor)),
    // An effect may land, or come back through an undo, after its spell was ended.
    (actor, _changes, _options, userId) => void (userId === game.userId && endCalledOff(actor)),
    announceDeals,
    followAccount,
  ],
  preDeleteActor: [admitWorld],
  deleteActor: [restoreOverwritten, standInLater, redrawCards, forgetLostMounts, redrawParties, tendAreas],
};
