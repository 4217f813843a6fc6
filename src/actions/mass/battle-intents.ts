import { isArmy } from "../../data/actor/army.ts";
import { isReport } from "../../data/message/report.ts";
import { SagaRoll } from "../../dice/saga-roll.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { MessageMode } from "../../platform/chat.ts";
import type { Battlefield } from "../../rules/mass/battlefield.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type BattleStep, storedBattle } from "../../settings/battle.ts";
import { defineIntent } from "../intents.ts";
import { postReport, type Report } from "../report.ts";

const UNDO_STEPS = 50;
const LOG_STEPS = 500;

/** Soldiers to add to the armies' sheets. Each sheet keeps the key, so they are added once. */
export interface Settlement {
  key: string;
  armies: { id: string; soldiers: number }[];
}

async function settle({ key, armies }: Settlement): Promise<void> {
  const updates = armies.flatMap(({ id, soldiers }) => {
    const army = game.actors.get(id);
    if (!isArmy(army) || army.system.settledBattle === key) return [];
    return {
      _id: id,
      system: { soldiers: Math.max(0, army.system._source.soldiers + soldiers), settledBattle: key },
    };
  });
  if (updates.length) await Actor.implementation.updateDocuments(updates);
}

export interface Advance {
  battle: string;
  /** The id of the step that it follows. */
  follows?: string;
  step: BattleStep;
  field: Battlefield;
}

export async function logStep({ battle, follows, step, field }: Advance): Promise<void> {
  const { log } = storedBattle();
  if (log.some(({ id }) => id === step.id)) return;
  if (log.at(-1)?.id !== follows) throw new Refusal("SAGA.Battle.Refusal.movedOn");
  const steps = [...log, step].slice(-LOG_STEPS);
  const kept = steps.map((old, index) =>
    index < steps.length - UNDO_STEPS ? { id: old.id, events: old.events } : old,
  );
  await game.settings.set(SYSTEM_ID, "battle", { id: battle, field, log: kept });
}

/** A step of the battle that the table is told of. Its `rolls` are in JSON. */
export const announcingBattleStep = defineIntent<
  Advance & { report: Report; rolls: string[]; mode: MessageMode; settlement?: Settlement }
>("battle", {
  shape: {
    battle: "text",
    follows: "text?",
    step: "object",
    field: "object",
    report: "object",
    rolls: "list",
    mode: "text",
    settlement: [{ key: "text", armies: [{ id: "text", soldiers: "number" }] }, "?"],
  },
  steps: ({ report, rolls, mode, settlement, ...advance }, id) => [
    () => logStep(advance),
    () => settlement && settle(settlement),
    () =>
      postReport(
        { ...report, id },
        rolls.map((json) => SagaRoll.fromJSON(json)),
        mode,
      ),
  ],
});

export const undoingBattleStep = defineIntent<{ step: string; settlement?: Settlement }>("undoBattle", {
  shape: { step: "text", settlement: [{ key: "text", armies: [{ id: "text", soldiers: "number" }] }, "?"] },
  steps: ({ step, settlement }) => [
    () => {
      const { id, log } = storedBattle();
      const last = log.at(-1);
      if (last?.id === step) {
        const before = { id: last.previousBattle ?? id, field: last.before, log: log.slice(0, -1) };
        return game.settings.set(SYSTEM_ID, "battle", before);
      }
      if (log.some((other) => other.id === step)) throw new Refusal("SAGA.Battle.Refusal.movedOn");
      return null;
    },
    () => settlement && settle(settlement),
    () => game.messages.find((message) => isReport(message) && message.system.step === step)?.delete(),
  ],
});
