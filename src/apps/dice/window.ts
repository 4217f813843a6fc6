import { type Challenge, NORMAL_METHODS, type NormalRoll, rollChallenge, rollNormal } from "../../actions/dice/dice.ts";
import { type ChallengeDice, challengeDice } from "../../rules/dice/challenge.ts";
import { roundTo } from "../../rules/rounding.ts";
import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";

interface Draft {
  normal: Required<NormalRoll>;
  challenge: Required<Challenge>;
}

/** Shared by every opening, because the same roll, such as the wind's, is made many times in an evening. */
const remembered: Draft = {
  normal: { title: "", deviation: 10, unit: "", method: "table" },
  challenge: { percent: 75, challenger: "", defender: "" },
};

class DiceWindow extends SagaWindow<Draft> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "SAGA.Dice.title" },
    position: { width: 640 },
    actions: actions<DiceWindow>({
      normal() {
        return rollNormal(this.draft.normal);
      },
      challenge() {
        return rollChallenge(this.draft.challenge);
      },
    }),
  };

  static override PARTS = solePart("dice/window");

  protected draft = remembered;

  protected override view(): { methods: readonly string[]; twice: number; dice: ChallengeDice; percent: number } {
    const { deviation } = this.draft.normal;
    const { chance, ...dice } = challengeDice(this.draft.challenge.percent);
    return { methods: NORMAL_METHODS, twice: 2 * deviation, dice, percent: roundTo(100 * chance, 1) };
  }
}

export async function openDice(): Promise<void> {
  await new DiceWindow().render({ force: true });
}
