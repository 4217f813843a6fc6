import { type Character, isCharacter } from "../../data/actor/character.ts";
import type { Share } from "../../data/message/award.ts";
import { participantOf } from "../../data/message/participant.ts";
import { actorAt, mayInspect } from "../../foundry/actors.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { LiveCard } from "../chat/live-card.ts";
import { undoAward } from "../../actions/advancement/experience.ts";
import { openLevelUp } from "./level-up.ts";

function characterAt(uuid = ""): Character | null {
  const actor = actorAt(uuid);
  return isCharacter(actor) ? actor : null;
}

function stands({ actor, after }: Share): boolean {
  const stored = characterAt(actor)?.system._source;
  return !stored || (stored.level === after.level && stored.xp === after.xp);
}

function rowFor({ actor: uuid, xp, before, after }: Share): object[] {
  const actor = characterAt(uuid);
  if (!actor || !(actor.hasPlayerOwner || mayInspect(actor))) return [];
  const { chosenLevel, levelsToChoose, _source: now } = actor.system;
  const rose = after.level > before.level;
  return [
    {
      uuid,
      name: participantOf(actor).name,
      xp,
      level: rose ? after.level : 0,
      undone: (rose || xp > 0) && now.level <= before.level && now.xp <= before.xp,
      mayChoose: rose && actor.isOwner && levelsToChoose > 0 && chosenLevel < after.level,
    },
  ];
}

export const awardCard: LiveCard<ChatMessage.OfType<"award">> = {
  template: "advancement/award-card",
  watches: ({ system }) => system.shares.map(({ actor }) => actor),
  view: ({ system: { shares }, isContentVisible }) => ({
    rows: isContentVisible ? shares.flatMap(rowFor) : [],
    mayUndo: game.user.isGM && shares.every(stands),
  }),
  actions: {
    undo: ({ system }) => undoAward(system.shares),
    async levelUp(_, { dataset }) {
      const actor = characterAt(dataset.uuid);
      if (!actor) throw new Refusal("SAGA.Refusal.targetGone");
      await openLevelUp(actor);
    },
  },
};

export const proposalCard: LiveCard<ChatMessage.OfType<"proposal">> = {
  template: "advancement/proposal-card",
  watches: ({ system }) => [system.actorUuid],
  view: ({ system: { name, level, plan, actorUuid }, isContentVisible }) =>
    isContentVisible
      ? { name, level, isNew: Boolean(plan), done: (characterAt(actorUuid)?.system.chosenLevel ?? 0) >= level }
      : { hidden: true },
  actions: { open: async (message) => (await import("./proposal.ts")).openProposal(message) },
};
