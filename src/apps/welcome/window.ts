import { offers } from "../../settings/games.ts";
import { type Tool, tools } from "../base/tools.ts";
import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";
import { SelfCheckMenu } from "../self-check/menu.ts";

/** The tools that a newcomer needs, in the order of need. Each is described by `SAGA.Welcome.<id>`. */
const FIRST_TOOLS = ["builder", "equipment", "reference", "pool", "poolReference"];

const GAMES = ["rulesOfPlay", "pool"] as const;

export class WelcomeWindow extends SagaWindow<object> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["saga-welcome"],
    window: { title: "SAGA.Welcome.title" },
    position: { width: 640 },
    actions: actions<WelcomeWindow>({
      open({ dataset }) {
        return tools.find(({ id }) => id === dataset.tool)?.open();
      },
      async adventure({ dataset }) {
        const { setUpAdventure } = await import("../../actions/adventure/set-up.ts");
        const journal = await setUpAdventure(GAMES.find((name) => name === dataset.game));
        await this.finish();
        await journal?.sheet?.render(true);
      },
      check: () => new SelfCheckMenu().render(),
    }),
  };

  static override PARTS = solePart("welcome");

  protected draft = {};
  protected override readonly followedHooks = ["saga.rulesChanged"] as const;

  protected override view(): { steps: Tool[]; adventures: string[]; playsPool: boolean; isGM: boolean } {
    const steps = FIRST_TOOLS.flatMap((id) => tools.filter((tool) => tool.id === id && offers(tool.game)));
    return {
      steps,
      adventures: game.user.isGM ? GAMES.filter(offers) : [],
      playsPool: offers("pool"),
      isGM: game.user.isGM,
    };
  }
}
