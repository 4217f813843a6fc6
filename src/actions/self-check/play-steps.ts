import { answer, undoAnswer } from "../assault/answer.ts";
import { attack } from "../attack/attack.ts";
import { dodgePoolAttack, placePoolHit, poolAttack, undoPoolAnswer } from "../pool/attack.ts";
import { requirePoolCharacter } from "../../queries/pool/character.ts";
import type { Scratch } from "./scratch.ts";
import { tryWorker } from "../odds/simulate.ts";
import { requireFighter } from "../../data/actor/fighter.ts";
import { isAssault } from "../../data/message/assault.ts";
import type { AttackMessage } from "../../queries/pool/fight.ts";
import { offers } from "../../settings/games.ts";
import { t } from "../../foundry/text.ts";
import { expectPresent, expectSame, expectWorded, type Step, steps } from "./step.ts";

/** The dice are real, so even an attack that can hardly miss is given several tries. */
const TRIES = 10;
const STURDY = { system: { hp: { max: 100_000 }, dp: { max: 1000 }, dodgePolicy: "ask" } };

async function firstHit<Message>(strike: () => Promise<Message | undefined>): Promise<Message> {
  let hit: Message | undefined;
  for (let tries = 0; tries < TRIES && !hit; tries++) hit = await strike();
  return expectPresent(t("SAGA.SelfCheck.hit"), hit);
}

async function checkCard(message: ChatMessage.Implementation): Promise<void> {
  let isDrawnForModules = false;
  const hook = Hooks.on("renderChatMessageHTML", ({ id }, html) => {
    if (id === message.id) isDrawnForModules = !!html.querySelector(".saga-card");
  });
  const html = await message.renderHTML().finally(() => Hooks.off("renderChatMessageHTML", hook));
  expectSame("renderChatMessageHTML: .saga-card", isDrawnForModules, true);
  const card = html.querySelector(".saga-card");
  expectWorded(".saga-card", card);
  expectPresent("[data-action]", card?.querySelector("[data-action]"));
}

/** A token to strike at, and the actors who share its base and must not be hurt with it. */
async function targetOf(
  scratch: Scratch,
  base: Actor.Implementation,
  linked: boolean,
): Promise<{ target: TokenDocument.Implementation; bystanders: Actor.Implementation[] }> {
  const target = await scratch.token(base);
  if (linked) await target.update({ actorLink: true });
  return { target, bystanders: linked ? [] : [base, expectPresent("token.actor", (await scratch.token(base)).actor)] };
}

async function playRulesOfPlay(scratch: Scratch, linked: boolean): Promise<void> {
  const attacker = await scratch.actor("creature", { system: { accuracy: 30, power: 10 } });
  const { target, bystanders } = await targetOf(scratch, await scratch.actor("creature", STURDY), linked);
  const lost = (actor = target.actor): number[] => {
    const { hp, dp } = requireFighter(actor).system.health;
    return [hp.max - hp.value, dp.max - dp.value];
  };
  const message = await firstHit(async () => {
    const sent: ChatMessage.Implementation | undefined = await attack(attacker, { target });
    return isAssault(sent) && sent.system.blows[0]?.chain[0]?.power ? sent : undefined;
  });
  const power = message.system.blows[0]?.chain[0]?.power;
  expectSame("attack(): [hp, dp]", lost(), [0, 0]);
  await checkCard(message);

  await Promise.all([answer(message, "take"), answer(message, "take")]);
  expectSame("answer(take) twice: [hp, dp]", lost(), [power, 0]);
  for (const other of bystanders) expectSame(`${other.uuid}: [hp, dp]`, lost(other), [0, 0]);
  await undoAnswer(message);
  expectSame("undoAnswer(): [hp, dp]", lost(), [0, 0]);

  await target.actor?.modifyTokenAttribute("hp", -3, true, true);
  expectSame("modifyTokenAttribute(hp, -3): [hp, dp]", lost(), [3, 0]);
  // Where no maeon wind blows, nobody has a point to dodge with.
  if (!requireFighter(target.actor).system.health.dp.max) return;
  await answer(message, "dodge");
  expectSame("answer(dodge): [hp, dp]", lost(), [3, 1]);
}

async function playPool(scratch: Scratch, linked: boolean): Promise<void> {
  const attacker = await scratch.actor("poolCharacter");
  const base = await scratch.actor("poolCharacter", { system: { attributes: { body: 50 } } });
  const { target, bystanders } = await targetOf(scratch, base, linked);
  const { uuid } = requirePoolCharacter(target.actor);
  const damage = (actor = target.actor): number =>
    requirePoolCharacter(actor).system.hurts.reduce((total, hurt) => total + hurt.damage, 0);
  const message = await firstHit(async () => {
    const sent = (await poolAttack(attacker, { targets: [target], pool: "20@3", damageClass: 2 })) as AttackMessage;
    return sent?.system.successes ? sent : undefined;
  });
  await checkCard(message);

  await dodgePoolAttack(message, uuid, { pool: null });
  await Promise.all([placePoolHit(message, uuid), placePoolHit(message, uuid)]);
  expectSame("placePoolHit() twice: damage", damage(), 2 * message.system.successes);
  for (const other of bystanders) expectSame(`${other.uuid}: damage`, damage(other), 0);
  await undoPoolAnswer(message, uuid);
  expectSame("undoPoolAnswer(): damage", damage(), 0);
}

/** A pack's records are written by our build and not by Foundry, which first meets them here. */
async function playImported(
  scratch: Scratch,
  pack: string,
  strike: (attacker: Actor.Implementation, target: TokenDocument.Implementation) => Promise<unknown>,
): Promise<void> {
  const [attacker, defender] = [await scratch.imported(pack), await scratch.imported(pack)];
  expectSame("items.size > 0", attacker.items.size > 0, true);
  expectSame("prototypeToken.actorLink", attacker.prototypeToken.actorLink, true);
  await scratch.token(attacker, { x: 100 });
  expectPresent(t("SAGA.SelfCheck.card"), await strike(attacker, await scratch.token(defender)));
}

export function playSteps(): Step[] {
  const rulesOfPlay = steps({
    shock: (scratch) => playRulesOfPlay(scratch, true),
    shockToken: (scratch) => playRulesOfPlay(scratch, false),
    imported: (scratch) => playImported(scratch, "characters", (actor, target) => attack(actor, { target })),
  });
  const pool = steps({
    poolAttack: (scratch) => playPool(scratch, true),
    poolAttackToken: (scratch) => playPool(scratch, false),
    poolImported: (scratch) =>
      playImported(scratch, "pool-characters", (actor, target) => poolAttack(actor, { targets: [target] })),
  });
  return [
    ...(offers("rulesOfPlay") ? rulesOfPlay : []),
    ...(offers("pool") ? pool : []),
    ...steps({ worker: tryWorker }),
  ];
}
