import { showConditions } from "../actions/conditions.ts";
import { onDemand } from "../actions/on-demand.ts";
import { addToolboxButton, offerTool } from "../apps/base/toolbox.ts";
import { isCardShown, refreshCards, registerCard } from "../apps/chat/live-card.ts";
import { assaultLink } from "../apps/combat/assault-link.ts";
import { addEngagementLayer, drawEngagements } from "../apps/combat/engagement-lines.ts";
import { registerStatusEffects } from "../apps/combat/status-effects.ts";
import { SagaToken } from "../apps/combat/token.ts";
import { SagaCombatTracker } from "../apps/combat/tracker.ts";
import { AssaultData, assaultMessages, isAssault } from "../data/message/assault.ts";
import { threatensUser } from "../data/message/threats.ts";
import { registerModels } from "../data/models.ts";
import { SagaActor } from "../documents/actor.ts";
import { SagaCombat } from "../documents/combat.ts";
import { SagaCombatant } from "../documents/combatant.ts";
import { actorAt } from "../platform/actors.ts";
import { redrawMessage } from "../platform/chat.ts";
import { attempt } from "../platform/text.ts";

export const actions = {
  ...onDemand(() => import("../actions/attack.ts"), "attack"),
  ...onDemand(() => import("../actions/group-attack.ts"), "groupAttack"),
  ...onDemand(() => import("../apps/combat/open.ts"), "openAttack", "repeatAttack"),
  ...onDemand(() => import("../actions/engage.ts"), "declare"),
  ...onDemand(() => import("../actions/equip.ts"), "equip"),
  ...onDemand(() => import("../actions/upkeep.ts"), "sharpen", "recoverMissiles"),
  ...onDemand(() => import("../actions/assault.ts"), "sendAssault", "sendFall", "offerTerms"),
  ...onDemand(() => import("../actions/answer.ts"), "answer", "undoAnswer"),
  ...onDemand(() => import("../actions/health.ts"), "changePoints", "bindCut", "setBone", "classifyWound", "rouse"),
  ...onDemand(() => import("../actions/time.ts"), "forecast", "passTime", "restNight"),
};

const { answerByPolicy } = onDemand(() => import("../actions/answer.ts"), "answerByPolicy");
const { followClock } = onDemand(() => import("../actions/time.ts"), "followClock");
const { engageTarget } = onDemand(() => import("../actions/engage.ts"), "engageTarget");

const isActiveGM = (): boolean => game.users.activeGM?.id === game.user.id;

/** Cards, the tracker, sheets and the map all show what is derived from other documents, so nothing redraws them but us. */
function followTheFight(): void {
  const drawSoon = foundry.utils.debounce(drawEngagements, 20);
  const redraw = foundry.utils.debounce(() => {
    void ui.combat.render();
    drawEngagements();
  }, 20);
  const actorChanged = (actor: Actor.Implementation | null | undefined): void => {
    if (actor) refreshCards(actor.uuid);
    redraw();
  };
  const messageChanged = (message: ChatMessage.Implementation): void => {
    if (isAssault(message)) for (const { target } of message.system.blows) actorAt(target.actor)?.render();
    redraw();
  };

  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: Item.Implementation) => actorChanged(item.actor));
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: ActiveEffect.Implementation) =>
      actorChanged(parent?.documentName === "Item" ? parent.actor : parent),
    );
  }
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, messageChanged);
  for (const hook of ["updateActor", "createCombatant", "updateCombatant", "deleteCombatant", "deleteCombat"] as const)
    Hooks.on(hook, redraw);
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, () => refreshCards());
  Hooks.on(
    "updateToken",
    (token, changed) =>
      void (("hidden" in changed || "name" in changed || "disposition" in changed) && actorChanged(token.actor)),
  );
  Hooks.on("updateCombat", drawSoon);
  Hooks.on("refreshToken", drawSoon);
  Hooks.on("canvasReady", addEngagementLayer);
}

/** The writes that nobody clicks for. Each is safe to run in two tabs at once. */
function actUnasked(): void {
  const answerFor = (message: ChatMessage.Implementation): unknown =>
    isAssault(message) && attempt(() => answerByPolicy(message));
  Hooks.on("createChatMessage", (message) => void (isActiveGM() && answerFor(message)));
  Hooks.once("ready", () => void (isActiveGM() && assaultMessages().map(answerFor)));
  // An answer may have let a secondary assault through.
  Hooks.on("updateActor", (actor, changed) => {
    const record: unknown = foundry.utils.getProperty(changed, "system.record");
    const message = Array.isArray(record) ? game.messages.get(record.at(-1)?.message ?? "") : undefined;
    if (message && isActiveGM()) answerFor(message);
    // A secret roll that fails may bring a shock to a player who has not been shown its card.
    if (isAssault(message) && message.visible && !isCardShown(message.id ?? "")) void redrawMessage(message);
  });
  Hooks.on("updateWorldTime", (time, seconds) => void (isActiveGM() && attempt(() => followClock(time, seconds))));
  Hooks.on("targetToken", (user, _token, targeted) => void (targeted && user.isSelf && attempt(engageTarget)));

  // Only the tab that sent an update hears `preUpdateActor`, which makes it the one to show the conditions.
  const sent = new Set<string>();
  Hooks.on("preUpdateActor", ({ uuid }, changed) => void ("system" in changed && sent.add(uuid)));
  Hooks.on("updateActor", (actor, _changed, _options, userId) => {
    if (userId === game.user.id && sent.delete(actor.uuid)) void showConditions(actor);
  });
}

function offerTools(): void {
  const gmTool = { game: "rulesOfPlay", gmOnly: true } as const;
  const show = (window: { render(options: { force: true }): unknown }): unknown => window.render({ force: true });
  const assaults = (): Promise<typeof import("../apps/combat/assault-windows.ts")> =>
    import("../apps/combat/assault-windows.ts");
  const time = (): Promise<typeof import("../apps/combat/time-windows.ts")> => import("../apps/combat/time-windows.ts");
  offerTool({
    ...gmTool,
    id: "assault",
    icon: "fa-solid fa-burst",
    label: "SAGA.Assault.title",
    open: async () => show(new (await assaults()).LauncherWindow()),
  });
  offerTool({
    ...gmTool,
    id: "group",
    icon: "fa-solid fa-people-group",
    label: "SAGA.Attack.group",
    open: () => actions.groupAttack(),
  });
  offerTool({
    ...gmTool,
    id: "time",
    icon: "fa-solid fa-hourglass-half",
    label: "SAGA.Time.title",
    open: async () => show(new (await time()).PassTimeWindow()),
  });
  offerTool({
    ...gmTool,
    id: "night",
    icon: "fa-solid fa-moon",
    label: "SAGA.Time.nightTitle",
    open: async () => show(new (await time()).NightWindow()),
  });
  Hooks.on("renderActorDirectory", (_directory, element) => addToolboxButton(element));
  Hooks.on("renderItemDirectory", (_directory, element) => addToolboxButton(element));
}

export function register(): void {
  CONFIG.Combat.documentClass = SagaCombat;
  CONFIG.Combatant.documentClass = SagaCombatant;
  CONFIG.Token.objectClass = SagaToken;
  CONFIG.ui.combat = SagaCombatTracker;
  CONFIG.TextEditor.enrichers.push(assaultLink);
  SagaActor.onPointsTyped = (actor, points, change) => attempt(() => actions.changePoints(actor, points, change));
  registerModels("ChatMessage", AssaultData);
  registerCard("assault", async () => (await import("../apps/combat/assault-card.ts")).assaultCard, threatensUser);
  registerStatusEffects();
  followTheFight();
  actUnasked();
  offerTools();
}
