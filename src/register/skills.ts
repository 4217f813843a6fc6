import { onAcquiring } from "../actions/acquire.ts";
import { receiveTreatment } from "../actions/treatment.ts";
import { offerTool } from "../apps/base/toolbox.ts";
import { refreshCards, registerCard } from "../apps/chat/live-card.ts";
import { registerSheet } from "../apps/sheets/base/register.ts";
import { extendCharacterSheet } from "../apps/sheets/character-sheet.ts";
import { extendCreatureSheet } from "../apps/sheets/creature-sheet.ts";
import { offerOnHotbar } from "../apps/sheets/hotbar.ts";
import { DisciplineSheet, SpellSheet } from "../apps/skills/item-sheets.ts";
import { CLOCK, requestCard, skillCard } from "../apps/skills/skill-cards.ts";
import { isAssault, isSkillRoll, SkillRequestData, SkillRollData } from "../data/message/skill.ts";
import { registerModels } from "../data/models.ts";
import { defaultIconFor } from "../documents/defaults.ts";
import { attempt } from "../platform/text.ts";

const disciplines = () => import("../actions/disciplines.ts");
const skills = () => import("../actions/skills.ts");
const spells = () => import("../actions/spells.ts");

/** Actions that load when they are first called. */
function lazily<Module, Name extends keyof Module>(load: () => Promise<Module>, ...names: Name[]): Pick<Module, Name> {
  const call =
    (name: Name) =>
    async (...args: unknown[]) =>
      ((await load())[name] as (...args: unknown[]) => unknown)(...args);
  return Object.fromEntries(names.map((name) => [name, call(name)])) as Pick<Module, Name>;
}

export const actions = {
  ...lazily(disciplines, "grantDiscipline", "splitOff"),
  ...lazily(skills, "rollSkill", "requestRoll"),
  ...lazily(spells, "learnSpell", "prepareSpell", "prepareSpentSlots", "castSpell", "endSpell"),
};

/** A roll or a fall, made or deleted, changes the card that led to it. */
function refreshFollowed(message: ChatMessage.Implementation): void {
  if (isSkillRoll(message) && message.system.follows) refreshCards(message.system.follows);
  if (isAssault(message) && message.system.source) refreshCards(message.system.source);
}

export function register(): void {
  registerModels("ChatMessage", SkillRollData, SkillRequestData);
  registerCard("skillRoll", skillCard);
  registerCard("skillRequest", requestCard);
  registerSheet("Item", DisciplineSheet, "discipline");
  registerSheet("Item", SpellSheet, "spell");
  defaultIconFor("discipline", "systems/saga/icons/skills.svg");
  defaultIconFor("spell", "systems/saga/icons/spell-book.svg");

  const disciplinesTab = () => import("../apps/skills/disciplines-tab.ts");
  const magicTab = () => import("../apps/magic/magic-tab.ts");
  extendCharacterSheet(disciplinesTab);
  extendCharacterSheet(magicTab);
  extendCreatureSheet(disciplinesTab, "discipline");
  extendCreatureSheet(magicTab, "spell");

  offerOnHotbar("discipline", async (...use) => (await import("../apps/skills/skill-dialog.ts")).useDiscipline(...use));
  offerOnHotbar("spell", async (actor, spell) => (await import("../apps/magic/use-spell.ts")).useSpell(actor, spell));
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
    if (isSkillRoll(message)) void attempt(() => receiveTreatment(message));
  });
}
