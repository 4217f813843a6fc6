import { onDemand } from "../actions/on-demand.ts";
import { offerTool } from "../apps/base/tools.ts";
import { registerCard } from "../apps/chat/live-card.ts";
import { AwardData } from "../data/message/award.ts";
import { ProposalData } from "../data/message/proposal.ts";
import { registerModels } from "../data/models.ts";
import { registerStartingMoney } from "../settings/starting-money.ts";
import { levelUp, skipLevels, undoLevelUp } from "../actions/advancement/level-up.ts";
import { awardExperience, awardLevels, setExperience, setLevel } from "../actions/advancement/experience.ts";
import { payForDrugs, setAttribute, varyAttributes } from "../actions/advancement/attributes.ts";
import { awardCard, proposalCard, refreshProposals } from "../apps/advancement/cards.ts";
import { openAward } from "../apps/advancement/award.ts";
import { openVariation } from "../apps/advancement/variation.ts";

export const actions = {
  ...onDemand(() => import("../actions/advancement/build-character.ts"), "buildCharacter", "makeNpc"),
  levelUp,
  undoLevelUp,
  skipLevels,
  awardExperience,
  awardLevels,
  setLevel,
  setExperience,
  setAttribute,
  varyAttributes,
  payForDrugs,
};

export function register(): void {
  registerStartingMoney();
  registerModels("ChatMessage", AwardData, ProposalData);
  registerCard("award", awardCard);
  registerCard("proposal", proposalCard);
  Hooks.on("createActor", refreshProposals);

  const tool = (id: string, icon: string, gmOnly: boolean, open: () => Promise<void>): void =>
    offerTool({
      id,
      icon: `fa-solid ${icon}`,
      label: `SAGA.Advancement.tool.${id}`,
      game: "rulesOfPlay",
      gmOnly,
      open,
    });
  tool("builder", "fa-user-plus", false, async () => (await import("../apps/advancement/builder.ts")).openBuilder());
  tool("npc", "fa-user-secret", true, async () => (await import("../apps/advancement/npc.ts")).openNpcMaker());
  tool("award", "fa-trophy", true, () => openAward());
  tool("variation", "fa-dumbbell", false, () => openVariation());
}
