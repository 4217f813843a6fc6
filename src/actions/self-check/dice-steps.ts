import type { Addressed, Scratch } from "./scratch.ts";
import { DamageRoll } from "../../dice/damage-roll.ts";
import { facesRolled } from "../../dice/faces-rolled.ts";
import { PoolRoll } from "../../dice/pool-roll.ts";
import { rolledUnasked, SagaRoll } from "../../dice/saga-roll.ts";
import { chosenMessageMode, type MessageMode, postMessage } from "../../platform/chat.ts";
import { LOWEST_SUCCESS } from "../../rules/dice/notation.ts";
import { expectPresent, expectSame, type Step, steps } from "./step.ts";

type AnyRoll = foundry.dice.Roll.Any;

/** `Roll.create` is what the chat box calls. */
const typed = (formula: string): Promise<AnyRoll> => rolledUnasked(Roll.create(formula) as SagaRoll);

async function checkMultiplied(): Promise<void> {
  const roll = await typed("4D10+2");
  const [face = 0, ...others] = facesRolled(roll);
  expectSame("4D10+2 dice", 1 + others.length, 1);
  expectSame("4D10+2 total", roll.total, 4 * face + 2);
  expectSame("4D10+2 render()", (await roll.render()).includes("4D10+2"), true);
  expectSame("4d10 dice", facesRolled(await typed("4d10")).length, 4);
}

async function checkPool(): Promise<void> {
  const roll = await typed("20@6+20@3");
  const faces = facesRolled(roll);
  expectSame("20@6+20@3 dice", faces.length, 40);
  const successes = faces.filter((face, index) => face >= LOWEST_SUCCESS[index < 20 ? 6 : 3]);
  expectSame("20@6+20@3 total", roll.total, successes.length);
}

async function posted(scratch: Scratch, rolls: AnyRoll[], mode?: MessageMode): Promise<Addressed> {
  scratch.lastPosted = undefined;
  expectPresent("ChatMessage.create()", await postMessage({ speaker: { alias: scratch.name }, rolls }, mode));
  return expectPresent<Addressed | undefined>("preCreateChatMessage", scratch.lastPosted);
}

/** Foundry finds a saved roll's class by its name, which a minifier could have changed. */
async function checkRevival(scratch: Scratch): Promise<void> {
  const rolls = [new SagaRoll("2D6"), DamageRoll.forPower(30), new PoolRoll("3@6+1@3")];
  for (const roll of rolls) await rolledUnasked(roll);
  const message = new ChatMessage.implementation(JSON.parse((await posted(scratch, rolls)).json));
  const outline = (roll: AnyRoll): unknown => [roll.constructor.name, roll.total, facesRolled(roll), roll.options];
  expectSame("message.rolls", message.rolls.map(outline), rolls.map(outline));
  const revived = rolls.map((roll) => Roll.fromJSON(JSON.stringify(roll)));
  expectSame("Roll.fromJSON()", revived.map(outline), rolls.map(outline));
}

async function checkModes(scratch: Scratch): Promise<void> {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const audiences = { public: [], gm: gms, blind: gms, self: [game.user.id] };
  for (const mode of ["public", "gm", "blind", "self", undefined] as const) {
    const { whisper, blind } = await posted(scratch, [await typed("1d20")], mode);
    const meant = mode ?? chosenMessageMode();
    expectSame(`${meant}: whisper`, whisper.toSorted(), audiences[meant].toSorted());
    expectSame(`${meant}: blind`, blind, meant === "blind");
  }
}

/** The record orders cards by the server's clock, and an action that is taken up again posts its card by id. */
async function checkPosting(scratch: Scratch): Promise<void> {
  const post = async (_id: string): Promise<ChatMessage.Stored> =>
    expectPresent("ChatMessage.create()", await postMessage({ _id, content: scratch.name }));
  const ids = [foundry.utils.randomID(), foundry.utils.randomID()] as const;
  const [first, second] = [await post(ids[0]), await post(ids[1])];
  expectSame("keepId", [first.id, second.id], ids);
  const [earlier, later] = [first._stats.createdTime, second._stats.createdTime];
  expectSame("_stats.createdTime", !!earlier && !!later && earlier <= later, true);
  const author = game.users.find(({ isSelf }) => !isSelf)?.id ?? game.user.id;
  const inAnothersName = new ChatMessage.implementation({ author, content: scratch.name });
  expectSame(
    "canUserModify(create): author",
    inAnothersName.canUserModify(game.user, "create", inAnothersName.toObject()),
    true,
  );
  const deleted: unknown[] = [];
  const hook = Hooks.on("deleteChatMessage", ({ id }) => void deleted.push(id));
  await ChatMessage.implementation.deleteDocuments([...ids]).finally(() => Hooks.off("deleteChatMessage", hook));
  expectSame("deleteChatMessage", deleted, ids);
}

export function diceSteps(): Step[] {
  return steps({
    multiplied: checkMultiplied,
    pool: checkPool,
    revival: checkRevival,
    modes: checkModes,
    posting: checkPosting,
  });
}
