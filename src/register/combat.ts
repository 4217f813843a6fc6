import { keepingAim, onDemand } from "../actions/on-demand.ts";
import { actUnasked } from "../actions/assault/unasked.ts";
import { offerTool } from "../apps/base/toolbox.ts";
import { registerCard } from "../apps/chat/live-card.ts";
import { assaultLink } from "../apps/assault/link.ts";
import { followTheFight } from "../apps/encounter/redraws.ts";
import { registerStatusEffects } from "../apps/health/status-effects.ts";
import { SagaToken } from "../apps/encounter/token.ts";
import { SagaCombatTracker } from "../apps/encounter/tracker.ts";
import { AssaultData } from "../data/message/assault.ts";
import { threatensUser } from "../queries/assault/threats.ts";
import { registerModels } from "../data/models.ts";
import { SagaActor } from "../documents/actor.ts";
import { SagaCombat } from "../documents/combat.ts";
import { SagaCombatant } from "../documents/combatant.ts";
import { selectedTokens } from "../foundry/actors.ts";
import { attempt } from "../foundry/text.ts";

export const actions = {
  ...onDemand(() => import("../actions/attack/attack.ts"), "attack"),
  ...onDemand(() => keepingAim(import("../actions/attack/group-attack.ts")), "groupAttack"),
  ...onDemand(() => import("../apps/attack/open.ts"), "openAttack", "repeatAttack"),
  ...onDemand(() => import("../actions/encounter/engage.ts"), "declare"),
  ...onDemand(() => import("../actions/gear/equip.ts"), "equip"),
  ...onDemand(() => import("../actions/gear/upkeep.ts"), "sharpen", "recoverMissiles"),
  ...onDemand(() => import("../actions/assault/assault.ts"), "sendAssault", "sendFall", "offerTerms"),
  ...onDemand(() => import("../actions/assault/answer.ts"), "answer", "undoAnswer"),
  ...onDemand(
    () => import("../actions/health/health.ts"),
    "changePoints",
    "bindCut",
    "setBone",
    "classifyWound",
    "rouse",
  ),
  ...onDemand(() => import("../actions/time/time.ts"), "forecast", "passTime", "restNight"),
};

const TOOLS = {
  assault: [
    "fa-burst",
    "SAGA.Assault.title",
    async () => new (await import("../apps/assault/windows.ts")).LauncherWindow(),
  ],
  time: [
    "fa-hourglass-half",
    "SAGA.Time.title",
    async () => new (await import("../apps/time/windows.ts")).PassTimeWindow(),
  ],
  night: ["fa-moon", "SAGA.Time.nightTitle", async () => new (await import("../apps/time/windows.ts")).NightWindow()],
} as const;

function offerTools(): void {
  const tool = (id: string, icon: string, label: string, open: () => unknown): void =>
    offerTool({ id, icon: `fa-solid ${icon}`, label, open, game: "rulesOfPlay", gmOnly: true });
  for (const [id, [icon, label, create]] of Object.entries(TOOLS))
    tool(id, icon, label, async () => (await create()).render({ force: true }));
  tool("group", "fa-people-group", "SAGA.Attack.group", () =>
    actions.groupAttack(selectedTokens().map(({ actor }) => actor)),
  );
}

export function register(): void {
  CONFIG.Combat.documentClass = SagaCombat;
  CONFIG.Combatant.documentClass = SagaCombatant;
  CONFIG.Token.objectClass = SagaToken;
  CONFIG.ui.combat = SagaCombatTracker;
  CONFIG.TextEditor.enrichers.push(assaultLink);
  SagaActor.onPointsTyped = (actor, points, change) => attempt(() => actions.changePoints(actor, points, change));
  registerModels("ChatMessage", AssaultData);
  registerCard("assault", async () => (await import("../apps/assault/card.ts")).assaultCard, threatensUser);
  registerStatusEffects();
  followTheFight();
  actUnasked();
  offerTools();
}
