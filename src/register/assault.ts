import { actUnasked } from "../actions/assault/unasked.ts";
import { offerTool } from "../apps/base/tools.ts";
import { registerCard } from "../apps/chat/live-card.ts";
import { assaultLink } from "../apps/assault/link.ts";
import { registerStatusEffects } from "../apps/health/status-effects.ts";
import { AssaultData } from "../data/message/assault.ts";
import { threatensUser } from "../queries/assault/threats.ts";
import { registerModels } from "../data/models.ts";
import { SagaActor } from "../documents/actor.ts";
import { attempt } from "../foundry/text.ts";
import { offerTerms, sendAssault, sendFall } from "../actions/assault/assault.ts";
import { answer, undoAnswer } from "../actions/assault/answer.ts";
import { bindCut, changePoints, classifyWound, rouse, setBone } from "../actions/health/health.ts";
import { LauncherWindow } from "../apps/assault/windows.ts";
import { assaultCard } from "../apps/assault/card.ts";
import { restoreOverwritten } from "../actions/record.ts";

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
  actUnasked();
  offerTool({
    id: "assault",
    icon: "fa-solid fa-burst",
    label: "SAGA.Assault.title",
    game: "rulesOfPlay",
    gmOnly: true,
    open: () => new LauncherWindow().render({ force: true }),
  });
  Hooks.on("updateActor", (actor) => void restoreOverwritten(actor));
}
