import { tendAreas } from "../actions/areas/lasting.ts";
import { answerWaitingCards } from "../actions/assault/unasked.ts";
import { followExpiry } from "../actions/magic/landing.ts";
import { noteEdit } from "../actions/migration/late-write.ts";
import { openWorld } from "../actions/open-world.ts";
import { enterBallots, noteDecidedVotes } from "../actions/party/votes.ts";
import { readGroupLists } from "../actions/tables/copies.ts";
import { resumeForAbsent, resumeOnJoining } from "../actions/time/resume.ts";
import { followClock } from "../actions/time/time.ts";
import { refreshCards } from "../apps/chat/live-card.ts";
import { redrawCards } from "../apps/encounter/redraws.ts";
import { askForGame } from "../apps/games/offer.ts";
import { redrawTimed } from "../apps/magic/redraws.ts";
import { redrawParties } from "../apps/party/sheet.ts";
import { VOTES } from "../apps/party/vote.ts";
import { redrawPoolCharacters, redrawPoolPrompts } from "../apps/pool/redraws.ts";
import { refreshWaits } from "../apps/skills/skill-cards.ts";
import { redrawArmies, redrawWounds } from "../apps/time/redraws.ts";
import { PASSAGES } from "../apps/time/report-card.ts";
import { announceMissedDeals } from "../apps/trade/offers.ts";
import { welcomeNewcomer } from "../apps/welcome/first-launch.ts";
import { admitChange, admitNew, admitWorld } from "../documents/format-guard.ts";
import { noteCreated } from "../platform/create-once.ts";
import { useRoundLength } from "../settings/world.ts";
import type { Listeners } from "./listeners.ts";

/** Unfinished business can be written only to documents that are in this release's format. */
async function takeUpTheWorld(): Promise<void> {
  if (!(await openWorld())) return;
  await announceMissedDeals();
  await resumeOnJoining();
  answerWaitingCards();
}

const noteUpdate = (document: object, _changes: object, options: object): void => noteEdit(document, options);

export const worldHooks: Listeners = {
  setup: [useRoundLength],
  ready: [readGroupLists, takeUpTheWorld, askForGame, welcomeNewcomer, enterBallots, tendAreas],
  userConnected: [
    resumeForAbsent,
    answerWaitingCards,
    // Which buttons are offered depends on who else is there to press them.
    redrawPoolPrompts,
  ],
  updateWorldTime: [
    (_worldTime, seconds) => followClock(seconds),
    refreshWaits,
    redrawWounds,
    redrawPoolCharacters,
    redrawParties,
    // An undo takes `now()` back only once Foundry's clock has followed ours.
    (_worldTime, seconds) => void (seconds < 0 && followExpiry()),
    redrawTimed,
    tendAreas,
  ],
  "saga.clockChanged": [redrawWounds, () => refreshCards(PASSAGES), redrawTimed, followExpiry, tendAreas],
  "saga.rulesChanged": [redrawCards],
  "saga.battleChanged": [redrawArmies],

  createJournalEntry: [noteCreated],
  createItem: [noteEdit],
  deleteItem: [noteEdit],
  updateItem: [noteUpdate],
  updateActor: [noteUpdate],
  updateScene: [noteUpdate],
  updateToken: [noteUpdate],
  updateChatMessage: [noteUpdate],

  preCreateSetting: [admitNew],
  createSetting: [welcomeNewcomer],
  preUpdateSetting: [admitChange],
  updateSetting: [welcomeNewcomer],
  preDeleteSetting: [admitWorld],
  updateUser: [enterBallots, () => refreshCards(VOTES)],
  deleteUser: [noteDecidedVotes, () => refreshCards(VOTES)],
};
