import { SYSTEM_ID } from "../../foundry/system.ts";
import { postMessage } from "../../platform/chat.ts";
import { SCRATCH_FLAG } from "./leftovers.ts";
import { expectPresent, expectSame } from "./step.ts";

const { expandObject, getProperty, randomID } = foundry.utils;

export const OUTCOME_FLAG = `flags.${SYSTEM_ID}.selfCheckOutcome`;

/** Each kind of write that play asks of a player. Foundry may skip one without throwing, so each is read back. */
async function writeEach(actor: Actor.Implementation, gm: string): Promise<void> {
  await actor.modifyTokenAttribute("hp", 1, false, true);
  expectSame("system.hp.value", getProperty(actor.system, "hp.value"), 1);
  const [item] = await actor.createEmbeddedDocuments("Item", [{ name: actor.name, type: "gear" }]);
  expectPresent("createEmbeddedDocuments(Item)", item);
  await actor.toggleStatusEffect("helpless", { active: true });
  expectSame("statuses", actor.statuses.has("helpless"), true);

  const combatants = game.combats.contents.flatMap(({ combatants }) => combatants.contents);
  const combatant = expectPresent(
    "combatant",
    combatants.find(({ actorId }) => actorId === actor.id),
  );
  await combatant.update({ flags: { saga: { escaped: true } } });
  expectSame("combatant.flags", combatant.declared.escaped, true);

  const _id = randomID();
  await postMessage({ _id, content: actor.name, ...expandObject({ [SCRATCH_FLAG]: gm }) }, "self");
  expectPresent("ChatMessage.create()", game.messages.get(_id));

  const key = `selfCheck.${_id}` as never;
  await game.user.setFlag(SYSTEM_ID, key, 1 as never);
  await game.user.unsetFlag(SYSTEM_ID, key);
  expectSame("unsetFlag()", game.user.getFlag(SYSTEM_ID, key), undefined);
  await game.user.unsetFlag(SYSTEM_ID, "selfCheck" as never);
}

/** Runs on the player's client, and leaves its outcome on the actor for the GM's. */
export async function writeAsPlayer(actor: Actor.Implementation, gm: string): Promise<void> {
  const outcome = await writeEach(actor, gm).then(() => "ok", String);
  await actor.update(expandObject({ [OUTCOME_FLAG]: outcome }));
}
