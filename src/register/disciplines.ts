import { onAcquiring } from "../actions/skills/acquire.ts";
import { offerTool } from "../apps/base/tools.ts";
import { registerCard } from "../apps/chat/live-card.ts";
import { registerSheet } from "../apps/sheets/base/register.ts";
import { offerOnHotbar } from "../apps/sheets/hotbar.ts";
import { DisciplineSheet } from "../apps/skills/discipline-sheet.ts";
import { SpellSheet } from "../apps/magic/spell-sheet.ts";
import { SkillRequestData, SkillRollData } from "../data/message/skill.ts";
import { registerModels } from "../data/models.ts";
import { defaultIconFor } from "../documents/defaults.ts";
import { actorAt } from "../foundry/actors.ts";
import { attempt } from "../foundry/text.ts";
import { grantDiscipline, splitOff } from "../actions/skills/disciplines.ts";
import { onSkillRolled, requestRoll, rollSkill } from "../actions/skills/skills.ts";
import { castSpell, endSpell, learnSpell, prepareSpell, prepareSpentSlots } from "../actions/magic/spells.ts";
import { useDiscipline, useSkillOf } from "../apps/skills/skill-dialog.ts";
import { refreshWaits, requestCard, skillCard } from "../apps/skills/skill-cards.ts";
import { useSpell } from "../apps/magic/use-spell.ts";
import { openRequest } from "../apps/skills/request-dialog.ts";

const owns = (uuid?: string | null): boolean => !!uuid && !!actorAt(uuid)?.isOwner;

export const actions = {
  grantDiscipline,
  splitOff,
  rollSkill,
  requestRoll,
  learnSpell,
  prepareSpell,
  prepareSpentSlots,
  castSpell,
  endSpell,
  useSkill: (actorUuid: string, key: string) => attempt(() => useSkillOf(actorUuid, key)),
};

export function register(): void {
  registerModels("ChatMessage", SkillRollData, SkillRequestData);
  registerCard("skillRoll", skillCard, ({ system }) => system.consequence === "set" && owns(system.choice.patient));
  registerCard("skillRequest", requestCard, ({ system }) => system.asked.some(({ actor }) => owns(actor)));
  registerSheet("Item", DisciplineSheet, "discipline");
  registerSheet("Item", SpellSheet, "spell");
  defaultIconFor("discipline", "systems/saga/icons/skills.svg");
  defaultIconFor("spell", "systems/saga/icons/spell-book.svg");

  offerOnHotbar("discipline", useDiscipline);
  offerOnHotbar("spell", useSpell);
  offerTool({
    id: "skillRequest",
    icon: "fa-solid fa-bullhorn",
    label: "SAGA.Skill.requestTitle",
    game: "rulesOfPlay",
    gmOnly: true,
    open: openRequest,
  });

  Hooks.on("preCreateItem", onAcquiring);
  Hooks.on("updateWorldTime", refreshWaits);
  Hooks.on("createChatMessage", onSkillRolled);
}
