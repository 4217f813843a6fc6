import { onDemand } from "../actions/on-demand.ts";
import { offerTool } from "../apps/base/toolbox.ts";
import { refreshCards, registerCard } from "../apps/chat/live-card.ts";
import { extendCharacterSheet } from "../apps/sheets/character-sheet.ts";
import { AwardData } from "../data/message/award.ts";
import { ProposalData } from "../data/message/proposal.ts";
import { registerModels } from "../data/models.ts";
import { registerStartingMoney } from "../settings/starting-money.ts";

export const actions = {
  ...onDemand(() => import("../actions/advancement/build-character.ts"), "buildCharacter", "makeNpc"),
  ...onDemand(() => import("../actions/advancement/level-up.ts"), "levelUp", "undoLevelUp", "skipLevels"),
  ...onDemand(
    () => import("../actions/advancement/experience.ts"),
    "awardExperience",
    "awardLevels",
    "setLevel",
    "setExperience",
  ),
  ...onDemand(() => import("../actions/advancement/attributes.ts"), "setAttribute", "varyAttributes", "payForDrugs"),
};

export function register(): void {
  registerStartingMoney();
  registerModels("ChatMessage", AwardData, ProposalData);
  registerCard("award", async () => (await import("../apps/advancement/cards.ts")).awardCard);
  registerCard("proposal", async () => (await import("../apps/advancement/cards.ts")).proposalCard);
  extendCharacterSheet(() => import("../apps/advancement/sections.ts"));
  Hooks.on("createActor", ({ uuid }) => refreshCards(uuid));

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
  tool("award", "fa-trophy", true, async () => (await import("../apps/advancement/award.ts")).openAward());
  tool("variation", "fa-dumbbell", false, async () =>
    (await import("../apps/advancement/variation.ts")).openVariation(),
  );
}
