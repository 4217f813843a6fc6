import { answerNewCard, answerSecondaries, answerWaitingCards } from "../actions/assault/unasked.ts";
import { noteOwnUpdate, showConditionsAfter } from "../actions/health/conditions.ts";
import { awaitTreatments } from "../queries/health/treatment.ts";
import { indexCard } from "../queries/record.ts";
import { offerTool } from "../apps/base/tools.ts";
import { registerCard } from "../apps/chat/live-card.ts";
import { assaultLink } from "../apps/assault/link.ts";
import { registerStatusEffects } from "../apps/health/status-effects.ts";
import { AssaultData } from "../data/message/assault.ts";
import { awaitAssaults, threatensUser } from "../queries/assault/threats.ts";
import { registerModels } from "../data/models.ts";
import { SagaActor } from "../documents/actor.ts";
import { attempt } from "../foundry/text.ts";
import { offerTerms, sendAssault, sendFall } from "../actions/assault/assault.ts";
import { answer, undoAnswer } from "../actions/assault/answer.ts";
import { bindCut, changePoints, classifyWound, rouse, setBone } from "../actions/health/health.ts";
import { LauncherWindow } from "../apps/assault/windows.ts";
import { assaultCard } from "../apps/assault/card.ts";
import { cancelCard, restoreOverwritten } from "../actions/record.ts";

export const actions = {
  sendAssault,
  sendFall,
  offerTerms,
  answer,
  undoAnswer,
  changePoints,
  bindCut,
  setBone,
  classifyWound,
  rouse,
};

export function register(): void {
  CONFIG.TextEditor.enrichers.push(assaultLink);
  SagaActor.onPointsTyped = (actor, points, change) => attempt(() => changePoints(actor, points, change));
  registerModels("ChatMessage", AssaultData);
  registerCard("assault", assaultCard, threatensUser);
  registerStatusEffects();
  awaitAssaults();
  awaitTreatments();
  offerTool({
    id: "assault",
    icon: "fa-solid fa-burst",
    label: "SAGA.Assault.title",
    game: "rulesOfPlay",
    gmOnly: true,
    open: () => new LauncherWindow().render({ force: true }),
  });

  // Before anything else asks which cards are waiting.
  Hooks.on("createChatMessage", indexCard);
  Hooks.on("createChatMessage", answerNewCard);
  Hooks.on("deleteChatMessage", cancelCard);
  Hooks.on("preUpdateActor", noteOwnUpdate);
  Hooks.on("updateActor", restoreOverwritten);
  Hooks.on("updateActor", answerSecondaries);
  Hooks.on("updateActor", showConditionsAfter);
  Hooks.once("ready", answerWaitingCards);
}
