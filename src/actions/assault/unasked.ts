import { assaultMessages, isAssault } from "../../data/message/assault.ts";
import { answeredMessage } from "../../data/record.ts";
import { attempt } from "../../foundry/text.ts";
import { awaitAssaults } from "../../queries/assault/threats.ts";
import { indexCard } from "../../queries/record.ts";
import { cancelCard } from "../record.ts";
import { showConditions } from "../health/conditions.ts";
import { answerByPolicy } from "./answer.ts";

function asActiveGM(action: () => Promise<unknown>): void {
  if (game.users.activeGM?.isSelf) void attempt(action);
}

function answerForCreatures(message?: ChatMessage.Implementation): void {
  if (isAssault(message)) asActiveGM(() => answerByPolicy(message));
}

/** The writes that nobody clicks for. Each is safe to run in two tabs at once. */
export function actUnasked(): void {
  awaitAssaults();
  Hooks.on("createChatMessage", indexCard);
  Hooks.on("deleteChatMessage", cancelCard);
  Hooks.on("createChatMessage", (message) => answerForCreatures(message));
  Hooks.once("ready", () => assaultMessages().forEach((message) => answerForCreatures(message)));
  // An answer may have let a secondary assault through.
  Hooks.on("updateActor", (_actor, changed) => answerForCreatures(answeredMessage(changed)));

  // Only the tab that sent an update hears `preUpdateActor`, which makes it the one to show the conditions.
  const sent = new Set<string>();
  Hooks.on("preUpdateActor", ({ uuid }, changed) => {
    if ("system" in changed) sent.add(uuid);
  });
  Hooks.on("updateActor", (actor, _changed, _options, userId) => {
    if (userId === game.user.id && sent.delete(actor.uuid)) void showConditions(actor);
  });
}
