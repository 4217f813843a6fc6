import { t } from "../../foundry/text.ts";
import { INVITED_FLAG } from "./invitation.ts";
import { OUTCOME_FLAG } from "./player-writes.ts";
import type { Scratch } from "./scratch.ts";
import { expectSame, expectSoon, type Step } from "./step.ts";

const { expandObject, getProperty } = foundry.utils;

async function checkPlayer(scratch: Scratch, player: User.Stored): Promise<void> {
  const actor = await scratch.actor("creature");
  const combat = await scratch.combat([await scratch.token(actor, { actorLink: true, hidden: true })]);
  const mayWrite = [
    actor.canUserModify(player, "update"),
    combat.canUserModify(player, "update", { flags: { saga: {} } }),
  ];
  expectSame("canUserModify(): [another's actor, combat.flags]", mayWrite, [false, false]);
  const ownership = { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  try {
    await actor.update({ ownership, ...expandObject({ [INVITED_FLAG]: player.id }) });
    await expectSoon(OUTCOME_FLAG, () => !!getProperty(actor, OUTCOME_FLAG));
    expectSame(OUTCOME_FLAG, getProperty(actor, OUTCOME_FLAG), "ok");
  } finally {
    await combat.delete();
    await actor.delete();
  }
}

export function playerSteps(): Step[] {
  const player = game.users.find(({ active, isGM }) => active && !isGM);
  return player ? [{ name: t("SAGA.SelfCheck.step.player"), run: (scratch) => checkPlayer(scratch, player) }] : [];
}
