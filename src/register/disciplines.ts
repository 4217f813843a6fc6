import { onAcquiring } from "../actions/skills/acquire.ts";
import { keepingAim, onDemand } from "../actions/on-demand.ts";
import { offerTool } from "../apps/base/toolbox.ts";
import { refreshCards, registerCard } from "../apps/chat/live-card.ts";
import { registerSheet } from "../apps/sheets/base/register.ts";
import { extendCharacterSheet } from "../apps/sheets/character-sheet.ts";
import { extendCreatureSheet } from "../apps/sheets/creature-sheet.ts";
import { offerOnHotbar } from "../apps/sheets/hotbar.ts";
import { DisciplineSheet, SpellSheet } from "../apps/skills/item-sheets.ts";
import { CLOCK, isAssault, isSkillRoll, SkillRequestData, SkillRollData } from "../data/message/skill.ts";
import { registerModels } from "../data/models.ts";
import { defaultIconFor } from "../documents/defaults.ts";
import { actorAt } from "../foundry/actors.ts";
import { attempt } from "../foundry/text.ts";

const { receiveTreatment } = onDemand(() => import("../actions/health/treatment.ts"), "receiveTreatment");

const owns = (uuid?: string | null): boolean => !!uuid && !!actorAt(uuid)?.isOwner;

export const actions = {
  ...onDemand(() => import("../actions/skills/disciplines.ts"), "grantDiscipline", "splitOff"),
  ...onDemand(() => import("../actions/skills/skills.ts"), "rollSkill", "requestRoll"),
  ...onDemand(
    () => import("../actions/magic/spells.ts"),
    "learnSpell",
    "prepareSpell",
    "prepareSpentSlots",
    "castSpell",
    "endSpell",
  ),
  useSkill: (actorUuid: string, key: string) =>
    attempt(async () => (await import("../apps/skills/skill-dialog.ts")).useSkillOf(actorUuid, key)),
};

/** A roll or a fall, made or deleted, changes the card that led to it. */
function refreshFollowed(message: ChatMessage.Implementation): void {
  if (isSkillRoll(message) && message.system.follows) refreshCards(message.system.follows);
  if (isAssault(message) && message.system.source) refreshCards(message.system.source);
}

export function register(): void {
  registerModels("ChatMessage", SkillRollData, SkillRequestData);
  registerCard(
    "skillRoll",
    async () => (await import("../apps/skills/skill-cards.ts")).skillCard,
    ({ system }) => system.consequence === "set" && owns(system.choice.patient),
  );
  registerCard(
    "skillRequest",
    async () => (await import("../apps/skills/skill-cards.ts")).requestCard,
    ({ system }) => system.asked.some(({ actor }) => owns(actor)),
  );
  registerSheet("Item", DisciplineSheet, "discipline");
  registerSheet("Item", SpellSheet, "spell");
  defaultIconFor("discipline", "systems/saga/icons/skills.svg");
  defaultIconFor("spell", "systems/saga/icons/spell-book.svg");

  extendCharacterSheet(() => import("../apps/skills/disciplines-tab.ts"));
  extendCharacterSheet(() => import("../apps/magic/magic-tab.ts"));
  extendCreatureSheet(() => import("../apps/skills/disciplines-tab.ts"), "discipline");
  extendCreatureSheet(() => import("../apps/magic/magic-tab.ts"), "spell");

  offerOnHotbar("discipline", async (...use) => (await import("../apps/skills/skill-dialog.ts")).useDiscipline(...use));
  offerOnHotbar("spell", async (actor, spell) =>
    (await keepingAim(import("../apps/magic/use-spell.ts"))).useSpell(actor, spell),
  );
  offerTool({
    id: "skillRequest",
    icon: "fa-solid fa-bullhorn",
    label: "SAGA.Skill.requestTitle",
    game: "rulesOfPlay",
    gmOnly: true,
    open: async () => (await import("../apps/skills/request-dialog.ts")).openRequest(),
  });

  Hooks.on("preCreateItem", onAcquiring);
  Hooks.on("updateWorldTime", () => refreshCards(CLOCK));
  Hooks.on("deleteChatMessage", refreshFollowed);
  Hooks.on("createChatMessage", (message: ChatMessage.Implementation) => {
    refreshFollowed(message);
    if (isSkillRoll(message) && owns(message.system.choice.patient)) void attempt(() => receiveTreatment(message));
  });
}
