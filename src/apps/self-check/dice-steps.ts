import type { Addressed, Scratch } from "../../actions/self-check/scratch.ts";
import { DamageRoll } from "../../dice/damage-roll.ts";
import { facesRolled } from "../../dice/faces-rolled.ts";
import { PoolRoll } from "../../dice/pool-roll.ts";
import { SagaRoll } from "../../dice/saga-roll.ts";
import { chosenMessageMode, type MessageMode, postMessage } from "../../platform/chat.ts";
import { t } from "../../foundry/text.ts";
import { LOWEST_SUCCESS } from "../../rules/dice/notation.ts";
import { expectPresent, expectSame, type Step } from "./step.ts";

type AnyRoll = foundry.dice.Roll.Any;

const UNASKED = { allowInteractive: false };

/** `Roll.create` is what the chat box calls. */
async function typed(formula: string): Promise<AnyRoll> {
  const roll = Roll.create(formula);
  await roll.evaluate(UNASKED);
  return roll;
}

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
  for (const roll of rolls) await roll.evaluate(UNASKED);
  const message = new ChatMessage.implementation(JSON.parse((await posted(scratch, rolls)).json));
  const outline = (roll: AnyRoll): unknown => [roll.constructor.name, roll.total, facesRolled(roll), roll.options];
  expectSame("message.rolls", message.rolls.map(outline), rolls.map(outline));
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

export function diceSteps(): Step[] {
  return [
    { name: t("SAGA.SelfCheck.step.multiplied"), run: checkMultiplied },
    { name: t("SAGA.SelfCheck.step.pool"), run: checkPool },
    { name: t("SAGA.SelfCheck.step.revival"), run: checkRevival },
    { name: t("SAGA.SelfCheck.step.modes"), run: checkModes },
  ];
}
