import { offers } from "../../settings/games.ts";
import { tools } from "../base/tools.ts";
import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";

/** The tools that a newcomer needs, in the order of need. Each is described by `SAGA.Welcome.<id>`. */
const FIRST_TOOLS = ["builder", "equipment", "reference", "pool", "poolReference"];

export class WelcomeWindow extends SagaWindow<object> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["saga-welcome"],
    window: { title: "SAGA.Welcome.title" },
    position: { width: 460 },
    actions: actions<WelcomeWindow>({
      open({ dataset }) {
        return tools.find(({ id }) => id === dataset.tool)?.open();
      },
    }),
  };

  static override PARTS = solePart("welcome");

  protected draft = {};
  protected override readonly followedHooks = ["saga.rulesChanged"] as const;

  protected override view(): object {
    const steps = FIRST_TOOLS.flatMap((id) => tools.filter((tool) => tool.id === id && offers(tool.game)));
    return { steps, playsPool: offers("pool") };
  }
}
