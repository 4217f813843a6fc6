import { answer, undoAnswer } from "../../actions/assault/answer.ts";
import type { Fighter } from "../../data/actor/fighter.ts";
import { isAssault } from "../../data/message/assault.ts";
import {
  answersOffered,
  isHelpless,
  protectionAgainst,
  resistanceOf,
  type Threat,
} from "../../queries/assault/threats.ts";
import { healthUndoRefusal } from "../../queries/health/changes.ts";
import { mayInspect } from "../../foundry/actors.ts";
import { notify, t } from "../../foundry/text.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { damageRange, dodgeRefusal, suffered } from "../../rules/assault/answers.ts";
import { type Answer, ANSWERS } from "../../rules/assault/assault.ts";
import type { Change } from "../../rules/health/health.ts";
import { isDead, isWounded } from "../../rules/health/wounds.ts";
import { d20Chance } from "../../rules/odds/dice-odds.ts";
import { Refusal } from "../../rules/refusal.ts";

interface AnswerButton {
  answer: Answer;
  label: string;
  /** Why it cannot be chosen. The button stays in reach of the keyboard, and says this if pressed. */
  barred?: string;
  warning?: string;
}

export interface ThreatView {
  message: string | null;
  place: string;
  heading: string;
  secondary: boolean;
  buttons: AnswerButton[];
  outcome: string;
  undoable: boolean;
}

export { isShown } from "../../queries/assault/threats.ts";

function headingOf({ assault: { kind, name, formidability, power, level, attribute } }: Threat): string {
  const key = kind === "hazard" && attribute ? "attributeHazard" : kind;
  const figures = t(`SAGA.Threat.${key}`, {
    formidability,
    power,
    level,
    attribute: attribute ? t(`SAGA.Attribute.${attribute}`) : "",
  });
  return name ? t("SAGA.Threat.named", { name, figures }) : figures;
}

function takeButton(threat: Threat, victim: Fighter): AnswerButton {
  const { value: hp, max } = victim.system.health.hp;
  const protection = protectionAgainst(threat, victim);
  const { least, most } = damageRange(threat.assault.power, protection);
  const details = { hp, least, most, best: hp - least, worst: hp - most, cover: protection.coverPercent };
  const fate = (damage: number): string =>
    !damage || !isWounded(hp - damage) ? "" : isDead(hp - damage, max) ? "kills" : "wounds";
  const warning = fate(most) && t(`SAGA.Threat.${fate(most)}${fate(least) === fate(most) ? "" : "Perhaps"}`);
  return {
    answer: "take",
    label: t(least === most ? "SAGA.Threat.take" : "SAGA.Threat.takePartial", details),
    warning,
  };
}

function buttonFor(choice: Answer, threat: Threat, victim: Fighter): AnswerButton {
  if (choice === "take") return takeButton(threat, victim);
  if (choice === "submit")
    return { answer: choice, label: t("SAGA.Threat.submit", { demand: threat.message.system.demand }) };
  if (choice === "resist") {
    const { needed } = resistanceOf(threat, victim);
    return { answer: choice, label: t("SAGA.Threat.resist", { needed, percent: 100 * d20Chance(needed) }) };
  }
  const { health } = victim.system;
  const { formidability } = threat.assault;
  const barred = dodgeRefusal(health, formidability, isHelpless(victim))?.message;
  const details = { formidability, dp: health.dp.value, left: health.dp.value - formidability };
  return { answer: choice, label: t(barred ? "SAGA.Threat.dodgeBarred" : "SAGA.Threat.dodge", details), barred };
}

function outcomeOf({ message, assault }: Threat, victim: Fighter, change: Change): string {
  const { kind, hp = 0, dp = 0, die = 0, needed = 0, wound: woundId } = change;
  const key = kind === "resist" ? (suffered(change) ? "failed" : "resisted") : kind;
  const blind = message.blind && !game.user.isGM && kind === "resist";
  if (blind) return t("SAGA.Outcome.blind");
  if (!mayInspect(victim)) return t(`SAGA.Outcome.${key}`);

  const wound = victim.system.health.wounds.find(({ id }) => id === woundId);
  const sentences = [
    t(`SAGA.Outcome.${key}Full`, { hp: -hp, dp: -dp, die, needed }),
    kind === "take" && die > 0 && t("SAGA.Outcome.cover", { die }),
    kind === "resist" && assault.power > 0 && suffered(change) && t("SAGA.Outcome.injury", { hp: -hp }),
    wound && t(`SAGA.Outcome.${wound.kind}`, { severity: wound.severity }),
    wound && t(wound.conscious ? "SAGA.Outcome.conscious" : "SAGA.Outcome.down", { die: wound.die }),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function threatView(threat: Threat): ThreatView {
  const { message, place, victim, standing, assault } = threat;
  const mine = victim?.isOwner ?? false;
  const pending = threat.closed
    ? t("SAGA.Record.closed")
    : victim
      ? mine
        ? ""
        : t("SAGA.Threat.waiting")
      : t("SAGA.Threat.gone");
  return {
    message: message.id,
    place,
    heading: headingOf(threat),
    secondary: assault.depth > 0,
    buttons:
      victim && mine && !standing && !threat.closed
        ? answersOffered(threat).map((choice) => buttonFor(choice, threat, victim))
        : [],
    outcome: victim && standing ? outcomeOf(threat, victim, standing.change) : pending,
    undoable: !!victim && !!standing && !healthUndoRefusal(victim, standing),
  };
}

/** Several shocks at once are one decision, so this says what dodging or taking them all would come to. */
export function trayTotal(threats: readonly Threat[], victim: Fighter): string {
  const shocks = threats.filter(({ assault }) => assault.kind === "shock");
  if (shocks.length < 2 || !victim.isOwner) return "";
  const { hp, dp } = victim.system.health;
  const cost = shocks.reduce((total, { assault }) => total + assault.formidability, 0);
  const damage = shocks.reduce(
    (total, shock) => total + damageRange(shock.assault.power, protectionAgainst(shock, victim)).most,
    0,
  );
  return t("SAGA.Threat.total", {
    count: shocks.length,
    cost,
    dp: dp.value,
    damage,
    hp: hp.value,
    left: hp.value - damage,
  });
}

/** The buttons of a threat work alike on a card, in the tracker and on a sheet. */
export async function actOnThreat(button: HTMLElement): Promise<void> {
  const { assaultId = "", place } = button.closest<HTMLElement>("[data-place]")?.dataset ?? {};
  const message = game.messages.get(assaultId);
  if (!isAssault(message)) throw new Refusal("SAGA.Refusal.noThreat");
  const choice = button.dataset.answer;
  const done = await (choice
    ? answer(message, requireOneOf("answer", choice, ANSWERS), place)
    : undoAnswer(message, place));
  if (!done) notify("info", t("SAGA.Threat.already"));
}
