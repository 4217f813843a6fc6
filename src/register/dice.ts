import { offerTool } from "../apps/base/tools.ts";
import { openDice } from "../apps/dice/window.ts";
import { rollChallenge, rollNormal } from "../actions/dice/dice.ts";

export const actions = {
  openDice,
  rollNormal,
  rollChallenge,
};

export function register(): void {
  offerTool({
    id: "dice",
    icon: "fa-solid fa-dice-d20",
    label: "SAGA.Dice.title",
    game: "rulesOfPlay",
    open: actions.openDice,
  });
}
