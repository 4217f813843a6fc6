import { raiseArmy } from "../../actions/mass/armies.ts";
import { arrange, decide, endBattle, fightBattleRound, openFront, undoBattleStep } from "../../actions/mass/battle.ts";
import { requireGM } from "../../actions/permission.ts";
import type { ReportLine } from "../../data/message/report.ts";
import { armies, armyWithId } from "../../queries/mass/armies.ts";
import { currentBattle, eventLine, isUnderWay } from "../../queries/mass/battle.ts";
import { MINUTE } from "../../rules/health/wounds.ts";
import {
  closeFront,
  type Move,
  pauseFront,
  pursue,
  SCALES,
  setScale,
  setWing,
  WING_FIGURES,
  yieldFront,
} from "../../rules/mass/battle.ts";
import { awaitsPursuit, type Battlefield, frontOf, roundMinutes, unitSoldiers } from "../../rules/mass/battlefield.ts";
import { actions, saveEdit } from "../base/buttons.ts";
import { readNumber } from "../base/number-input.ts";
import { SagaWindow, solePart, soleWindow, type WindowOptions } from "../base/window.ts";
import { duration } from "../time/duration.ts";
import { type ForceView, forceView, type FrontView, frontView } from "./battle-view.ts";
import { openRepresentative, openVolley } from "./open.ts";
import { openTrial } from "./trial.ts";

interface BoardView
  extends
    Record<"mayOpen" | "isOn" | "mayFight" | "mayUndo", boolean>,
    Record<"nextRound" | "unitSoldiers" | "roundMinutes", number> {
  field: Battlefield;
  elapsed: string;
  choices: { id: string; name: string }[];
  forces: ForceView[];
  fronts: FrontView[];
  log: { id: string; lines: ReportLine[] }[];
}

function idAround(element: HTMLElement, kind: "front" | "army"): string {
  return element.closest<HTMLElement>(`[data-${kind}]`)?.dataset[kind] ?? "";
}

function moveFor(input: HTMLInputElement): Move {
  const value = input.type === "checkbox" ? Number(input.checked) : readNumber(input);
  const figure = WING_FIGURES.find((name) => name === input.dataset.figure);
  const scale = SCALES.find((name) => name === input.dataset.figure) ?? "unitSoldiers";
  const [front, army] = [idAround(input, "front"), idAround(input, "army")];
  return (field) => (figure ? setWing(field, front, army, figure, value ?? 0) : setScale(field, scale, value));
}

function trialOn(front: string): Promise<void> {
  const [{ army: first }, { army: second }] = frontOf(currentBattle().field, front).wings;
  return openTrial(armyWithId(first), armyWithId(second), ({ a, b }) =>
    arrange((field) => [
      ...setWing(field, front, first, "strength", a),
      ...setWing(field, front, second, "strength", b),
    ]),
  );
}

/** The military method. Its draft holds only the pair for a new front: every figure is saved as it is changed. */
export class BattleBoard extends SagaWindow<{ first: string; second: string }> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["saga-board"],
    window: { title: "SAGA.Battle.title", resizable: true },
    position: { width: 940, height: 660 },
    actions: actions<BattleBoard>({
      openFront() {
        return openFront(armyWithId(this.draft.first), armyWithId(this.draft.second));
      },
      closeFront: (button) => arrange((field) => closeFront(field, idAround(button, "front"))),
      pause: (button) => arrange((field) => pauseFront(field, idAround(button, "front"))),
      letGo: (button) => decide((field) => closeFront(field, idAround(button, "front"))),
      pursue: (button) => decide((field) => pursue(field, idAround(button, "front"))),
      yield: (button) => decide((field) => yieldFront(field, idAround(button, "army"), idAround(button, "front"))),
      trial: (button) => trialOn(idAround(button, "front")),
      sheet: (button) => armyWithId(idAround(button, "army")).sheet?.render(true),
      newArmy: raiseArmy,
      round: fightBattleRound,
      undo: undoBattleStep,
      end: endBattle,
      representative: openRepresentative,
      volley: openVolley,
    }),
  };

  static override PARTS = solePart("mass/board");

  protected draft = { first: "", second: "" };
  protected override readonly followedHooks = [
    "saga.battleChanged",
    "saga.rulesChanged",
    "createActor",
    "updateActor",
    "deleteActor",
  ] as const;

  protected override view(): BoardView {
    const { field, log, unlogged } = currentBattle();
    const steps = unlogged.length ? [...log, { id: "unlogged", events: unlogged }] : log;
    const choices = armies().map(({ id, name }) => ({ id: id ?? "", name }));
    for (const [place, side] of (["first", "second"] as const).entries()) {
      if (choices.length < 2 || !choices.some(({ id }) => id === this.draft[side]))
        this.draft[side] = choices[place]?.id ?? "";
    }
    const undecided = field.fronts.some(awaitsPursuit) || field.forces.some(({ mustYield }) => mustYield);
    return {
      field,
      elapsed: duration(field.minutes * MINUTE),
      choices,
      mayOpen: choices.length > 1,
      isOn: isUnderWay(field),
      mayFight: field.fronts.length > 0 && !undecided,
      mayUndo: log.at(-1)?.before !== undefined,
      nextRound: field.round + 1,
      unitSoldiers: unitSoldiers(field),
      roundMinutes: roundMinutes(field),
      forces: field.forces.map((force) => forceView(field, force)),
      fronts: field.fronts.map((front) => frontView(field, front)),
      log: steps.toReversed().map(({ id, events }) => ({ id, lines: events.map((event) => eventLine(event, "name")) })),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      const input = target as HTMLInputElement;
      if (input.dataset.figure) void this.#save(input);
    });
  }

  async #save(input: HTMLInputElement): Promise<void> {
    await saveEdit(this.element, input, () => arrange(moveFor(input)));
    await this.render();
  }
}

/** There is one battle, and so one board. */
export async function openBattleBoard(): Promise<void> {
  requireGM();
  await soleWindow("saga-battle-board", (id) => new BattleBoard({ id })).render({ force: true });
}
