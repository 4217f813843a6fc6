import { undoChange } from "../../actions/assault/answer.ts";
import { bindCut, classifyWound, rouse, setBone } from "../../actions/health/health.ts";
import { requireGM } from "../../actions/permission.ts";
import type { Fighter } from "../../data/actor/fighter.ts";
import { waitingThreats } from "../../queries/assault/threats.ts";
import { signed, t } from "../../foundry/text.ts";
import { requireOneOf } from "../../rules/arguments.ts";
import { type Change, conditionsOf, woundsOfThisFall } from "../../rules/health/health.ts";
import { bleedsToDeathAt } from "../../rules/time/recovery.ts";
import { castComesOffAt, isBleeding, isBreak, mendsAt, type Wound, WOUND_KINDS } from "../../rules/health/wounds.ts";
import { needsTreatment } from "../../rules/skills/skill-roll.ts";
import { type Entry, historyOf } from "../../rules/record/record.ts";
import { duration } from "../time/duration.ts";
import { actOnThreat, isShown, threatView, trayTotal } from "../assault/threat-view.ts";
import type { Section } from "../sheets/base/section.ts";
import { openTreatment } from "../skills/skill-dialog.ts";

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

/** Waiting shocks, wounds and the latest changes. */
function healthView(actor: Fighter): object {
  const { health, record } = actor.system;
  const threats = waitingThreats().get(actor.uuid)?.filter(isShown) ?? [];
  const death = bleedsToDeathAt(health);
  const changes = record.filter(({ change }) => change.hp || change.dp || change.wound).slice(-RECENT_CHANGES);
  return {
    threats: threats.map(threatView),
    total: trayTotal(threats, actor),
    conditions: conditionsOf(health)
      .map((condition) => t(`SAGA.Condition.${condition}`))
      .join(", "),
    dying: death !== null && t("SAGA.Wound.dying", { time: duration(Math.max(0, death - game.time.worldTime)) }),
    wounds: health.wounds.map((wound) => woundView(wound, actor)),
    changes: changes.reverse().map((entry) => changeView(entry, actor)),
  };
}

const woundAt = ({ dataset }: HTMLElement): string => dataset.id ?? "";

export const healthSection: Section<Fighter> = {
  template: "health/panel",
  view: healthView,
  actions: {
    threat: (_actor, button) => actOnThreat(button),
    undoEntry(actor, { dataset }) {
      const entry = actor.system.record.find(({ id }) => id === dataset.id);
      return entry && mayUndo(actor, entry) && undoChange(actor, entry);
    },
    classify: (actor, button) =>
      classifyWound(actor, woundAt(button), requireOneOf("kind", button.dataset.value, WOUND_KINDS)),
    treat: (actor, button) => openTreatment(actor, woundAt(button)),
    rouse: (actor, button) => rouse(actor, woundAt(button)),
    // Players treat wounds with a healer's roll. These two are the GM's way round it.
    bind(actor, button) {
      requireGM();
      return bindCut(actor, woundAt(button));
    },
    set(actor, button) {
      requireGM();
      return setBone(actor, woundAt(button), button.dataset.value === "well");
    },
  },
};
