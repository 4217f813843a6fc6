import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { isUnseen, type Party } from "../../data/message/party.ts";
import { facesOf, poolDiceHTML } from "../../dice/pool-dice.ts";
import { type AttackMessage, exchangeOf, owedWillpower } from "../../documents/pool-fight.ts";
import { actorAt, mayInspect } from "../../platform/actors.ts";
import { diceMayPickLocation } from "../../platform/pool-settings.ts";
import { t } from "../../platform/text.ts";
import { canAct, hurtAt } from "../../rules/pool/harm.ts";
import { hitLocations } from "../../rules/pool/location.ts";
import { againstDifficulty, poolFormula } from "../../rules/pool/pool.ts";
import { historyOf } from "../../rules/record/record.ts";
import { registerCard } from "../chat/live-card.ts";
import { onDemand } from "./on-demand.ts";

type RollMessage = ChatMessage.OfType<"poolRoll">;

export function successesText(count: number): string {
  return t(count === 1 ? "SAGA.Pool.success" : "SAGA.Pool.successes", { count });
}

function areaList(successes: number): string {
  return hitLocations(successes)
    .map((area) => t(`SAGA.Pool.Area.${area}`))
    .join(", ");
}

/** The roll that this one was made against. A private roll is never given away by the card that opposes it. */
function opposition({ rolls, system }: RollMessage): { successes: number; name: string; dice?: string } | null {
  const [, own] = rolls;
  const name = t("SAGA.Pool.opposition");
  if (own) return { successes: own.total ?? 0, name, dice: poolDiceHTML(facesOf(own)) };
  const other = game.messages.get(system.opposes ?? "");
  return other?.isContentVisible ? { successes: other.rolls[0]?.total ?? 0, name: other.alias } : null;
}

function verdictOf(message: RollMessage, successes: number, against?: number): string | null {
  const { needed, willpower } = message.system;
  if (against !== undefined) return successes === against ? "tie" : successes > against ? "wins" : "loses";
  if (needed === null) return null;
  if (!willpower) return againstDifficulty(successes, needed);
  const actor = actorAt(willpower.uuid);
  const { standing, undos } = historyOf(isPoolCharacter(actor) ? actor.system.record : [], willpower.key);
  if (standing ? standing.id !== willpower.id : undos) return "void";
  return successes >= needed ? "conscious" : "faints";
}

function rollView(message: RollMessage): object {
  if (!message.isContentVisible) return { hidden: true };
  const { title, names, needed, willpower } = message.system;
  const successes = message.rolls[0]?.total ?? 0;
  const against = opposition(message);
  return {
    title: title || t("SAGA.Pool.roll"),
    dice: poolDiceHTML(facesOf(message.rolls[0]), names),
    total: successesText(successes),
    needed,
    against: against && { ...against, total: successesText(against.successes) },
    verdict: verdictOf(message, successes, against?.successes),
    mayOppose: !willpower && !against,
  };
}

function targetView(message: AttackMessage, target: Party): object[] {
  if (isUnseen(target)) return [];
  const { actor: uuid, name } = target;
  const defender = actorAt(uuid);
  if (!isPoolCharacter(defender)) return message.isContentVisible ? [{ name, gone: true }] : [];
  const { isOwner, system } = defender;
  if (!isOwner && !message.isContentVisible) return [];
  const { isGM } = game.user;
  const { waitsFor, dodgeKey, dodged, blow } = exchangeOf(message, defender);
  const dodge = dodged?.change.dodge;
  const seesDice = dodge && { all: true, owner: isOwner, gm: isGM }[dodge.seenBy];
  const { successes, damageClass } = message.system;
  const view = {
    uuid,
    name,
    isOwner,
    isGM,
    waitsFor,
    undone: historyOf(system.record, dodgeKey).undos > 0,
    dodgePool:
      isOwner && waitsFor === "dodge" && canAct(system.harm, system.body) && poolFormula(system.fighter().dodge),
    answered: Boolean(dodge),
    tried: Boolean(dodge?.faces),
    dice: seesDice && dodge.faces && poolDiceHTML(dodge.faces),
    total: seesDice && successesText(dodge.successes),
    outcome: dodge && (dodge.hit ? (dodge.damage ? "hit" : "stopped") : "dodged"),
    // The damage would give away the armor.
    sum: dodge?.hit && mayInspect(defender) && { successes, damageClass, armor: dodge.armor, damage: dodge.damage },
    landed: blow?.change.landed,
    owesWillpower: isOwner && blow !== null && owedWillpower(defender)?.due === blow.id,
    mayRollLocation: isOwner && (isGM || diceMayPickLocation()),
    candidates: isGM && waitsFor === "location" && hitLocations(successes).map((area) => hurtAt(system.harm, area)),
  };
  return [view];
}

function attackView(message: AttackMessage): object {
  const { title, names, successes, damageClass } = message.system;
  const targets = message.system.targets.flatMap((target) => targetView(message, target));
  const isOpen = message.isContentVisible;
  if (!isOpen && !(targets.length && successes)) return { hidden: true };
  return {
    title: isOpen ? title : t("SAGA.Pool.attack"),
    dice: isOpen && poolDiceHTML(facesOf(message.rolls[0]), names),
    total: successesText(successes),
    successes,
    damageClass,
    reach: !targets.length && areaList(successes),
    targets,
  };
}

export function registerPoolCards(): void {
  registerCard("poolRoll", {
    template: "pool/roll-card",
    view: rollView,
    watches: ({ system }) => (system.willpower ? [system.willpower.uuid] : []),
    actions: { oppose: (opposes) => onDemand("openPoolRoll")({ opposes }) },
  });
  registerCard("poolAttack", {
    template: "pool/attack-card",
    view: attackView,
    watches: ({ system }) => system.targets.map(({ actor }) => actor),
    concerns: ({ system }) => system.successes > 0 && system.targets.some(({ actor }) => actorAt(actor)?.isOwner),
    actions: { answer: onDemand("onAttackCardButton") },
  });
}
