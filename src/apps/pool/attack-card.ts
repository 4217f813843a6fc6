import { dodgePoolAttack, movePoolHit, undoPoolAnswer } from "../../actions/pool/attack.ts";
import { rollWillpower } from "../../actions/pool/harm.ts";
import { requirePoolCharacter } from "../../actions/pool/rolls.ts";
import { isPoolCharacter } from "../../data/actor/pool-character.ts";
import { isUnseen, type Participant } from "../../data/message/participant.ts";
import { facesOf, poolDiceHTML } from "../../dice/pool-dice.ts";
import { type AttackMessage, exchangeOf, mayUndoHarm, owedWillpower } from "../../queries/pool/fight.ts";
import { actorAt, mayInspect } from "../../foundry/actors.ts";
import { t } from "../../foundry/text.ts";
import { canAct } from "../../rules/pool/harm.ts";
import { hitLocations } from "../../rules/pool/location.ts";
import { poolFormula } from "../../rules/pool/pool.ts";
import { historyOf } from "../../rules/record/record.ts";
import type { LiveCard } from "../chat/live-card.ts";
import { locationView, placeAt } from "./location-prompt.ts";
import { openPoolRoll } from "./open.ts";
import { successesText } from "./wording.ts";

function areaList(successes: number): string {
  return hitLocations(successes)
    .map((area) => t(`SAGA.Pool.Area.${area}`))
    .join(", ");
}

function targetView(message: AttackMessage, target: Participant): object[] {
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
    undoable: isOwner && dodged && [dodged, blow ?? dodged].every((entry) => mayUndoHarm(defender, entry)),
    tried: Boolean(dodge?.faces),
    dice: seesDice && dodge.faces && poolDiceHTML(dodge.faces, dodge.names),
    total: seesDice && successesText(dodge.successes),
    outcome: dodge && (dodge.hit ? (dodge.damage ? "hit" : "stopped") : "dodged"),
    // The damage would give away the armor.
    sum: dodge?.hit && mayInspect(defender) && { successes, damageClass, armor: dodge.armor, damage: dodge.damage },
    landed: blow?.change.landed,
    owesWillpower: isOwner && system.owed.includes(blow?.id ?? "") && owedWillpower(defender) !== null,
    location: waitsFor === "location" && locationView(message, defender),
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

function defenderAt(button: HTMLElement): string {
  return button.closest<HTMLElement>("[data-defender]")?.dataset.defender ?? "";
}

export const attackCard: LiveCard<AttackMessage> = {
  template: "pool/attack-card",
  view: attackView,
  watches: ({ system }) => system.targets.map(({ actor }) => actor),
  actions: {
    dodge: (message, button) => dodgePoolAttack(message, defenderAt(button)),
    dodgeWith: (dodges, button) => openPoolRoll({ actor: requirePoolCharacter(actorAt(defenderAt(button))), dodges }),
    stand: (message, button) => dodgePoolAttack(message, defenderAt(button), { pool: null }),
    poolPlace: (message, button) => placeAt(message, defenderAt(button), button),
    move: (message, button) => movePoolHit(message, defenderAt(button)),
    undo: (message, button) => undoPoolAnswer(message, defenderAt(button)),
    willpower: (_message, button) => rollWillpower(requirePoolCharacter(actorAt(defenderAt(button)))),
  },
};
