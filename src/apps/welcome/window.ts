import { offers } from "../../settings/games.ts";
import { tools } from "../base/toolbox.ts";
import { type Commands, SagaWindow, type WindowOptions } from "../base/window.ts";

/** The tools that a newcomer needs, in the order of need. Each is described by `SAGA.Welcome.<id>`. */
const FIRST_TOOLS = ["builder", "equipment", "reference", "pool", "poolReference"];

export class WelcomeWindow extends SagaWindow<object> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["saga-welcome"],
    window: { title: "SAGA.Welcome.title" },
    position: { width: 460 },
  };

  protected readonly template = "welcome";
  protected draft = {};
  protected override readonly followedHooks = ["saga.rulesChanged"] as const;
  protected override readonly commands: Commands = {
    open: ({ dataset }) => tools.find(({ id }) => id === dataset.tool)?.open(),
  };

  protected view(): object {
    const steps = FIRST_TOOLS.flatMap((id) => tools.filter((tool) => tool.id === id && offers(tool.game)));
    return { steps, playsPool: offers("pool") };
  }
}
