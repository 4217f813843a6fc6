import { registerAdvancementCards } from "../apps/advancement/cards.ts";
import { offerTool } from "../apps/base/toolbox.ts";
import { refreshCards } from "../apps/chat/live-card.ts";
import { extendCharacterSheet } from "../apps/sheets/character-sheet.ts";
import { AwardData } from "../data/message/award.ts";
import { ProposalData } from "../data/message/proposal.ts";
import { registerModels } from "../data/models.ts";
import { registerStartingMoney } from "../platform/starting-money.ts";

type Action = (...args: never[]) => Promise<unknown>;

/** Actions that are loaded when a macro first calls one. */
function onDemand<Name extends string>(load: () => Promise<Record<NoInfer<Name>, Action>>, ...names: Name[]): object {
  return Object.fromEntries(names.map((name) => [name, async (...args: never[]) => (await load())[name](...args)]));
}

export const actions = {
  ...onDemand(() => import("../actions/build-character.ts"), "buildCharacter", "makeNpc"),
  ...onDemand(() => import("../actions/level-up.ts"), "levelUp", "undoLevelUp"),
  ...onDemand(() => import("../actions/experience.ts"), "awardExperience", "awardLevels", "setLevel", "setExperience"),
  ...onDemand(() => import("../actions/attributes.ts"), "setAttribute", "varyAttributes", "payForDrugs"),
};

export function register(): void {
  registerStartingMoney();
  registerModels("ChatMessage", AwardData, ProposalData);
  registerAdvancementCards();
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
