import { undoChange } from "../../actions/assault/answer.ts";
import { bindCut, classifyWound, rouse, setBone } from "../../actions/health/health.ts";
import { requireGM } from "../../actions/permission.ts";
import type { Fighter } from "../../data/actor/fighter.ts";
import { waitingThreats } from "../../queries/assault/threats.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { signed, t } from "../../foundry/text.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { type Change, conditionsOf, woundsOfThisFall } from "../../rules/health/health.ts";
import { bleedsToDeathAt } from "../../rules/time/recovery.ts";
import { castComesOffAt, isBleeding, isBreak, mendsAt, type Wound, WOUND_KINDS } from "../../rules/health/wounds.ts";
import { needsTreatment } from "../../rules/skills/skill-roll.ts";
import { type Entry, historyOf } from "../../rules/record/record.ts";
import { onButtons } from "../chat/live-card.ts";
import { duration } from "../time/duration.ts";
import { actOnThreat, isShown, THREAT_PARTIAL, threatView, trayTotal } from "../assault/threat-view.ts";

const RECENT_CHANGES = 6;
const TREATMENTS = ["bind", "set"] as const;

function boneState(wound: Wound, now: number): { text: string; needsSetting: boolean } {
  const [castOff, mends] = [castComesOffAt(wound), mendsAt(wound)];
  if (castOff === null) return { text: t("SAGA.Wound.unset"), needsSetting: true };
  if (now < castOff && !game.user.isGM)
    return { text: t("SAGA.Wound.inCast", { time: duration(castOff - now) }), needsSetting: false };
  if (mends === null) return { text: t("SAGA.Wound.badlySet"), needsSetting: true };
  return { text: t("SAGA.Wound.mending", { time: duration(Math.max(0, mends - now)) }), needsSetting: false };
}

function woundView(wound: Wound, actor: Fighter): object {
  const { id, kind, severity, bled, treatedAt, conscious } = wound;
  const { isGM } = game.user;
  const bone = isBreak(wound) ? boneState(wound, game.time.worldTime) : null;
  const cut = isBleeding(wound)
    ? t("SAGA.Wound.bleeding", { left: severity - bled })
    : t(treatedAt === null ? "SAGA.Wound.stopped" : "SAGA.Wound.bound");
  return {
    id,
    name: t(`SAGA.Wound.${bone ? "break" : kind}`, { severity }),
    state: bone?.text ?? (kind === "cut" ? cut : ""),
    treatment: actor.isOwner && TREATMENTS.find((care) => needsTreatment(wound, care, game.time.worldTime)),
    canBind: isGM && isBleeding(wound),
    canSet: isGM && bone?.needsSetting,
    canRouse: isGM && !conscious && woundsOfThisFall(actor.system.health).includes(wound),
    kinds:
      isGM && treatedAt === null && !bled ? WOUND_KINDS.filter((other) => other !== kind && other !== "other") : [],
  };
}

/** Time cannot be taken back, and players cannot take back their own rolls or a healer's work. */
function mayUndo(actor: Fighter, entry: Entry<Change>): boolean {
  const { kind } = entry.change;
  const allowed = kind === "resist" || kind === "treat" ? game.user.isGM : kind !== "time" && actor.isOwner;
  return allowed && historyOf(actor.system.record, entry.key).standing?.id === entry.id;
}

function changeView(entry: Entry<Change>, actor: Fighter): object {
  const { kind, hp, dp } = entry.change;
  const amounts = [hp && t("SAGA.Change.hp", { hp: signed(hp) }), dp && t("SAGA.Change.dp", { dp: signed(dp) })];
  return {
    id: entry.id,
    what: t(`SAGA.Change.${kind}`),
    amounts: amounts.filter(Boolean).join(", "),
    undoable: mayUndo(actor, entry),
  };
}

/** Waiting shocks, wounds and the latest changes, for a sheet to embed. */
export function healthPanelHTML(actor: Fighter): Promise<string> {
  const { health, record } = actor.system;
  const threats = waitingThreats().get(actor.uuid)?.filter(isShown) ?? [];
  const death = bleedsToDeathAt(health);
  const changes = record.filter(({ change }) => change.hp || change.dp || change.wound).slice(-RECENT_CHANGES);
  const view = {
    threats: threats.map(threatView),
    total: trayTotal(threats, actor),
    conditions: conditionsOf(health)
      .map((condition) => t(`SAGA.Condition.${condition}`))
      .join(", "),
    dying: death !== null && t("SAGA.Wound.dying", { time: duration(Math.max(0, death - game.time.worldTime)) }),
    wounds: health.wounds.map((wound) => woundView(wound, actor)),
    changes: changes.reverse().map((entry) => changeView(entry, actor)),
  };
  return renderTemplate("health/panel", view, [THREAT_PARTIAL]);
}

/** To be called once for the element that holds the panel. */
export function onHealthPanel(element: HTMLElement, actor: Fighter): void {
  onButtons(element, (action, button) => {
    const { id = "", value } = button.dataset;
    const entry = actor.system.record.find((other) => other.id === id);
    if (action === "threat") return actOnThreat(button);
    if (action === "undoEntry") return entry && mayUndo(actor, entry) && undoChange(actor, entry);
    if (action === "classify") return classifyWound(actor, id, requireOneOf("kind", value, WOUND_KINDS));
    if (action === "treat") return import("../skills/skill-dialog.ts").then((rolls) => rolls.openTreatment(actor, id));
    if (action === "rouse") return rouse(actor, id);
    if (action !== "bind" && action !== "set") return undefined;
    // Players treat wounds with a healer's roll. These are the GM's way round it.
    requireGM();
    return action === "bind" ? bindCut(actor, id) : setBone(actor, id, value === "well");
  });
}
