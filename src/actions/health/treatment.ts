import type { Fighter } from "../../data/actor/fighter.ts";
import type { SkillMessage } from "../../data/message/skill.ts";
import { conditionsOf, treated } from "../../rules/health/health.ts";
import type { Wound } from "../../rules/health/wounds.ts";
import { needsTreatment } from "../../rules/skills/skill-roll.ts";
import type { Consequence } from "../../rules/skills/skills.ts";
import { historyOf } from "../../rules/record/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { now } from "../../settings/clock.ts";
import { isClosed } from "../../queries/record.ts";
import { changeHealth } from "./health.ts";
import { fighterAt } from "../../queries/skills/plan-skill.ts";

export function woundsToTreat({ system: { health } }: Fighter, consequence: Consequence): Wound[] {
  if (conditionsOf(health).includes("dead")) return [];
  return health.wounds.filter((wound) => needsTreatment(wound, consequence, now()));
}

/** Whether a roll's treatment has reached its patient, or still may. Null if the roll treats nobody. */
export function treatmentState(message: SkillMessage): "done" | "waiting" | null {
  const { choice, consequence, outcome } = message.system;
  const patient = fighterAt(choice.patient);
  // A bone that was set badly goes into its cast just the same.
  if (!patient || !(outcome.success || consequence === "set")) return null;
  if (historyOf(patient.system.record, message.id ?? "").standing) return "done";
  if (isClosed(message, patient)) return null;
  return woundsToTreat(patient, consequence).some((wound) => wound.id === choice.wound) ? "waiting" : null;
}

/** Enters a healer's roll in the patient's record, once. It takes an owner of the patient, or the GM. */
export async function applyTreatment(message: SkillMessage): Promise<boolean> {
  const { choice, consequence, outcome } = message.system;
  const patient = fighterAt(choice.patient);
  if (!patient) throw new Refusal("SAGA.Refusal.targetGone");
  if (treatmentState(message) !== "waiting") return false;
  const key = message.id ?? "";
  const { undos } = historyOf(patient.system.record, key);
  const treatment = { treatedAt: now(), ...(consequence === "set" && { setWell: outcome.success }) };
  return changeHealth(patient, {
    id: `${key}.${undos}`,
    key,
    message: key,
    undosSeen: undos,
    apply({ state }) {
      const wound = state.wounds.find(({ id }) => id === choice.wound);
      return wound && needsTreatment(wound, consequence, treatment.treatedAt)
        ? treated(state, wound.id, treatment)
        : null;
    },
  });
}

/** A cut that stopped bleeding would tell the result of a blind roll, so that one waits for the GM's word. */
export function waitsForGM({ blind, system }: SkillMessage): boolean {
  return blind && system.consequence === "bind";
}

/** A healer cannot write to another player's character, so the GM's client does it, or else the patient's. */
export async function receiveTreatment(message: SkillMessage): Promise<void> {
  const patient = fighterAt(message.system.choice.patient);
  if (!patient?.isOwner || waitsForGM(message)) return;
  const healerDoesIt = !!message.author && patient.testUserPermission(message.author, "OWNER");
  if (!healerDoesIt && (game.users.activeGM?.isSelf ?? true)) await applyTreatment(message);
}
