import { chooseGame, GAME_CHOICES, type GameChoice } from "../../settings/games.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";

/** Asked of a new world's GM, at each launch until it is answered. */
export class GameChoiceWindow extends SagaWindow<{ game: GameChoice }> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["saga-game-choice"],
    position: { width: 480 },
    window: { title: "SAGA.Games.title" },
  };

  static override PARTS = solePart("games/choice");

  protected override draft: { game: GameChoice } = { game: "rulesOfPlay" };

  protected override view(): object {
    return { choices: GAME_CHOICES };
  }

  protected override confirm(): Promise<void> {
    return chooseGame(this.draft.game);
  }
}
