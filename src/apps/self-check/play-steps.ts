import { answer, undoAnswer } from "../../actions/assault/answer.ts";
import { attack } from "../../actions/attack/attack.ts";
import { dodgePoolAttack, placePoolHit, poolAttack, undoPoolAnswer } from "../../actions/pool/attack.ts";
import { requirePoolCharacter } from "../../actions/pool/rolls.ts";
import type { Scratch } from "../../actions/self-check/scratch.ts";
import { simulate } from "../../actions/odds/simulate.ts";
import { requireFighter } from "../../data/actor/fighter.ts";
import { isAssault } from "../../data/message/assault.ts";
import type { AttackMessage } from "../../queries/pool/fight.ts";
import { type GameChoice, offers } from "../../settings/games.ts";
import { t } from "../../foundry/text.ts";
import { expectPresent, expectSame, expectWorded, type Step } from "./step.ts";

/** The dice are real, so even an attack that can hardly miss is given several tries. */
const TRIES = 10;
const STURDY = { system: { hp: { max: 100_000 }, dp: { max: 1000 }, dodgePolicy: "ask" } };

async function firstHit<Message>(strike: () => Promise<Message | undefined>): Promise<Message> {
  let hit: Message | undefined;
  for (let tries = 0; tries < TRIES && !hit; tries++) hit = await strike();
  return expectPresent(t("SAGA.SelfCheck.hit"), hit);
}

async function checkCard(message: ChatMessage.Implementation): Promise<void> {
  const card = (await message.renderHTML()).querySelector(".saga-card");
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

/** The simulator is the one part that loads a worker, by an address that a route prefix or a proxy could break. */
async function checkWorker(scratch: Scratch): Promise<void> {
  const [one, other] = [await scratch.actor("creature"), await scratch.actor("creature")];
  const report = await simulate({ party: [{ actor: one }], foes: [{ actor: other }], trials: 100 });
  expectSame("simulate(): trials", report?.trials, 100);
}

export function playSteps(): Step[] {
  const steps: (Step & { game: GameChoice })[] = [
    { game: "rulesOfPlay", name: t("SAGA.SelfCheck.step.shock"), run: (scratch) => playRulesOfPlay(scratch, true) },
    {
      game: "rulesOfPlay",
      name: t("SAGA.SelfCheck.step.shockToken"),
      run: (scratch) => playRulesOfPlay(scratch, false),
    },
    { game: "pool", name: t("SAGA.SelfCheck.step.poolAttack"), run: (scratch) => playPool(scratch, true) },
    { game: "pool", name: t("SAGA.SelfCheck.step.poolAttackToken"), run: (scratch) => playPool(scratch, false) },
    { game: "both", name: t("SAGA.SelfCheck.step.worker"), run: checkWorker },
  ];
  return steps.filter(({ game }) => offers(game));
}
