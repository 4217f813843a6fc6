import { revisingCharacter } from "../../actions/advancement/character.ts";
import { awarding, undoingAward } from "../../actions/advancement/experience.ts";
import { sendingProposal } from "../../actions/advancement/proposals.ts";
import { owedByAttacks } from "../../actions/attack/finish-attack.ts";
import { endingEncounter } from "../../actions/encounter/end.ts";
import { impliedIntents, intents } from "../../actions/intents.ts";
import { describingSpell } from "../../actions/magic/describe.ts";
import { owedByMagic } from "../../actions/magic/landing.ts";
import { owedByOrphanedSpells } from "../../actions/magic/orphans.ts";
import { owedByTakingBack } from "../../actions/magic/take-back.ts";
import { usingItem } from "../../actions/magic/use.ts";
import { announcingBattleStep, undoingBattleStep } from "../../actions/mass/battle-intents.ts";
import { fetchingMount, owedToRiders } from "../../actions/mounts/mounts.ts";
import { owedPoolHits } from "../../actions/pool/attack.ts";
import { announcingHarm } from "../../actions/pool/consciousness.ts";
import { owedByPoolAttacks } from "../../actions/pool/finish-attack.ts";
import { rollingDodge } from "../../actions/pool/rolling-dodge.ts";
import { fallingAfterRoll, rollingSkill } from "../../actions/skills/skills.ts";
import { placingTokens } from "../../actions/prep/placing.ts";
import { savingList } from "../../actions/tables/save-list.ts";
import { passingTime } from "../../actions/time/time.ts";
import { undoingTime } from "../../actions/time/undo.ts";
import { owedByDeals } from "../../actions/trade/deals.ts";

/** Whoever joins must be able to finish any action that was cut off, even one of a tool that loads on first use. */
export function registerIntents(): void {
  intents.push(
    announcingBattleStep,
    announcingHarm,
    awarding,
    endingEncounter,
    fallingAfterRoll,
    fetchingMount,
    passingTime,
    placingTokens,
    revisingCharacter,
    rollingDodge,
    rollingSkill,
    savingList,
    sendingProposal,
    undoingAward,
    undoingBattleStep,
    undoingTime,
    usingItem,
    describingSpell,
  );
  impliedIntents.push(
    owedByAttacks,
    owedPoolHits,
    owedByPoolAttacks,
    owedByOrphanedSpells,
    owedByMagic,
    owedByTakingBack,
    owedToRiders,
    owedByDeals,
  );
}
