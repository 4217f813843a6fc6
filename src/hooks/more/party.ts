import "../../../styles/_party.scss";
import { followExpiry } from "../../actions/magic/landing.ts";
import { foundParty } from "../../actions/party/party.ts";
import { callVote, castVote, enterBallots } from "../../actions/party/votes.ts";
import { offerTools } from "../../apps/base/tools.ts";
import { refreshCards, registerCard } from "../../apps/chat/live-card.ts";
import { PartySheet, redrawParties } from "../../apps/party/sheet.ts";
import { openVote, voteCard, VOTES } from "../../apps/party/vote.ts";
import { registerSheet } from "../../apps/sheets/base/register.ts";
import { PartyData } from "../../data/actor/party.ts";
import { VoteData } from "../../data/message/vote.ts";
import { registerModels } from "../../data/models.ts";
import { registerPartyChoice } from "../../settings/party.ts";
import type { Listeners } from "../listeners.ts";

function register(): void {
  registerPartyChoice(redrawParties);
  registerModels("Actor", PartyData);
  registerModels("ChatMessage", VoteData);
  Object.assign(CONFIG.Actor.trackableAttributes, { party: { bar: [], value: [] } });
  registerSheet("Actor", PartySheet, "party");
  registerCard("vote", voteCard);
  offerTools({ game: "both" }, [["vote", "fa-check-to-slot", "SAGA.Vote.title", openVote]]);
  Object.assign(foundry.utils.getProperty(game.system, "api.actions") as object, { callVote, castVote });
}

export const hooks: Listeners = {
  init: [register],
  ready: [enterBallots],
  updateUser: [enterBallots, () => refreshCards(VOTES)],
  preCreateActor: [foundParty],
  createActor: [redrawParties],
  updateActor: [redrawParties],
  deleteActor: [redrawParties],
  createItem: [redrawParties],
  updateItem: [redrawParties],
  deleteItem: [redrawParties],
  createActiveEffect: [redrawParties],
  updateActiveEffect: [redrawParties],
  deleteActiveEffect: [redrawParties],
  // An undo takes `now()` back only once Foundry's clock has followed ours.
  updateWorldTime: [redrawParties, (_worldTime, seconds) => void (seconds < 0 && followExpiry())],
};
